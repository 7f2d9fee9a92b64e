"""The static site's pages never wait in silence for Python or for the engine."""

import pytest
from playwright.sync_api import expect

from frogpond import bots
from tests.browser.device import HUMAN, bot, square

pytestmark = pytest.mark.site_only


def notice_comes(page):
    page.evaluate("new Promise((done) => setTimeout(done, 600))")  # Twice the notice's own delay.
    return page.locator(".starting").count() > 0


def release_once_progress_shows(page, held):
    page.wait_for_function("() => document.querySelector('.starting progress')?.value > 0.3")
    held[0].continue_()


@pytest.mark.first_visit
def test_home_and_set_up_respond_before_python_has_started_and_the_wait_shows_progress(device):
    page, held = device.page, []
    device.context.route("**/frogpond.zip", lambda route: held.append(route))
    device.visit("/")
    device.tap('.cover[href$="frogiz"]')
    device.press("Players and rules")
    device.press("Add a player")
    expect(page.locator(".seat-card")).to_have_count(3)
    device.press("Play")
    release_once_progress_shows(page, held)
    device.arrives_at("/t/*")
    expect(page.locator(".starting")).to_have_count(0)


@pytest.mark.long
@pytest.mark.first_visit
def test_a_variant_is_drawn_with_nothing_over_the_board_before_python_has_started(device):
    page, held = device.page, []
    device.context.route("**/frogpond.zip", lambda route: held.append(route))
    device.visit("/new/pifrog/variant")
    device.tap(square("a2"))
    assert not notice_comes(page)
    device.tap(square("d4"))
    device.press("Keep")
    release_once_progress_shows(page, held)
    device.arrives_at("/new/pifrog/setup")
    expect(page.locator(".variant .small-board").last).to_have_accessible_name(
        "Puddles: a1 a2 b1 c1 d1 d4 e1 f1 g1. Waterlilies: a7 b7 c7 d7 e7 f7 g7."
    )


@pytest.mark.long
@pytest.mark.first_visit
def test_a_deletion_left_from_the_last_visit_does_not_cover_the_home_page(device):
    page, held = device.page, []
    device.context.route("**/frogpond.zip", lambda route: held.append(route))
    device.context.add_init_script("localStorage['frogpond:deleted:gone'] = '1'")
    device.visit("/")
    assert not notice_comes(page)
    device.tap('.cover[href$="frogiz"]')
    device.tap('[data-bot="greedy"]')
    release_once_progress_shows(page, held)
    page.wait_for_function("() => !localStorage['frogpond:deleted:gone']")


def test_a_failed_download_of_python_says_so_and_can_be_tried_again(device):
    device.context.route("**/frogpond.zip", lambda route: route.abort())
    device.visit("/")
    expect(device.page.locator("#toast")).to_contain_text("could not be loaded")
    device.visit("/new/frogiz")
    device.tap('[data-bot="greedy"]')
    expect(device.page.locator("#toast")).to_contain_text("could not be loaded")
    device.context.unroute("**/frogpond.zip")
    device.tap('[data-bot="greedy"]')
    device.arrives_at("/t/*")


@pytest.mark.long
def test_a_bot_whose_engine_cannot_load_is_told_and_moves_once_it_can(device):
    device.context.route("**/engine.wasm", lambda route: route.abort())
    device.sit_down("pifrog", [HUMAN, bot("level5")], setup="forward")
    device.play("d1-d2")
    expect(device.page.locator("#toast")).to_contain_text("The computer player could not run")
    device.context.unroute("**/engine.wasm")
    device.at_rest(2)


# An engine loads as usual. Asked to search, it never answers, and holds a lock until it is stopped.
ENDLESS_SEARCH = """
const { stop } = Engine.prototype;
Engine.prototype.call = function () {
    const stopped = new Promise((_answer, fail) => { this.endSearch = fail; });
    return navigator.locks.request("searching", { mode: "shared" }, () => stopped);
};
Engine.prototype.stop = function (failure) {
    this.endSearch?.(new Error("stopped"));
    stop.call(this, failure);
};
"""
UNTIL_SEARCHES = """async (count) => {
    for (let tries = 0; tries < 600; tries++) {
        const { held } = await navigator.locks.query();
        if (held.filter(({ name }) => name === "searching").length === count) return;
        await new Promise((done) => setTimeout(done, 50));
    }
    throw new Error(`there are not ${count} searches`);
}"""


def hold_searches(device):
    def hang(route):
        route.fulfill(response=(answer := route.fetch()), body=answer.text() + ENDLESS_SEARCH)

    device.context.route("**/engines.js", hang)


def wait_for_searches(device, count):
    device.page.evaluate(UNTIL_SEARCHES, count)


def test_a_search_blocks_no_move_and_is_dropped_by_an_undo_by_leaving_and_by_resigning(device):
    hold_searches(device)
    device.sit_down("pifrog", [HUMAN, bot("level8")], setup="forward")
    address = device.address
    device.play("d1-d2")
    wait_for_searches(device, 1)
    device.press("Undo")
    device.at_rest(2)
    wait_for_searches(device, 0)

    device.press("Hint")
    wait_for_searches(device, 1)
    device.press("Home")
    wait_for_searches(device, 0)

    device.visit(address)
    device.at_rest()
    device.play("c1-c2")
    wait_for_searches(device, 1)
    device.menu("Resign", "Duck resigns")
    expect(device.page.locator("#ending")).to_be_visible()
    wait_for_searches(device, 0)


@pytest.mark.long
def test_every_bot_of_both_games_replies(device):
    for game, options in [("frogiz", {"first": 1}), ("pifrog", {"setup": "forward", "first": "frogs"})]:
        for name in bots.names(game):
            device.sit_down(game, [HUMAN, bot(name)], **options)
            assert device.my_turn()["actions"] > 0, name
