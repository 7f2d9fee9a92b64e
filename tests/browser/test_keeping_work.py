"""The analysis board keeps its line, a review is made once, and a puzzle remembers its help."""

import json
import re

import pytest
from playwright.sync_api import expect

from frogpond.pifrog.coach.puzzles import collection
from tests.browser.device import HUMAN, square, taps_for
from tests.browser.scenes import CRUSH_WITH_PIG_BEHIND, pifrog_replay

BOARD = f"/analysis?position={CRUSH_WITH_PIG_BEHIND}"
MOVES = "moves=a1-a2+a7-a6+d3xd4"
PUZZLE = next(each for each in collection().values() if each.moves == 1)

# Notes where each request for a review starts, and leaves those from `stopAt` on unanswered.
WATCH_REVIEWS = """async (stopAt) => {
    const start = document.querySelector("script[type=module][src]").src;
    const backend = (await import(new URL("../backend/backend.js", start))).backend.valueOf();
    const { review } = (window.real ??= { ...backend });
    window.reviewed = [];
    backend.review = (line, ...rest) => {
        reviewed.push(line.actions.length);
        return line.actions.length < stopAt ? review.call(backend, line, ...rest) : new Promise(() => {});
    };
}"""


def switch_rule(device, label):
    device.tap(device.page.locator("dialog label", has_text=label))


def test_a_house_rule_that_allows_the_line_keeps_it_and_the_place_in_it(device):
    device.visit(f"{BOARD}&{MOVES}#2")
    device.at_rest()
    device.menu("House rules")
    switch_rule(device, "A frog may jump three times")
    switch_rule(device, "The third repetition")
    device.page.wait_for_url(re.compile("repetition_limit=null"), wait_until="commit")
    assert "max_jumps=3" in device.address
    assert device.address.endswith(f"{MOVES}#2")
    device.press("Close")
    device.menu("Starting position")
    expect(device.page.locator(square("g1"))).to_have_accessible_name("g1: pig facing north, puddle")
    device.menu("House rules")
    expect(device.page.get_by_label("A frog may jump three times")).to_be_checked()
    expect(device.page.get_by_label("The third repetition")).not_to_be_checked()


def test_a_house_rule_that_forbids_a_move_says_so_and_loses_nothing(device):
    moves = device.page.locator(".move-tree .move")
    device.visit(f"{BOARD}&{MOVES}")
    device.at_rest()
    device.menu("House rules")
    switch_rule(device, "Any piece behind")
    expect(device.page.locator("dialog")).to_contain_text("move 2 (\u2066d3xd4\u2069) cannot be played")
    device.press("Keep the rules as they are")
    expect(device.page.get_by_label("Any piece behind")).not_to_be_checked()
    switch_rule(device, "Any piece behind")
    device.press("Change it, and keep the moves before that")
    expect(moves).to_have_count(2)
    assert "crush_needs_gap=true" in device.address
    device.press("Back")
    expect(moves).to_have_count(3)
    assert "crush_needs_gap" not in device.address


def test_a_review_goes_on_where_it_was_left_and_is_never_made_twice(device):
    page = device.page
    replay = pifrog_replay(device)
    device.visit(replay)
    page.evaluate(WATCH_REVIEWS, 20)
    device.press("Review")
    page.wait_for_function("() => reviewed.includes(20)")
    expect(page.locator(".graph .fault-mark")).to_have_count(1)  # Marks are shown as they come.
    device.press("Home")
    device.arrives_at("/")
    page.evaluate(WATCH_REVIEWS, 1000)
    page.go_back()
    expect(page.locator(".accuracy")).to_be_attached()
    assert page.evaluate("reviewed") == [20, 30]

    page.get_by_role("slider").press("End")
    page.get_by_role("slider").press("Home")
    device.arrives_at(f"{replay}?review#0")
    device.menu("Analysis board")
    expect(page.locator("#status")).to_have_text("Analysis board")
    device.press("Back to the game")
    expect(page.locator(".graph")).to_be_visible()
    assert page.evaluate("reviewed") == [20, 30]

    page.route("**/analysis/review", lambda route: route.abort())
    device.reload()
    expect(page.locator(".graph")).to_be_visible()
    expect(page.locator("#prompt")).to_contain_text("The game turned")


