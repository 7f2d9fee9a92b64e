"""The home page, set-up, the rules, and how a table fits its screen."""

import json
import re
from importlib import resources

import pytest
from playwright.sync_api import expect

from frogpond.core.options import Choice, Flag, Number, Option
from tests.browser.chromium import SIZES
from tests.browser.device import HUMAN, bot

FINDINGS = json.loads(resources.files("frogpond.ui").joinpath("features/setup/findings.json").read_bytes())


def test_set_up_seats_any_mix_and_is_remembered(device):
    page = device.page
    device.visit("/new/frogiz")
    device.press("Players and rules")
    page.get_by_label("Medium").check()
    device.press("Add a player")
    cards = page.locator(".seat-card")
    device.tap(cards.nth(2).locator(".who"))
    device.tap('dialog [data-bot="sleepy"]')
    device.tap(cards.nth(1).locator(".who"))
    device.press("A new player")
    page.get_by_label("Your name").fill("Noa")
    device.press("Rabbit")
    cards.nth(1).get_by_label("Youngest").check()
    cards.nth(1).get_by_label("Let me look").check()
    device.tap(cards.nth(1).get_by_label("A shorter row"))
    page.get_by_text("House rules").click()
    page.get_by_label("Last chance").uncheck()
    device.reload()
    with page.expect_navigation():
        device.press("Play")
    table = device.snapshot()
    assert table["view"]["options"] == {
        "players": 3,
        "first": 1,
        "row": [5, 4, 5],
        "climb_to": None,
        "last_chance": False,
    }
    assert [(seat["name"], seat["help"], seat["bot"]) for seat in table["seats"]] == [
        ("", "show", ""),
        ("Noa", "look", ""),
        ("", "show", "sleepy"),
    ]


def test_every_pifrog_house_rule_reaches_the_table(device):
    page = device.page
    device.visit("/new/pifrog/setup")
    page.get_by_label("One game").check()
    page.get_by_label("Youngest").last.check()
    page.get_by_text("House rules").click()
    page.get_by_label("Staggered").check()
    for box in page.locator("#house-rules [type=checkbox]").all():
        box.click()
    with page.expect_navigation():
        device.press("Play")
    table = device.snapshot()
    assert table["score"] is None
    assert table["view"]["options"] == {
        "layout": "staggered",
        "first": "frogs",
        "setup": "forward",
        "crush_needs_gap": True,
        "max_jumps": 3,
        "repetition_limit": None,
        "quiet_limit": None,
        "frogs_win_draws": True,
        "pieces": [7, 7],
        "captures_to_win": [5, 5],
        "home_to_win": [3, 3],
    }


def test_starting_another_game_keeps_the_first_until_it_is_deleted(device):
    device.sit_down("frogiz", [HUMAN, HUMAN])
    device.play("draw")
    first = device.table_id
    device.sit_down("pifrog", [HUMAN, HUMAN])
    device.press("Home")
    saved = device.page.locator(".saved")
    expect(saved).to_have_count(2)
    device.tap(saved.filter(has_text="PiFroG").get_by_role("button"))
    device.press("Delete")
    expect(saved).to_have_count(1)
    with device.page.expect_navigation():
        device.tap(saved.get_by_role("link"))
    assert device.table_id == first
    expect(device.page.locator(".hand .card")).to_be_visible()


@pytest.mark.parametrize(("game", "designer"), [("frogiz", "Haim Shafir"), ("pifrog", "Angelo Porazzi")])
def test_the_rules_credit_the_designer_and_mark_rulings(device, game, designer):
    device.visit(f"/rules/{game}")
    expect(device.page.locator(".rules-intro")).to_contain_text(designer)
    assert device.page.locator(".ruling").count() >= 6


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_a_link_to_no_table_says_so(device, backend):
    if backend == "server":
        assert device.context.request.get("/t/nothing").status == 404
    device.visit("/t/nothing")
    expect(device.page.locator("h2")).to_contain_text("There is no such table")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.long("size2", "size3")
