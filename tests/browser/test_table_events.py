"""What the tables show as a game goes on: last chance, hints, and play that goes on by itself."""

import pytest
from playwright.sync_api import expect

from frogpond import frogiz
from tests.browser.device import HUMAN, bot, square
from tests.coach.games import UP_TO_THE_JUMP
from tests.rules.helpers import deck, finish

WATCH_MARKS = """() => {
    window.marks = [];
    new MutationObserver(() => {
        const now = [...document.querySelectorAll("[data-luck]")].map((slot) => slot.dataset.luck).join(" ");
        if (now !== (marks.at(-1) ?? "")) marks.push(now);
    }).observe(document.getElementById("stage"), { subtree: true, attributes: true });
}"""


def test_last_chances_marks_come_one_by_one_and_stay_until_the_deal(devices):
    device = devices(speed="fast", reduced_motion="reduce")
    device.sit_down("frogiz", [HUMAN, HUMAN], row=[2, 3], decks=[deck("2 can  1 7 3  1 8")])
    device.play_unseen("draw place:1 place:2 discard draw")
    device.page.evaluate(WATCH_MARKS)
    device.play("discard")
    assert device.page.evaluate("marks") == ["right", "right wrong", "right wrong right"]
    device.reload()
    expect(device.page.locator(".luck-mark .icon-check")).to_have_count(2)
    expect(device.page.locator('[data-slot="2"] .luck-mark .icon-close')).to_be_visible()
    device.play("deal")
    expect(device.page.locator("[data-luck], .luck-mark")).to_have_count(0)


def test_a_hint_in_the_set_up_turns_a_piece_that_faces_away_and_then_points_at_ready(device):
    device.sit_down("pifrog", [HUMAN, bot("level1")])
    for name, facing in [("a1", "ne"), ("e1", "s")]:
        device.tap(square(name))
        device.tap(f'.dial [data-facing="{facing}"]')
    device.press("Hint")
    expect(device.page.locator('.dial [data-facing="n"] .pointer')).to_be_visible()
    expect(device.page.locator(square("e1"))).to_have_attribute("aria-pressed", "true")
    device.tap('.dial [data-facing="n"]')
    device.press("Hint")
    expect(device.page.locator(".ready .pointer")).to_be_visible()
    expect(device.page.locator("#prompt")).to_have_text("When you like the way they face, press Ready.")


def test_quick_help_waits_behind_a_sheet_and_goes_on_when_it_closes(device):
    device.page.clock.install()
    device.sit_down("frogiz", [HUMAN, HUMAN], row=3, decks=[deck("1 frog 1 7 7 7 2")])
    device.tap("#menu")
    device.tap(device.page.locator("dialog label", has_text="Quick").first)
    device.page.clock.run_for(5000)
    assert device.page.evaluate("document.getElementById('stage').dataset.busy") is None
    assert device.snapshot()["version"] == 0
    device.press("Close")
    device.at_rest(2)
    assert device.snapshot()["legal_actions"] == ["place:1", "place:3"]


def open_replay(device, game, query=""):
    """Returns the number of the game's actions."""
    if game == "pifrog":
        actions, options = UP_TO_THE_JUMP, {"setup": "forward"}
    else:
        options = {"row": 2, "seed": 3}
        actions = " ".join(map(str, finish(frogiz.new_game(**options), "greedy").actions))
    device.visit(device.replay_of(game, [HUMAN, HUMAN], actions, **options) + query)
    device.at_rest()
    return len(actions.split())


def test_a_replay_stops_playing_behind_a_sheet(device):
    last = open_replay(device, "pifrog")
    device.page.evaluate("for (const each of ['.stepper .go', '#menu']) document.querySelector(each).click()")
    expect(device.page.locator(".stepper .go")).to_have_attribute("aria-pressed", "false")
    assert int(device.page.locator(".stepper input").input_value()) == 1 < last


@pytest.mark.parametrize(("game", "query"), [("frogiz", ""), ("pifrog", ""), ("pifrog", "?review")])
@pytest.mark.long("frogiz", "pifrog-]")
def test_end_and_home_reach_the_ends_of_a_replay_even_while_it_moves(device, game, query):
    last = open_replay(device, game, query)
    if query:
        device.page.locator(".accuracy").wait_for()
    device.page.evaluate("localStorage['frogpond:speed'] = '\"fast\"'")
    for keys, place in [("End", last), ("Home", 0), ("ArrowRight End", last), ("ArrowLeft End End", last)]:
        for key in keys.split():
            device.page.keyboard.press(key)
        expect(device.page.locator("#stage:not([data-busy])")).to_have_attribute("data-version", str(place))


@pytest.mark.parametrize("game", ["frogiz", "pifrog"])
@pytest.mark.long("pifrog")
def test_end_can_be_pressed_at_any_moment_while_a_replay_loads(device, game):
    last = open_replay(device, game)
    device.page.add_init_script(
        "setInterval(() => dispatchEvent(new KeyboardEvent('keydown', {key: 'End'})))"
    )
    device.reload()
    device.at_rest(last)
    assert device.faults == []
