"""A shared table is no dead end, and tells each player what has happened."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.device import HUMAN, OPEN, bot, taps_for
from tests.browser.test_devices import join
from tests.rules.helpers import deck
from tests.service.helpers import PIGS_WIN


@pytest.fixture
def pair(devices):
    host, guest = devices(), devices(PHONE, has_touch=True)
    host.sit_down("pifrog", [HUMAN | {"name": "Ada"}, OPEN], setup="forward")
    join(guest, host)
    return host, guest


def told(device, words):
    expect(device.page.locator("#offer")).to_contain_text(words)


def test_a_host_with_no_cookie_picks_their_face_and_a_guest_refuses_or_lets_them_back(pair, devices):
    host, guest = pair
    address = host.address
    host.visit("/")
    expect(guest.page.locator(".presence.away")).to_be_visible()
    returner = devices()
    returner.visit(address)
    returner.tap('dialog [data-seat="0"]')
    told(returner, "Waiting for Fox to let you in")
    guest.press("No")
    told(returner, "You were not given that seat")
    returner.press("OK")
    returner.press("Take a seat")
    returner.tap('dialog [data-seat="0"]')
    told(guest, "back, on another device?")
    guest.press("Yes")
    assert returner.my_turn()["host"]
    returner.play("d1-d2")


def test_a_private_link_moves_the_seat_and_leaves_its_key_in_no_address(pair, devices):
    host, guest = pair
    guest.menu("Seats", "Private link")
    expect(guest.page.locator(".invite")).to_contain_text("Whoever opens this link plays as")
    link = guest.page.get_by_label("Link", exact=True).input_value()
    tablet, sent = devices(), []
    tablet.page.on("request", lambda request: sent.append((request.url.split("#")[0], request.headers)))
    tablet.page.goto(link)
    told(guest, "Your seat is now on another device")
    tablet.arrives_at(host.address)
    assert tablet.snapshot()["seats"][1]["yours"]
    assert link.partition("#seat=")[2] not in str(sent)


def test_the_seats_sheet_keeps_up_and_a_freed_winner_is_still_named_everywhere(pair):
    host, guest = pair
    address = host.address
    host.command_unseen("resign")
    host.press("Swap sides for game 2")
    told(host, "Waiting for Fox")
    host.menu("Seats")
    expect(host.page.locator(".seat-line").last).to_contain_text("Connected")
    guest.visit("/")
    expect(host.page.locator(".seat-line").last).to_contain_text("Away")
    host.press("Close")
    host.press("Go on without them")
    host.press("Free the seat")
    assert host.snapshot()["places"][1]["kind"] == "person"
    host.press("Yes, free it")
    host.at_rest(4)
    expect(host.page.locator("#ending-title")).to_have_text("Fox wins!")
    host.visit("/")
    expect(host.page.locator("#finished")).to_contain_text("Fox wins!")
    host.visit(f"{address}/replay")
    expect(host.page.locator('.side[data-side="frog"]')).to_contain_text("Fox")
    guest.visit(address)
    told(guest, "Your seat has been freed")
    guest.tap('dialog [data-seat="1"]')
    guest.at_rest(5)
    assert guest.snapshot()["places"][1]["yours"]


def test_an_offer_leaves_home_and_menu_in_reach_and_each_answer_is_told(pair):
    host, guest = pair
    host.menu("Offer a draw")
    told(guest, "offers a draw")
    bar = guest.page.locator(".bar").bounding_box()
    assert guest.page.locator("#offer").bounding_box()["y"] >= bar["y"] + bar["height"]
    guest.press("No")
    told(host, "Fox said no.")

    host.menu("Offer a draw")
    held = []
    guest.page.route("**/commands", lambda route: held.append(route))
    guest.press("Yes")
    host.press("Take the offer back")
    expect(guest.page.locator("#offer")).to_be_empty()
    held[0].continue_()
    expect(guest.page.locator("#toast")).to_have_text("That offer no longer stands.")
    assert host.snapshot()["offer"] is None


def test_a_move_made_offline_shows_that_it_is_waiting(pair):
    host, _ = pair
    host.context.set_offline(True)
    for selector in taps_for("d1-d2"):
        host.tap(selector)
    expect(host.page.locator("#offline")).to_have_text("Your move is waiting to be sent…")
    host.context.set_offline(False)
    host.at_rest(2)
    expect(host.page.locator("#offline")).to_be_hidden()


def test_one_of_several_frogiz_players_leaves_and_the_computer_plays_on(device):
    device.sit_down("frogiz", [HUMAN, HUMAN, bot("greedy")])
    device.menu("Resign", "Rabbit leaves, and the computer plays on")
    device.tap('dialog [data-bot="sleepy"]')
    device.at_rest(1)
    seen = device.snapshot()
    assert (seen["outcome"], seen["seats"][1]["bot"]) == (None, "sleepy")
    device.menu("Seats")
    expect(device.page.get_by_role("button", name="Private link")).to_have_count(0)


def test_the_main_button_is_a_rematch_except_in_the_middle_of_a_match(device):
    device.sit_down("frogiz", [HUMAN, HUMAN], row=1, decks=[deck("can 7 1 8")])
    device.play_unseen("draw place:1 discard draw discard")
    choices = device.page.locator(".ending-next > .button")
    expect(choices).to_have_text(["Play again", "Go on: the long game"])
    expect(device.page.locator("#ending .go")).to_have_text("Play again")
    device.sit_down("pifrog", [HUMAN, HUMAN], **PIGS_WIN)
    device.play_unseen("d3xd4")
    expect(choices).to_have_text(["Swap sides for game 2", "Drop this match and start a new one"])


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_back_stays_at_the_finished_game_and_then_shows_todays_list(device):
    device.sit_down("pifrog", [HUMAN, HUMAN], {"match": False}, **PIGS_WIN)
    first = device.address
    device.visit("/")
    device.tap(".saved a")
    device.arrives_at(first)
    device.play("d3xd4")
    with device.page.expect_navigation():
        device.press("Play again")
    device.page.go_back()
    expect(device.page.get_by_role("button", name="Go to the next game")).to_be_visible()
    assert device.address == first
    device.page.go_back()
    expect(device.page.locator("#finished .saved")).to_have_count(1)
    expect(device.page.locator("#playing .saved")).to_have_count(1)


def test_following_a_rematch_that_was_deleted_offers_another(device):
    device.sit_down("pifrog", [HUMAN, HUMAN], {"match": False}, **PIGS_WIN)
    first = device.address
    device.play("d3xd4")
    with device.page.expect_navigation():
        device.press("Play again")
    deleted = device.table_id
    device.visit(first)
    assert device.context.request.delete(f"/api/tables/{deleted}").ok
    device.press("Go to the next game")
    expect(device.page.locator("#toast")).to_contain_text("That game has been deleted")
    with device.page.expect_navigation():
        device.press("Play again")
    assert device.snapshot()["version"] == 0
