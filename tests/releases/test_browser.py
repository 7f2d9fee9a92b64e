"""What the release's pages left in a browser still takes effect."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.releases.release import ANSWERS, load

STORED = load("browser.json")


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, server):
    """Opens a page with all that was stored, less the cookies and keys named. Most tests read English."""
    contexts = []

    def open_page(path, without=("language",)):
        cookies, items = (
            [{"name": name, "value": value} for name, value in STORED[kind].items() if name not in without]
            for kind in ("cookies", "localStorage")
        )
        storage = {"origins": [{"origin": server.url, "localStorage": items}]}
        context = browser.new_context(
            base_url=server.url, storage_state=storage, locale="en", reduced_motion="reduce"
        )
        contexts.append(context)
        context.add_cookies([cookie | {"url": server.url} for cookie in cookies])
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()


def table_page(name):
    return f"/t/{ANSWERS['tables'][name]['id']}"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def table_started_by(page, button):
    with page.expect_navigation(url="**/t/*"):
        button.click()
    return page.request.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()


def test_the_language_is_kept(visit):
    expect(visit("/", without=()).get_by_role("button", name="Optionen")).to_be_visible()


def test_the_device_keeps_its_games_and_its_settings(visit):
    page = visit("/")
    expect(page.get_by_role("link", name=re.compile("Ada.*Zoë <b>")).first).to_be_visible()
    expect(page.get_by_role("button", name="Mute", pressed=True)).to_be_visible()
    press(page, "Settings")
    expect(page.get_by_role("radio", name="Fast")).to_be_checked()
    expect(page.get_by_role("radio", name="Night")).to_be_checked()
    expect(page.get_by_label("Read the prompts aloud")).not_to_be_checked()


def test_a_lesson_that_was_taken_is_not_offered_again(visit):
    def offered(page):
        expect(page.get_by_role("button", name="Pelican")).to_be_visible()
        return page.get_by_text("New here?").is_visible()

    assert not offered(visit("/new/frogiz"))
    assert offered(visit("/new/frogiz", without=("language", "frogpond:learned:frogiz")))


def test_the_remembered_player_takes_the_first_seat(visit):
    page = visit("/new/frogiz")
    seat = table_started_by(page, page.get_by_role("button", name="Pelican"))["seats"][0]
    assert (seat["name"], seat["animal"], seat["help"]) == ("Mia", "fox", "look")


def test_the_frogiz_plan_starts_the_same_game(visit):
    page = visit("/new/frogiz/setup")
    table = table_started_by(page, page.get_by_role("button", name="Play", exact=True))
    plan = {"players": 3, "first": 1, "row": [5, 4, 5], "last_chance": False}
    assert table["view"]["options"].items() >= plan.items()
    assert [seat["name"] or seat["bot"] for seat in table["seats"]] == ["Mia", "Noa", "sleepy"]
    assert [seat["help"] for seat in table["seats"][:2]] == ["look", "show"]


def test_the_pifrog_plan_starts_the_same_game(visit):
    page = visit("/new/pifrog/setup")
    table = table_started_by(page, page.get_by_role("button", name="Play", exact=True))
    plan = {"layout": "staggered", "first": "frogs", "max_jumps": 3, "repetition_limit": None}
    assert table["view"]["options"].items() >= plan.items()
    assert (table["seats"][1]["name"], table["score"]) == ("Eli", None)


def test_solved_puzzles_stay_solved(visit):
    page = visit("/puzzles")
    page.get_by_text("Solved puzzles").click()
    solved = page.get_by_role("link", name=re.compile(r"Puzzle \d+, solved"))
    expect(solved).to_have_count(2)
    assert {link.get_attribute("href") for link in solved.all()} == {"/puzzles/d52a0b", "/puzzles/3b3a0c"}


def test_a_seat_keeps_the_help_level_that_was_chosen_at_the_table(visit):
    page = visit(table_page("frogiz in play"))
    expect(page.get_by_text("Zoë <b>").first).to_be_visible()
    press(page, "Menu")
    levels = page.get_by_role("group", name=re.compile("Help for .*Zoë"))
    expect(levels.get_by_role("radio", name="Show me")).to_be_checked()


def test_a_set_up_draft_and_the_way_of_sitting_are_kept(visit):
    page = visit(table_page("set-up"))
    expect(page.get_by_label(re.compile("^c1: pig facing east"))).to_be_visible()
    press(page, "Menu")
    expect(page.get_by_label("We sit on opposite sides")).to_be_checked()
