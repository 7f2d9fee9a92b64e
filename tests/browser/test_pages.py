"""The home page, set-up, the rules, and how a table fits its screen."""

import json
import re
from importlib import resources

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import SIZES
from tests.browser.device import HUMAN, bot

FINDINGS = json.loads(resources.files("frogpond.web").joinpath("findings.json").read_bytes())


def test_set_up_seats_any_mix_and_is_remembered(device):
    page = device.page
    page.goto("/new/frogiz")
    device.press("Players and rules")
    page.get_by_label("Medium").check()
    device.press("Add a player")
    cards = page.locator(".seat-card")
    device.tap(cards.nth(2).locator(".who"))
    device.tap('dialog [data-bot="sleepy"]')
    cards.nth(1).get_by_label("Name").fill("Noa")
    cards.nth(1).get_by_label("Youngest").check()
    cards.nth(1).get_by_label("Let me look").check()
    device.tap(cards.nth(1).get_by_label("A shorter row"))
    page.get_by_text("House rules").click()
    page.get_by_label("Last chance").uncheck()
    page.reload()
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
    page.goto("/new/pifrog/setup")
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
    device.page.goto(f"/rules/{game}")
    expect(device.page.locator(".rules-intro")).to_contain_text(designer)
    assert device.page.locator(".ruling").count() >= 6


def test_a_link_to_no_table_says_so(device):
    assert device.page.goto("/t/nothing").status == 404
    expect(device.page.locator("h2")).to_contain_text("There is no such table")


@pytest.mark.parametrize("size", SIZES)
def test_a_table_fills_the_screen_with_targets_for_small_fingers(devices, size):
    device = devices(size)
    long_name = HUMAN | {"name": "W" * 24}
    for game, seats, options in [
        ("frogiz", [long_name, HUMAN], {}),
        ("frogiz", [long_name, *[bot("sleepy")] * 3], {}),
        ("pifrog", [long_name, HUMAN], {}),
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


@pytest.mark.parametrize("language", ["en", "he"])
def test_a_tilted_piece_at_the_edge_cannot_scroll_the_table(devices, language):
    device = devices(locale=language)
    device.sit_down("pifrog", [HUMAN, HUMAN], position="a2ne,d1n,g2nw/a6se,d7s,g6sw/pigs/0")
    assert device.page.evaluate("document.documentElement.scrollWidth") == 360


def test_set_up_tells_the_length_and_gives_the_youngest_a_head_start(device):
    device.page.goto("/new/frogiz/setup")
    length = device.page.locator(".expected")
    whole = int(re.search(r"\d+", length.text_content())[0])
    device.tap('[name="youngest"] >> nth=1')
    device.press("A head start for the youngest")
    assert int(re.search(r"\d+", length.text_content())[0]) <= whole
    with device.page.expect_navigation():
        device.press("Play")
    assert device.snapshot()["view"]["options"]["row"] == [8, FINDINGS["frogiz"]["handicap"]]


def test_one_tap_sets_the_fairest_rules(device):
    device.page.goto("/new/pifrog/setup")
    device.press("Fairest rules")
    with device.page.expect_navigation():
        device.press("Play")
    assert FINDINGS["pifrog"]["fairest"]
    assert device.snapshot()["view"]["options"].items() >= FINDINGS["pifrog"]["fairest"].items()
