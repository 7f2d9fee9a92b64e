"""PiFroG's variants: drawn, kept, sent by link, and shown wherever a game is."""

import json
import math
import re

import pytest
from playwright.sync_api import expect

from frogpond import pifrog
from tests.browser.device import HUMAN, square
from tests.browser.scenes import ISLANDS, ISLANDS_QUERY
from tests.browser.test_pages import FINDINGS
from tests.browser.test_setup import choose, started, store

NAME = "<b>Zoë</b> & #1?"


def step(device, row, side, way, times=1):
    group = device.page.get_by_role("group", name=row, exact=True).get_by_role("group", name=side)
    for _ in range(times):
        group.get_by_role("button", name=f"One {way}").press("Enter")


def draw(device, brush, squares):
    choose(device, brush)
    for name in squares.split():
        device.tap(square(name))


def races(device):
    """Pigs' two, and then Frogs'."""
    return device.page.locator(".race").evaluate_all("(races) => races.map((race) => race.dataset.score)")


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_a_drawn_layout_goes_by_link_to_another_browser_and_is_won_on_its_home_squares(devices):
    maker, friend = devices(), devices()
    maker.visit("/new/pifrog/setup")
    maker.press("Make a variant")
    maker.arrives_at("/new/pifrog/variant")
    maker.press("Empty the board")
    draw(maker, "Puddles", "a2 b2 c2 d2")
    draw(maker, "Waterlilies", "a4 b4 e5 f5 g5")
    for side in ("Pigs", "Frogs"):
        step(maker, "Pieces", side, "fewer", 4)
        step(maker, "Captures to win", side, "fewer", 2)
    step(maker, "Home squares to win", "Pigs", "fewer", 2)
    maker.page.get_by_label("Name").fill(NAME)
    maker.press("Share")

    friend.page.goto(maker.page.get_by_label("Link", exact=True).input_value())
    friend.ready()
    expect(friend.page.locator("#offered h2")).to_have_text(NAME)
    expect(friend.page.locator("#offered .small-board")).to_have_accessible_name(
        "Puddles: a2 b2 c2 d2. Waterlilies: a4 b4 e5 f5 g5."
    )
    friend.press("Players and rules")
    friend.arrives_at("/new/pifrog/setup")
    friend.press("Play")
    started(friend)
    friend.at_rest()
    assert races(friend) == ["0/3", "0/1", "0/3", "0/3"]

    friend.tap(square("a2"))
    expect(friend.page.locator("#prompt")).to_have_text("First tap the piece that is to stand here.")
    for name in ("d2", "a2"):
        friend.tap(square(name))
    friend.reload()
    for version in (3, 6):
        friend.press("Ready")
        friend.at_rest(version)
    assert friend.snapshot()["view"]["position"] == "a2n,b2n,c2n/b4s,e5s,f5s/pigs/0"
    friend.play("a2-a3 f5-f4 a3-a4")
    expect(friend.page.locator("#ending")).to_contain_text("One piece reached the other side's home.")
    assert friend.snapshot()["outcome"] == {"winners": [0], "reason": "home"}


def test_a_variant_is_refused_with_the_reason_then_kept_changed_and_deleted(device):
    page, problem, names = (
        device.page,
        device.page.locator("#problem"),
        device.page.locator(".variant strong"),
    )
    device.visit("/new/pifrog/variant")
    page.get_by_label("Name").fill(NAME)
    page.locator(square("a1")).scroll_into_view_if_needed()
    drawn_on = page.locator(square("a1")).bounding_box()
    device.double_tap(square("a1"))
    expect(problem).to_have_text("7 pigs cannot start on 6 puddles.")
    assert page.locator(square("a1")).bounding_box() == drawn_on, "the refusal moved the board"
    device.reload()
    expect(problem).to_have_text("7 pigs cannot start on 6 puddles.")
    step(device, "Pieces", "Pigs", "fewer")
    expect(problem).to_be_empty()
    device.double_tap(page.get_by_role("button", name="Keep"))
    device.arrives_at("/new/pifrog/setup")
    expect(names).to_have_text(["The rulebook's game", "The even game", NAME])

    device.visit("/new/pifrog")
    expect(page.locator("#differences li")).to_have_text([NAME])
    device.tap('[data-bot="random"]')
    options = started(device)["view"]["options"]
    assert (options["layout"], options["pieces"]) == ("b1,c1,d1,e1,f1,g1/a7,b7,c7,d7,e7,f7,g7", [6, 7])

    device.visit("/new/pifrog/setup")
    device.press("Change or share it")
    page.get_by_label("Name", exact=True).and_(page.locator(".variant-name *")).fill("Six")
    page.go_back()
    device.press("Change or share it")
    expect(page.locator(".variant-name input")).to_have_value("Six")
    device.press("Keep")
    expect(names).to_have_text(["The rulebook's game", "The even game", "Six"])
    for control in ("Change or share it", "Delete", "Delete"):
        device.press(control)
    expect(names).to_have_count(2)
    expect(page.get_by_role("radio", name="The rulebook's game")).to_be_checked()