def test_a_table_fills_the_screen_with_targets_for_small_fingers(devices, size):
    device = devices(size)
    long_name = HUMAN | {"name": "W" * 24}
    for game, seats, options in [
        ("frogiz", [long_name, HUMAN], {}),
        ("frogiz", [long_name, *[bot("sleepy")] * 3], {}),
        ("pifrog", [long_name, HUMAN], {}),
        ("pifrog", [long_name, HUMAN], {"captures_to_win": 7, "home_to_win": 7}),
    ]:
        device.sit_down(game, seats, **options)
        faults = device.page.evaluate(
            """() => [...document.querySelectorAll("button, a, .seat, .side, #prompt")].flatMap((element) => {
                const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
                const off = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
                const least = element.closest(".others") ? 20 : element.matches(".slot") ? 40 : 44;
                const small = Math.min(width, height) < least - 0.01;
                const shown = width && element.checkVisibility({ visibilityProperty: true });
                return shown && (off || small) ? [`${element.className} ${[left, top, width, height]}`] : [];
            })"""
        )
        assert faults == []


def test_the_prompt_stays_on_a_phones_screen_however_large_its_letters(device):
    device.sit_down("pifrog", [HUMAN | {"name": "W" * 24}, HUMAN])
    prompt = device.page.locator("#prompt")
    prompt.evaluate("(prompt) => { prompt.style.fontSize = '30px'; }")
    box = prompt.bounding_box()
    assert box["y"] + box["height"] <= 640.5


def test_a_new_option_gets_its_control_from_its_description_alone(device):
    added = [
        Option("bonus", Flag(), False, "", "A bonus"),
        Option("laps", Number(1, 9), 1, "", "Three laps", switch=(3, 1)),
        Option("weather", Choice({"sun": "Sunny", "rain": "Rainy"}), "sun", "", "Weather"),
        Option("lives", Number(1, 5, optional=True), 2, "", "Lives"),
        Option("unlisted", Flag(), False, ""),
    ]
    described = json.dumps([option.describe(str) for option in added])[1:-1]

    def add_options(route):
        answer = route.fetch()
        route.fulfill(
            response=answer, body=answer.text().replace('"options": [', f'"options": [{described},')
        )

    page = device.page
    page.route("**/setup", add_options)
    device.visit("/new/frogiz/setup")
    page.get_by_text("House rules").click()
    for label in ("A bonus", "Three laps", "Rainy"):
        page.get_by_label(label).check()
    lives = page.get_by_label("Lives")
    for typed, kept in [("4", 4), ("6", 4), ("", None)]:
        lives.fill(typed)
        lives.blur()
        expect(lives).to_have_value(str(kept or ""))
        rules = json.loads(page.evaluate("localStorage['frogpond:plan:frogiz']"))["rules"]
        assert rules == {"bonus": True, "laps": 3, "weather": "rain", "lives": kept}
    expect(page.locator("#toast")).to_contain_text("5")
    expect(page.locator("#house-rules input:visible")).to_have_count(7)


@pytest.mark.parametrize("language", ["en", "he"])
def test_a_tilted_piece_at_the_edge_cannot_scroll_the_table(devices, language):
    device = devices(locale=language)
    device.sit_down("pifrog", [HUMAN, HUMAN], position="a2ne,d1n,g2nw/a6se,d7s,g6sw/pigs/0")
    assert device.page.evaluate("document.documentElement.scrollWidth") == 360


def test_set_up_tells_the_length_and_gives_the_youngest_a_head_start(device):
    device.visit("/new/frogiz/setup")
    length = device.page.locator(".expected")
    whole = int(re.search(r"\d+", length.text_content())[0])
    device.tap('[name="youngest"] >> nth=1')
    device.press("A head start for the youngest")
    assert int(re.search(r"\d+", length.text_content())[0]) <= whole
    with device.page.expect_navigation():
        device.press("Play")
    assert device.snapshot()["view"]["options"]["row"] == [8, FINDINGS["frogiz"]["handicap"]]