@pytest.mark.long
def test_a_review_waits_out_a_busy_server(device):
    starts = []

    def refuse_the_second(route):
        starts.append(len(route.request.post_data_json["actions"]))
        busy = {"status": 429, "headers": {"Retry-After": "1"}, "json": {"code": "busy", "detail": "busy"}}
        return route.fulfill(**busy) if len(starts) == 2 else route.continue_()

    device.page.route("**/api/analysis/review", refuse_the_second)
    device.visit(f"{pifrog_replay(device)}?review")
    expect(device.page.locator(".accuracy")).to_be_visible()
    assert starts == [0, 10, 10, 20, 30]


@pytest.mark.long
def test_a_damaged_review_is_made_again(device):
    address = f"{pifrog_replay(device)}?review"
    device.visit(address)
    expect(device.page.locator(".accuracy")).to_be_visible()
    reviews = json.loads(device.page.evaluate("localStorage['frogpond:reviews']"))
    reviews[0]["judgements"][3]["fault"] = {"kind": "mistake"}
    device.visit("/")
    device.page.evaluate(
        "(text) => { localStorage['frogpond:reviews'] = text; }", json.dumps([None, *reviews])
    )
    device.visit(address)
    expect(device.page.locator("#prompt")).to_contain_text("The game turned against the pigs at move 7.")


def enter(device, action):
    device.at_rest()
    for selector in taps_for(action):
        device.tap(selector)


def solve(device):
    """Open the puzzle afresh and solve it. Returns whether the list then shows its star."""
    device.visit("/puzzles")
    device.visit(f"/puzzles/{PUZZLE.id}")
    enter(device, PUZZLE.solution[0])
    expect(device.page.locator("#prompt")).to_have_text("Solved!")
    device.visit("/puzzles")
    device.tap(".puzzle-group summary")
    return "with a star" in device.page.locator(".puzzle-group .solved").get_attribute("aria-label")


def hint_and_reload(device):
    device.press("Hint")
    device.reload()


def wrong_try_and_once_more(device):
    enter(
        device, next(text for text in map(str, PUZZLE.start().legal_actions()) if text != PUZZLE.solution[0])
    )
    expect(device.page.locator(".complaint")).to_contain_text("Try another move.")
    device.menu("Once more")


def look_at_the_analysis_board(device):
    device.menu("Analysis board")
    expect(device.page.locator("#status")).to_have_text("Analysis board")
    device.press("Back")
    device.arrives_at(f"/puzzles/{PUZZLE.id}")


@pytest.mark.parametrize("get_help", [hint_and_reload, wrong_try_and_once_more, look_at_the_analysis_board])
@pytest.mark.long("wrong_try", "look_at")
def test_help_costs_the_star_even_if_the_puzzle_is_opened_afresh(device, get_help):
    device.visit(f"/puzzles/{PUZZLE.id}")
    device.at_rest()
    get_help(device)
    assert not solve(device)


def test_help_counts_for_a_day_and_a_star_is_never_taken_away(device):
    device.visit("/")
    device.page.evaluate(
        """(id) => {
            localStorage["frogpond:puzzles"] = JSON.stringify({ [id]: "helped", damaged: 7 });
            localStorage["frogpond:puzzleHelp"] = JSON.stringify({ [id]: Date.now() - 25 * 3600e3, x: null });
        }""",
        PUZZLE.id,
    )
    assert solve(device)
    device.visit(f"/puzzles/{PUZZLE.id}")
    device.at_rest()
    device.press("Hint")
    assert solve(device)


def test_the_analysis_board_leads_back_to_the_table_that_opened_it(device):
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    table = device.address
    device.menu("Analysis board")
    expect(device.page.locator("#status")).to_have_text("Analysis board")
    device.press("Back to the game")
    device.arrives_at(table)