def test_a_link_starts_with_one_tap_and_leaves_nothing_behind_unless_it_is_kept(device):
    offer = f"/new/pifrog?{ISLANDS_QUERY}&variant=Islands"
    device.visit(offer)
    device.tap('[data-bot="random"]')
    assert started(device)["view"]["options"].items() >= ISLANDS.items()
    device.visit("/new/pifrog/setup")
    expect(device.page.locator(".variant")).to_have_count(2)
    device.visit(offer)
    device.press("Keep")
    device.visit("/new/pifrog?pieces=3&variant=Wrong")
    expect(device.page.locator("h2")).to_have_text("The pigs cannot capture 5 frogs, as there are only 3.")
    device.visit(offer)
    expect(device.page.get_by_role("button", name="Kept on this device")).to_be_disabled()


def test_the_even_game_is_offered_with_its_balance_and_leaves_other_house_rules(device):
    store(device, plan_pifrog={"rules": {"setup": "forward"}})
    device.visit("/new/pifrog/setup")
    for name, score in FINDINGS["pifrog"]["pigs_score"].items():
        percent = math.floor(100 * score + 0.5)  # JavaScript rounds a half up, and Python to the even number.
        expect(device.page.locator(f'.variant:has([value="{name}"])')).to_contain_text(f"Pigs {percent}%")
    choose(device, "Frogpond's own variant")
    device.press("Play")
    even = pifrog.new_game(**{"setup": "forward", **pifrog.PRESETS["even"]})
    assert started(device)["view"]["options"] == even.options.to_json()
    device.visit("/new/pifrog")
    expect(device.page.locator("#differences li").first).to_have_text("The even game")
    device.press("Usual game")
    device.tap('[data-bot="random"]')
    assert started(device)["view"]["options"] == pifrog.new_game().options.to_json()


def test_a_head_start_goes_with_the_youngest_to_the_other_side(device):
    device.visit("/new/pifrog/setup")
    device.tap('[name="youngest"] >> nth=1')
    choose(device, "Bigger")
    device.press("Play")
    started(device)
    device.at_rest()
    assert races(device) == ["0/5", "0/3", "0/3", "0/2"]
    device.command_unseen("resign")
    device.press("Swap sides for game 2")
    expect(device.page.locator("#status")).to_have_text("Game 2 of 2")
    expect(device.page.locator('.side[data-side="pig"]')).to_contain_text("Rabbit")
    assert races(device) == ["0/3", "0/2", "0/5", "0/3"]


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_the_rules_the_review_and_the_analysis_board_show_what_is_in_force(device):
    page, goals = device.page, ["0/7", "0/5", "0/4", "0/2"]
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward", **ISLANDS)
    table = device.address
    device.play_unseen("d3-d4")
    device.menu("Rules")
    expect(page.locator("#targets p")).to_have_text(
        [
            "Pigs: Capture 7 pieces to win. Or bring 5 pieces to the other side's home.",
            "Frogs: Capture 4 pieces to win. Or bring 2 pieces to the other side's home.",
        ]
    )
    assert not re.search("(?i)seven|fifth|sixth|three of|back rows", page.locator("main").inner_text())
    device.visit(table)
    device.command_unseen("resign")
    device.visit(f"{table}/replay?review")
    expect(page.locator(".with-analysis .race:visible")).to_have_count(4)
    assert races(device) == goals

    device.menu("Analysis board")
    expect(page.locator("#status")).to_have_text("Analysis board")
    device.at_rest()
    device.menu("Starting position")
    page.wait_for_url(lambda url: "moves" not in url.partition("from=")[0], wait_until="commit")
    device.reload()
    device.at_rest()
    assert races(device) == goals
    device.press("Set up a position")
    device.press("Empty the board")
    device.press("Starting position")
    expect(page.locator(".editor .piece")).to_have_count(12)
    device.tap(f".editor {square('a4')}")
    expect(page.locator("#toast")).to_have_text("This side has at most 5 pieces.")


def test_a_damaged_variant_loses_only_what_is_damaged(device):
    damaged = {"name": 7, "options": {"pieces": [6], "home_to_win": "x", "layout": "constructor", "gone": 1}}
    draft = {"origin": json.dumps({"name": "", "options": {}}, separators=(",", ":")), "options": [None]}
    store(device, variant_pifrog_a=damaged, variant_pifrog_b=[], variantDraft_pifrog=draft)
    device.visit("/new/pifrog/variant")
    expect(device.page.locator(".square .home")).to_have_count(14)
    device.visit("/new/pifrog/setup")
    expect(device.page.locator(".variant")).to_have_count(3)
    choose(device, "My variant")
    expect(device.page.locator(".variant-facts tbody td")).to_have_text(list("675533"))
