"""Frogiz on one device."""

import re

import pytest
from playwright.sync_api import expect

from frogpond import records
from tests.browser.chromium import PHONE
from tests.browser.device import HUMAN, bot
from tests.browser.players import play_out_unseen, reload_and_compare
from tests.rules.helpers import deck


@pytest.mark.both_backends
@pytest.mark.long
def test_a_whole_game_by_touch_tapping_only_what_glows_with_a_reload_in_the_middle(devices):
    device = devices(PHONE, has_touch=True, is_mobile=True)
    device.visit("/")
    device.tap('.cover[href$="frogiz"]')
    device.tap('[data-bot="greedy"]')
    device.arrives_at("/t/*")
    assert [len(row) for row in device.my_turn()["view"]["rows"]] == [8, 8]
    glowing, ending = (
        device.page.locator("#stage:not([data-busy]) .glow"),
        device.page.locator("#ending:visible"),
    )
    for taps in range(5000):
        glowing.or_(ending).first.wait_for()
        if ending.count():
            break
        if taps == 25:
            reload_and_compare(device)
        device.tap(glowing.last)
    end = device.snapshot()
    assert end["outcome"]["reason"] == "row"
    assert end["view"]["round"] >= 8
    expect(device.page.locator("#ending-title")).to_have_text(re.compile("wins!|win together!"))

    device.press("Look at the table")
    with device.page.expect_download() as download:
        device.menu("Save the record")
    assert list(records.loads(download.value.path().read_text()).outcome.winners) == end["outcome"]["winners"]


@pytest.mark.parametrize("speed", ["instant", "fast"])
@pytest.mark.long("fast")
def test_every_kind_of_action_can_be_tapped(devices, speed):
    device = devices(speed=speed)
    device.sit_down("frogiz", [HUMAN, HUMAN], row=2, decks=[deck("shoe can  7 7  frog apple 1")])
    device.play("draw place:1 discard  draw discard  draw")
    assert device.snapshot()["legal_actions"] == ["place:1", "discard"]
    device.play("discard")  # The swap is declined.
    assert device.snapshot()["view"]["rows"][0] == ["frog", None]

    cards = deck("shoe can  1 7  frog 1 apple")
    device.sit_down("frogiz", [HUMAN, HUMAN], row=2, decks=[cards])
    # The second player's 1 lifts another 1, which the first takes, so that its frog hops on.
    device.play("draw place:1 discard  draw place:1 discard  take place:1 place:2 discard")
    expect(device.page.locator("#status")).to_have_text("Last turns!")
    device.play("draw discard")
    expect(device.page.locator('[data-seat="1"] [data-slot="2"]')).to_have_attribute("data-luck", "wrong")
    device.play("deal")
    assert device.snapshot()["view"]["rows"] == [[None], [None, None]]


def test_the_end_offers_the_long_game_and_a_rematch(device):
    device.sit_down("frogiz", [HUMAN, bot("sleepy"), HUMAN], row=2)
    first = play_out_unseen(device)
    expect(device.page.get_by_role("button", name="Undo")).to_be_hidden()
    with device.page.expect_navigation():
        device.press("Go on: the long game")
    expect(device.page.locator("#status")).to_contain_text(re.compile("Climb|Last turns"))
    assert device.snapshot()["view"]["options"]["row"] == [len(row) for row in first["view"]["rows"]]
    play_out_unseen(device)
    expect(device.page.get_by_role("button", name="Go on: the long game")).to_have_count(0)
    with device.page.expect_navigation():
        device.press("Play again")
    options = device.snapshot()["view"]["options"]
    assert (options["row"], options["climb_to"]) == ([2, 2, 2], None)


def test_a_wrong_tap_gets_the_reason_and_a_nudge_and_changes_nothing(device):
    device.sit_down("frogiz", [HUMAN, HUMAN], row=3, decks=[deck("shoe can apple 7 7 7 2")])
    device.play("draw")
    device.tap('.nearest [data-slot="3"]')
    expect(device.page.locator("#prompt")).to_have_text("The 2 goes in slot 2.")
    expect(device.page.locator('.nearest [data-slot="2"] .pointer')).to_be_visible()
    expect(device.page.locator("dialog")).to_have_count(0)
    assert device.snapshot()["version"] == 1


def test_a_number_that_has_become_garbage_looks_it(device):
    device.sit_down("frogiz", [HUMAN, HUMAN], row=[3, 8], decks=[deck("1 1 1 2 2 2 3 3 3 4 4 5")])
    device.play("draw")
    expect(device.page.locator(".hand .spoiled")).to_be_visible()
    device.play("discard")
    expect(device.page.locator(".garbage-pile.glow .card:not(.spoiled)")).to_be_visible()


def test_let_me_look_shows_the_slot_only_after_a_pause(device):
    device.page.clock.install()
    device.sit_down("frogiz", [HUMAN | {"help": "look"}, HUMAN], row=3, decks=[deck("1 1 1 7 7 7 2")])
    device.play("draw")
    assert device.page.locator(".glow").count() == 0
    device.page.clock.fast_forward(6000)
    expect(device.page.locator(".glow")).to_have_attribute("data-slot", "2")


def test_quick_plays_forced_steps_and_stops_at_a_choice(device):
    device.sit_down("frogiz", [HUMAN | {"help": "quick"}, HUMAN], row=3, decks=[deck("1 frog 1 7 7 7 2")])
    device.at_rest(2)
    assert device.snapshot()["legal_actions"] == ["place:1", "place:3"]
    expect(device.page.locator(".glow")).to_have_count(2)


def test_a_double_tap_acts_once(device):
    # The second half would take the card back off the pile, for the next player.
    device.sit_down("frogiz", [HUMAN, HUMAN], row=[1, 3], decks=[deck("7 7 7 7 2")])
    device.play("draw")
    device.page.locator(".garbage-pile").dblclick(delay=60)
    device.at_rest(2)
    device.play("draw")
    assert device.snapshot()["view"]["garbage"] == ["2"]


def test_a_finger_that_drifts_still_taps(devices):
    device = devices((360, 640), has_touch=True)
    device.sit_down("frogiz", [HUMAN, HUMAN])
    box = device.page.locator(".draw-pile").bounding_box()
    for kind, drift in [("touchStart", 0), ("touchMove", 20), ("touchMove", 40), ("touchEnd", None)]:
        points = [] if drift is None else [{"x": box["x"] + 30, "y": box["y"] + 30 + drift}]
        device.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    device.at_rest(1)
    assert device.snapshot()["view"]["hand"] is not None


def test_the_card_in_hand_can_be_dragged_to_its_slot(device):
    device.sit_down("frogiz", [HUMAN, HUMAN], row=3, decks=[deck("shoe can apple 7 7 7 2")])
    device.play("draw")
    device.page.locator(".hand").drag_to(device.page.locator('.nearest [data-slot="2"]'), steps=4)
    device.at_rest(2)
    assert device.snapshot()["view"]["rows"][0] == [None, "2", None]


def test_the_hint_points_at_a_useful_garbage_card(device):
    device.sit_down("frogiz", [HUMAN, HUMAN], row=[1, 3], decks=[deck("7 7 7 7 2")])
    device.play("draw")
    device.play("discard")
    device.press("Hint")
    expect(device.page.locator(".garbage-pile .pointer")).to_be_visible()
