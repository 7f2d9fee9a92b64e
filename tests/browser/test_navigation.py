"""Moving between screens with no page load, and what a screen may leave behind."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, bot, taps_for
from tests.browser.scenes import MIDDLE_GAME, pifrog_replay
from tests.rules.helpers import deck

WATCH_FOR_CHANGES = """() => {
    window.changes = [];
    new MutationObserver((list) => changes.push(...list.map(({ target }) => target.nodeName)))
        .observe(document.documentElement, { subtree: true, childList: true, attributes: true });
}"""


def mark_realm(device):
    device.page.evaluate("window.marked = true")


def same_realm(device):
    return device.page.evaluate("window.marked === true")


def hold(device, pattern):
    """Requests that match get no answer until the test gives one."""
    held = []
    device.page.route(pattern, lambda route: held.append(route))
    return held


@pytest.mark.both_backends
@pytest.mark.long("on_server")
def test_links_back_and_forward_keep_the_realm_and_show_the_game_as_it_stands(device):
    page = device.page
    device.visit("/")
    mark_realm(device)
    device.tap('.cover[href$="frogiz"]')
    device.tap('[data-bot="greedy"]')
    device.arrives_at("/t/*")
    device.at_rest()
    device.play("draw")
    for address, title in [("/new/frogiz", "Frogiz · Frogpond"), ("/", "Frogpond")]:
        page.go_back()
        expect(page).to_have_title(title)
        assert device.address == address
        expect(page.locator("#status")).to_be_focused()
    expect(page.locator(".saved")).to_have_count(1)
    page.go_forward()
    page.go_forward()
    expect(page.locator(".hand .card")).to_be_visible()
    assert same_realm(device)


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_a_screen_has_the_same_styles_and_title_however_it_was_reached(device):
    head = "[document.title, ...[...document.styleSheets].map(({ href, media }) => href + media.mediaText)]"
    device.visit("/")
    device.press("Analysis board")
    device.arrives_at("/analysis?*/*/pigs/0")
    by_link = device.page.evaluate(head)
    device.reload()
    assert device.page.evaluate(head) == by_link


def test_a_new_screen_starts_at_its_top_and_back_returns_to_where_the_last_was_scrolled(device):
    device.visit("/rules/pifrog")
    device.page.locator("main > .go").scroll_into_view_if_needed()
    device.page.evaluate("addEventListener('click', () => { window.scrolled = scrollY; })")
    device.press("Play")
    device.arrives_at("/new/pifrog")
    assert device.page.evaluate("scrollY") == 0
    device.page.go_back()
    device.page.locator(".rules").wait_for()
    assert device.page.evaluate("scrollY") == device.page.evaluate("scrolled") > 1000


def test_back_returns_to_the_same_place_in_a_replay(device):
    device.visit(f"{pifrog_replay(device)}#8")
    device.press("One move on")
    device.press("Home")
    device.arrives_at("/")
    device.page.go_back()
    expect(device.page.get_by_role("slider")).to_have_value("9")


@pytest.mark.parametrize("click", [{"modifiers": ["ControlOrMeta"]}, {"button": "middle"}])
@pytest.mark.both_backends
@pytest.mark.long("click1", "on_server")
def test_a_link_opens_in_a_new_tab(device, click):
    device.visit("/")
    with device.context.expect_page() as opened:
        device.page.get_by_role("link", name="Puzzles").click(**click)
    expect(opened.value.locator("#daily")).to_be_visible()
    assert device.address == "/"


@pytest.mark.parametrize(
    ("game", "options", "action"),
    [
        ("frogiz", {"row": 3, "decks": [deck("shoe can apple 7 7 7 2")]}, "draw"),
        ("pifrog", {"position": "a1n,b1n,d3n/a7n,d4w,g7n/pigs/0"}, "d3xd4"),
    ],
)
def test_a_table_left_in_the_middle_of_an_animation_never_touches_the_next_screen(
    devices, game, options, action
):
    device = devices(speed="slow")
    page = device.page
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.clock.install()
    device.sit_down(game, [HUMAN, HUMAN], **options)
    # Every animation stays in its middle until the test ends it.
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            const paused = [];
            let held = true;
            Element.prototype.animate = function (...how) {
                const animation = animate.apply(this, how);
                paused.push(animation);
                held ? animation.pause() : animation.finish();
                return animation;
            };
            window.endAnimations = () => {
                held = false;
                for (const animation of paused) animation.finish();
            };
        }"""
    )
    for selector in taps_for(action):
        device.tap(selector)
    page.locator(".flyer, .piece.moving").wait_for(state="attached")
    device.menu("Rules")
    device.arrives_at(f"/rules/{game}?*")
    page.evaluate(WATCH_FOR_CHANGES)
    page.evaluate("endAnimations()")
    page.evaluate("['resize', 'offline', 'online'].forEach((type) => dispatchEvent(new Event(type)))")
    page.clock.fast_forward(60_000)
    page.clock.run_for(200)
    assert page.evaluate("changes") == []
    (socket,) = sockets
    if not socket.is_closed():
        socket.wait_for_event("close")


