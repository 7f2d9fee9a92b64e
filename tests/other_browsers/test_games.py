"""Both games in Firefox and in WebKit, from a server and from the static site."""

import re

import pytest

from frogpond import pifrog
from tests.coach.games import SHORT_GAME
from tests.other_browsers import browsers
from tests.other_browsers.visitor import AT_REST, Visitor
from tests.server.clients import HERE, OPEN, Service
from tests.static_site.with_server import pond_in

ENDING = "#ending:not([hidden])"
GLOWING = f"{AT_REST} .glow"
HINT = '#tools [aria-label="Hint"]'
MY_TURN = f"{AT_REST} {HINT}:enabled:not([hidden])"
TABLE = "#stage [aria-label]"
COMPASS = {"north": "n", "east": "e", "south": "s", "west": "w", "-": ""}
KEEP_STORAGE_BUSY = """
    const entry = document.querySelector("script[type=module]").src;
    import(new URL("../backend/backend.js", entry)).then(async ({ backend }) => {
        const table = { game: "frogiz", options: {}, seats: [{ kind: "here" }, { kind: "here" }] };
        for (window.rounds = 0; ; rounds++)
            await Promise.all([1, 2, 3].flatMap(() => [backend.create(table), backend.list()]));
    });
"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def browser(request, tmp_path_factory):
    with getattr(browsers, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


@pytest.fixture(params=["server", "site"])
def visitor(request, browser):
    """Someone at the home page. The test fails if a script does."""
    visitor = Visitor(browser, request.getfixturevalue(request.param).url)
    visitor.go_home()
    browser.run("localStorage['frogpond:speed'] = JSON.stringify('instant')")
    yield visitor
    assert browser.take_script_errors() == []


def game_goes_on(visitor):
    visitor.wait_for(f"{MY_TURN}, {ENDING}")
    return not visitor.sees(ENDING)


def reload_and_compare(visitor):
    visitor.wait_for(MY_TURN)
    before = visitor.labels(TABLE)
    visitor.reload()
    visitor.wait_for(MY_TURN)
    assert visitor.labels(TABLE) == before
    assert len(before) > 5


def follow_a_hint(visitor):
    """A hint puts the focus on what to tap."""
    visitor.wait_for(MY_TURN)
    visitor.click(HINT)
    visitor.act(f"#stage :focus:not({HINT})")


def board(visitor):
    """The PiFroG position as the squares are named, with the pigs to move."""
    pieces = {"pig": [], "frog": []}
    names = "\n".join(visitor.labels("[data-square]"))
    for square, creature, facing in re.findall(r"(..): (pig|frog) facing ([a-z-]+)", names):
        pieces[creature].append(square + re.sub("|".join(COMPASS), lambda word: COMPASS[word[0]], facing))
    return pifrog.from_position(f"{','.join(pieces['pig'])}/{','.join(pieces['frog'])}/pigs/0")


def reckless_action(state):
    """The one that gives the frogs the most captures, or else any step, so that the game is short."""

    def recklessness(action):
        return sum("x" in str(reply) for reply in state.play(action).legal_actions()), "-" in str(action)

    return str(max(state.legal_actions(), key=recklessness))


@pytest.mark.long("webkit", "site")
def test_frogiz_is_played_to_its_end_with_a_hint_and_a_reload(visitor):
    visitor.click('.cover[href$="frogiz"]')
    visitor.click('.tile[href$="setup"]')
    visitor.wait_for(".row-length")
    visitor.press("Short")
    for _ in range(2):
        visitor.click('.row-length:has([aria-label="Cards in the row: 3"]) button', "A shorter row")
    visitor.press("Back")
    visitor.click('[data-bot="greedy"]')
    follow_a_hint(visitor)
    reload_and_compare(visitor)
    while game_goes_on(visitor):
        visitor.act(GLOWING)
    assert re.search("wins!|win together!", visitor.text("#ending-title"))


@pytest.mark.long
def test_pifrog_is_played_to_its_end_with_a_hint_and_a_reload(visitor):
    visitor.click('.cover[href$="pifrog"]')
    visitor.click('[data-bot="level4"]')
    visitor.wait_for(AT_REST)
    visitor.press("Ready")
    visitor.wait_for(f'{AT_REST}[data-version="14"]')
    visitor.play("c1=ne")
    follow_a_hint(visitor)
    reload_and_compare(visitor)
    while game_goes_on(visitor):
        visitor.play(reckless_action(board(visitor)))
    assert visitor.text("#ending-title").endswith("wins!")


@pytest.mark.long("firefox")
def test_a_guest_plays_a_game_by_link_from_a_site_whose_server_is_on_another_host(
    browser, site_folder, tmp_path
):
    with pond_in(tmp_path, site_folder) as pond:
        host, guest = Service(pond.server).device(), Visitor(browser, pond.host.url)
        table = host.create("pifrog", [OPEN, HERE], {"position": "a1n,b1n,d2n/a7s,d4w,g7s/pigs/0"})
        browser.visit(f"{pond.host.url}#/t/{table}")
        guest.press("Fox")
        guest.wait_for(f'{AT_REST}[data-version="1"]')
        guest.play("d2-d3")
        host.act(table, "a7-a6").ok()
        guest.wait_for(f'{AT_REST}[data-version="3"]')
        guest.reload()
        guest.wait_for(AT_REST)
        guest.play("d3xd4")
        guest.wait_for(ENDING)
        assert guest.text("#ending-title") == "Fox wins!"
        assert host.look(table)["seats"][0]["connected"]
        assert browser.take_script_errors() == []


@pytest.mark.parametrize("visitor", ["site"], indirect=True)
@pytest.mark.long
def test_a_typed_game_is_opened_and_reviewed(visitor):
    visitor.click("#open")
    visitor.type("textarea", SHORT_GAME)
    visitor.press("Open")
    visitor.press("Review")
    visitor.wait_for(".accuracy")
    visitor.press("Next turning point")
    visitor.wait_for('.arrows .played[data-action="a3-a4"]')
    assert "This lets the frog on a5 jump the pig on a4." in visitor.text("#prompt")


@pytest.mark.parametrize("visitor", ["server"], indirect=True)
@pytest.mark.long("webkit")
def test_a_script_error_would_be_noticed(visitor):
    # The page's own script then throws, as it opens the settings.
    visitor.browser.run("HTMLDialogElement.prototype.showModal = null")
    visitor.click("#menu")
    visitor.reload()
    (error,) = visitor.browser.take_script_errors()
    assert "showModal" in error


# Only WebKit freezes a page in mid-transaction.
# Firefox's driver would import its own copy of the page's modules.
@pytest.mark.parametrize("browser", ["webkit"], indirect=True, scope="module")
@pytest.mark.parametrize("visitor", ["site"], indirect=True)
@pytest.mark.long
def test_a_page_that_is_left_while_it_uses_storage_does_not_lock_out_the_next(visitor):
    for _ in range(2):
        visitor.click('.cover[href$="frogiz"]')
        visitor.click('[data-bot="greedy"]')
        visitor.wait_for(AT_REST)
        visitor.browser.run(KEEP_STORAGE_BUSY)
        visitor.wait_until("return window.rounds > 3")
        visitor.go_home()
    visitor.wait_for(".saved")
