"""The home page's list: what it tells of each game, and deleting one."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, OPEN, bot
from tests.browser.scenes import MIA
from tests.rules.helpers import deck

PAST_UNDO_MS = 31_000
NO_WISH_LEFT = "() => !Object.keys(localStorage).some((key) => key.includes('deleted:'))"


def delete(device, title):
    device.tap(device.page.locator(".saved", has_text=title).get_by_role("button"))
    device.press("Delete")
    expect(device.page.locator(".deleted")).to_have_count(1)


def two_games(device):
    device.page.clock.install()
    for game in ("frogiz", "pifrog"):
        device.create_table({"game": game, "seats": [HUMAN, HUMAN], "options": {}})
    device.visit("/")


def games_kept(device):
    """As the backend lists them, once the page has told it all that it has to."""
    device.page.wait_for_function(NO_WISH_LEFT)
    device.visit("/")
    saved = device.page.locator(".saved")
    saved.first.wait_for()
    return sorted(re.search("Frogiz|PiFroG", text)[0] for text in saved.all_inner_texts())


def test_a_saved_game_shows_who_when_and_how_far(device):
    device.sit_down("frogiz", [MIA, bot("sleepy")], row=3, decks=[deck("shoe can apple 7 7 7 2")])
    device.play("draw place:2")
    device.sit_down("pifrog", [MIA, HUMAN], position="a1n,b1n,c1n,d1n,e1n/a7s,b7s,c7s,d7s/pigs/0")
    device.page.clock.set_fixed_time(time.time() + 2.5 * 3600)
    device.visit("/")
    for title, name in [
        ("Frogiz", "Mia.*Sleepy Snail.*2 hours ago.* 1 of 3 0 of 3"),
        ("PiFroG", "Mia.*2 hours ago.* 3 of 5 2 of 5"),
    ]:
        expect(device.page.locator(".saved a", has_text=title)).to_have_accessible_name(re.compile(name))


def test_a_deleted_game_can_be_brought_back_even_after_a_reload(device):
    two_games(device)
    delete(device, "PiFroG")
    device.reload()
    device.press("Bring it back")
    device.page.clock.fast_forward(PAST_UNDO_MS)
    assert games_kept(device) == ["Frogiz", "PiFroG"]


def test_a_game_is_deleted_for_good_after_half_a_minute_on_any_screen(device):
    two_games(device)
    delete(device, "PiFroG")
    device.press("Puzzles")
    device.arrives_at("/puzzles")
    device.page.clock.fast_forward(PAST_UNDO_MS)
    assert games_kept(device) == ["Frogiz"]


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_a_game_stays_deleted_when_its_tab_is_closed_at_once(device):
    two_games(device)
    delete(device, "PiFroG")
    tab = device.new_tab()
    device.page.close()
    tab.page.clock.fast_forward(PAST_UNDO_MS)
    tab.visit("/")
    assert games_kept(tab) == ["Frogiz"]


def test_opening_a_game_that_was_just_deleted_brings_it_back(device):
    two_games(device)
    address = device.page.locator(".saved a", has_text="PiFroG").get_attribute("href")
    delete(device, "PiFroG")
    device.visit(address)
    device.page.clock.fast_forward(PAST_UNDO_MS)
    assert games_kept(device) == ["Frogiz", "PiFroG"]


def test_a_seat_at_a_shared_table_is_given_up_only_when_it_is_too_late_to_undo(devices):
    host, guest = devices(), devices()
    host.page.clock.install()
    table = host.create_table({"game": "pifrog", "seats": [MIA, OPEN]})
    assert guest.context.request.post(f"/api/tables/{table}/join", data={}).ok
    guest.visit(f"/t/{table}")
    host.visit("/")
    delete(host, "PiFroG")
    assert guest.snapshot()["seats"][0]["name"] == "Mia"
    host.page.clock.fast_forward(PAST_UNDO_MS)
    host.page.wait_for_function(NO_WISH_LEFT)
    assert guest.snapshot()["seats"][0]["kind"] == "open"
    expect(host.page.locator(".saved, .deleted")).to_have_count(0)


def test_the_home_page_reaches_games_past_the_first_hundred(device):
    device.sit_down("frogiz", [HUMAN, HUMAN])
    device.command_unseen("resign")
    for _ in range(101):
        device.create_table({"game": "frogiz", "seats": [HUMAN, HUMAN]})
    device.visit("/")
    expect(device.page.locator("[data-table]")).to_have_count(100)
    device.press("More games")
    expect(device.page.locator("#playing li")).to_have_count(101)
    expect(device.page.locator("#finished li")).to_have_count(1)
    expect(device.page.get_by_text("More games")).to_have_count(0)


def test_with_hints_off_the_record_is_offered_only_once_the_game_is_over(device, devices):
    device.sit_down("pifrog", [HUMAN, {"kind": "open"}], setup="forward")
    assert devices().context.request.post(f"/api/tables/{device.table_id}/join", data={}).ok
    device.at_rest(1)
    device.menu()
    expect(device.page.get_by_role("button", name="Resign")).to_be_visible()
    assert device.page.get_by_text("Save the record").count() == 0
    device.command_unseen("resign")
    device.reload()
    with device.page.expect_download():
        device.menu("Save the record")
