"""A timed game, from the set-up form to a fallen flag."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import looks
from tests.browser.device import HUMAN

PIGS, FROGS = '[data-side="pig"] .clock', '[data-side="frog"] .clock'


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_a_clock_is_chosen_remembered_counted_down_and_lost_by(device):
    page = device.page
    device.visit("/new/frogiz/setup")
    expect(page.locator("summary")).to_have_text(["House rules", "The deck"])
    device.visit("/new/pifrog/setup")
    device.tap(page.locator("summary", has_text="Clock"))
    device.tap(page.get_by_role("radio", name="Another time"))
    page.get_by_label("Minutes for each side").fill("90")
    page.get_by_label("Seconds added for each move").fill("7")
    device.press("Play")
    device.arrives_at("/t/*")
    expect(page.locator(f"{PIGS} .clock-digits")).to_have_text("1:30:00")
    expect(page.locator(f"{PIGS} .clock-free")).to_have_text(re.compile(r"^[1-5]\d$"))
    assert device.snapshot()["time_control"] == {"seconds": 5400, "increment": 7}
    device.visit("/new/pifrog")
    expect(page.locator("#differences")).to_contain_text("Clock: 90 min + 7 sec")
    device.press("Usual game")
    device.visit("/new/pifrog/setup")
    device.press("Play")
    device.arrives_at("/t/*")
    expect(page.locator(".clock")).to_have_count(0)

    seats = [HUMAN | {"name": "Mia", "player": "mia"}, HUMAN | {"player": "ben"}]
    device.sit_down("pifrog", seats, {"clock": {"seconds": 600}}, setup="forward")
    device.play("a1-a2 a7-a6")
    expect(page.locator(f"{PIGS}.running:not(.low) .clock-digits")).to_have_text(
        re.compile(r"^9:[0-5][0-8]$")
    )
    device.reload()
    expect(page.locator(f"{PIGS}.running")).to_have_text(re.compile(r"^9:"))
    expect(page.locator(f"{FROGS}:not(.running) .clock-digits")).to_have_text("10:00")

    device.sit_down("pifrog", seats, {"clock": {"seconds": 2}}, setup="forward")
    expect(page.locator(f"{PIGS} .clock-low")).to_be_visible()
    assert looks.violations(device) == []
    device.play("a1-a2 a7-a6")
    expect(page.locator("#log")).to_contain_text("Time is running out!")
    expect(page.locator("#ending")).to_contain_text(re.compile("Time ran out for .Mia"))
    expect(page.locator(f"{PIGS} .clock-digits")).to_have_text("0:00.0")
    device.press("Swap sides for game 2")
    expect(page.locator(".clock-digits")).to_have_text(["0:02.0"] * 2)


def test_an_action_says_what_its_players_clock_showed(device):
    device.sit_down("pifrog", [HUMAN, HUMAN], {"clock": {"seconds": 600}}, setup="forward")
    device.play_unseen("a1-a2 a7-a6")
    with device.page.expect_request("**/actions") as sent:
        device.play("b1-b2")
    assert 500 < device.snapshot()["clock"]["remaining"][0] < 600
    assert 500 < sent.value.post_data_json["time_left"] < 600
