"""A double tap acts once, and taps that are meant as two act twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, patience, square
from tests.browser.gathering_scenes import Class


# The scenes are double-tapped by mouse.
@pytest.fixture(params=[pytest.param("mouse", marks=pytest.mark.long), "finger"])
def device(devices, request):
    return devices(has_touch=request.param == "finger")


@pytest.mark.parametrize("control", ["Resign", "Offer a draw"])
def test_a_double_tap_stops_at_the_question(device, control):
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    device.menu()
    device.double_tap(device.page.get_by_role("button", name=control), gap=0.45)
    expect(device.page.get_by_role("button", name="Play on")).to_be_visible()
    assert device.snapshot()["version"] == 0


def test_the_second_half_does_not_reach_the_next_screen(device):
    device.visit("/new/frogiz")
    home = device.aim(device.page.get_by_role("link", name="Home"))
    device.visit("/rules/frogiz")
    device.page.evaluate(
        "document.addEventListener('click', () => { window.taps = (window.taps ?? 0) + 1; })"
    )
    device.quick_taps(
        home, home, between=device.page.locator("[data-ready]:not(:has(.rules-intro))").wait_for
    )
    assert device.page.evaluate("taps") == 1


def test_quick_taps_on_neighbouring_squares_and_those_that_turn_a_piece_all_count(device):
    device.visit("/analysis")
    device.at_rest()
    device.press("Set up a position")
    device.press("Empty the board")
    (left, y), (right, _) = (device.aim(f".editor {square(name)}") for name in ("c4", "d4"))
    border = (left + right) / 2
    device.quick_taps((border - 5, y), (border + 5, y), (border + 8, y), gap=0.1)
    for name, facing in ("c4", "north"), ("d4", "north-east"):
        expect(device.page.locator(f".editor {square(name)}")).to_have_accessible_name(
            f"{name}: pig facing {facing}"
        )


def test_every_quick_press_of_a_minus_counts_though_each_draws_the_form_afresh(device):
    device.visit("/new/frogiz/setup")
    device.page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
    minus = device.aim(device.page.get_by_role("button", name="A shorter row").first)
    device.quick_taps(*[minus] * 4)
    expect(device.page.locator(".mini-row").first).to_have_accessible_name("Cards in the row: 4")


def test_every_quick_press_of_a_rounds_arrow_counts_though_the_round_is_still_on_its_way(device):
    club = Class(device, 6)
    club.play(4)
    club.show()
    held = []
    device.page.route("**/rounds/*", lambda route: held.append(route))
    device.quick_taps(*[device.aim(device.page.get_by_role("button", name="The round before"))] * 2)
    for _ in patience("both requests"):
        if device.page.evaluate("true") and len(held) == 2:
            break
    for route in reversed(held):
        route.continue_()
    expect(device.page.locator(".round-head h3")).to_have_text("Round 2")


def test_a_label_acts_once_for_a_double_tap_and_every_key_press_counts(device):
    device.visit("/")
    device.menu()
    box = device.page.get_by_label("Read the prompts aloud")
    device.double_tap(device.page.get_by_text("Read the prompts aloud"))
    expect(box).not_to_be_checked()
    # Chromium keeps a tapped control pressed for a moment, and drops a press of Space that outlasts it.
    expect(device.page.locator(":active")).to_have_count(0)
    for checked in (True, False, True):
        box.press("Space", delay=200)
        assert box.is_checked() == checked


def test_a_button_ignores_taps_while_its_answer_is_awaited(device):
    held = []
    device.page.route("**/api/records", lambda route: held.append(route))
    device.visit("/")
    device.tap("#open")
    device.page.locator("textarea").fill("1. d1-d2")
    for _ in range(3):
        device.press("Open")
    assert len(held) == 1
    held[0].continue_()
    device.arrives_at("/t/*")