def test_leaving_a_screen_aborts_its_search(device):
    hold(device, "**/hint")
    device.sit_down("pifrog", [HUMAN, bot("level1")], setup="forward")
    with device.page.expect_request("**/hint"):
        device.press("Hint")
    with device.page.expect_event("requestfailed", lambda request: request.url.endswith("/hint")):
        device.press("Home")
    device.arrives_at("/")
    expect(device.page.locator("#toast")).to_be_empty()


def test_a_search_is_aborted_when_the_position_changes(device):
    hold(device, "**/analysis/lines")
    with device.page.expect_request("**/analysis/lines"):
        device.visit(f"/analysis?position={MIDDLE_GAME}")
    with device.page.expect_event("requestfailed", lambda request: request.url.endswith("/lines")):
        device.play("e2-e3")
    expect(device.page.locator(".lines")).to_contain_text(re.compile("Thinking|waking"))


def test_a_late_answer_does_not_reach_the_next_screen(device):
    held = hold(device, "**/api/tables")
    device.visit("/new/frogiz")
    with device.page.expect_request("**/api/tables"):
        device.tap('[data-bot="greedy"]')
    device.press("Rules")
    device.arrives_at("/rules/frogiz")
    with device.page.expect_request_finished():
        held[0].continue_()
    device.press("Home")
    expect(device.page.locator(".saved")).to_have_count(1)
    assert device.page.evaluate("localStorage['frogpond:learned:frogiz']") is None


def test_a_slow_page_shows_the_wait_and_one_that_cannot_be_had_says_so(device):
    page = device.page
    device.visit("/")
    held = hold(device, "**/puzzles")
    device.press("Puzzles")
    expect(page.get_by_role("progressbar", name="Loading…")).to_be_visible()
    held[0].abort()
    expect(page.locator("#toast")).to_have_text("The pond cannot be reached just now.")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert device.address == "/"
    device.press("Open a game")
    expect(page.locator("dialog")).to_be_visible()


def test_back_to_a_page_that_cannot_be_had_keeps_the_screen_and_the_history(device):
    page = device.page
    device.visit("/puzzles")
    device.press("Home")
    device.arrives_at("/")
    page.route("**/puzzles", lambda route: route.abort(), times=1)
    page.go_back()
    expect(page.locator("#toast")).not_to_be_empty()
    device.arrives_at("/")
    page.go_back()
    expect(page.locator("#daily")).to_be_visible()


def test_a_page_of_another_edition_is_loaded_in_full(device):
    def upgrade(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=re.sub("/static/v-", "/static/v-0", answer.text()))

    device.visit("/")
    mark_realm(device)
    device.page.route("**/puzzles", upgrade)
    device.press("Puzzles")
    device.page.locator("#daily").wait_for()
    assert (device.address, same_realm(device)) == ("/puzzles", False)


def test_the_theme_changes_with_no_reload(device):
    device.visit("/")
    mark_realm(device)
    device.tap("#menu")
    for theme, text in [("dark", "rgb(246, 241, 222)"), ("light", "rgb(39, 64, 58)")]:
        device.tap(f'[value="{theme}"]')
        expect(device.page.locator("body")).to_have_css("color", text)
    assert same_realm(device)
