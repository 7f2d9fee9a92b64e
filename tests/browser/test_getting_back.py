"""A browser that loses its keys, or gives a seat away, has a way on."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, OPEN, bot, patience
from tests.browser.device_keys import forget_device, lose_cookies


def test_the_second_key_stands_in_for_a_lost_cookie_and_with_neither_the_game_goes_on_at_a_new_table(device):
    addresses = []
    device.page.on("request", lambda request: addresses.append(request.url))
    device.sit_down("pifrog", [HUMAN | {"name": "Hana"}, HUMAN], setup="forward")
    old = device.address
    lose_cookies(device)
    device.play("d1-d2")
    lose_cookies(device)
    device.reload()
    device.play("d7-d6")
    position = device.snapshot()["view"]["position"]
    assert device.page.evaluate("JSON.parse(localStorage['frogpond:deviceKey'])") not in str(addresses)

    forget_device(device)
    device.visit("/")
    for _ in patience("the old page's socket to close"):
        if not device.context.request.get(old.replace("/t/", "/api/tables/")).json()["places"][0][
            "connected"
        ]:
            break
    device.visit(old)
    device.tap('dialog [data-seat="0"]')
    expect(device.page.locator("dialog")).to_contain_text("This device has no key to that seat.")
    with device.page.expect_navigation():
        device.press("Start a new table")
    assert (device.address != old, device.my_turn()["view"]["position"]) == (True, position)
    device.play("d2-d3")


def test_a_claim_that_nobody_can_answer_says_so_and_can_be_withdrawn(device, devices):
    device.sit_down("pifrog", [HUMAN, OPEN], setup="forward")
    assert devices().context.request.post(f"/api/tables/{device.table_id}/join", data={}).ok
    forget_device(device)
    device.reload()
    device.tap('dialog [data-seat="0"]')
    device.press("Ask, and wait")
    expect(device.page.locator("#offer")).to_contain_text("Nobody is here to let you back in.")
    device.press("Stop asking")
    expect(device.page.get_by_role("button", name="Take a seat")).to_be_visible()
    expect(device.page.locator("#offer")).to_be_empty()


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_on_one_device_a_seat_comes_back_from_the_computer(device):
    device.sit_down("frogiz", [HUMAN, HUMAN, bot("greedy")])
    device.menu("Seats")
    device.tap(device.page.get_by_role("button", name="Give to the computer").nth(1))
    device.tap('dialog [data-bot="sleepy"]')
    device.at_rest(1)
    device.menu("Seats", "Give back to Rabbit")
    device.at_rest(2)
    assert [place["yours"] for place in device.snapshot()["places"]] == [True, True, False]


@pytest.mark.site_only
def test_thats_me_takes_the_only_seat_back_on_the_site(device):
    device.sit_down("pifrog", [HUMAN, bot("level1")], setup="forward")
    device.menu("Seats")
    device.tap(device.page.get_by_role("button", name="Give to the computer").first)
    device.tap('dialog [data-bot="level1"]')
    device.press("Take a seat")
    device.tap('dialog [data-seat="0"]')
    expect(device.page.get_by_role("button", name="Take a seat")).to_be_hidden()
    assert device.snapshot()["places"][0]["yours"]


def test_a_link_for_watching_never_asks_who_has_come(devices):
    host, guest, watcher = devices(), devices(), devices()
    host.sit_down("frogiz", [HUMAN, OPEN])
    guest.visit(host.address)
    guest.tap("dialog .tile >> nth=0")
    expect(host.page.locator("dialog")).to_have_count(0)
    guest.page.close()
    host.page.get_by_role("img", name="Away").wait_for()
    host.menu("Invite")
    watcher.visit(host.page.get_by_label("Link", exact=True).input_value())
    expect(watcher.page.locator("dialog")).to_have_count(0)
    watcher.visit("/")
    watcher.visit(host.address)
    watcher.press("Just watch")
    watcher.page.wait_for_url("**#watch")
    watcher.reload()
    expect(watcher.page.locator("dialog")).to_have_count(0)
