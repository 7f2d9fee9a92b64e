"""Everyone can play: by keyboard, and with a screen reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, bot, square, taps_for
from tests.browser.players import good_action
from tests.long_runs import short_or_long
from tests.rules.helpers import deck


def tab_to(page, selector):
    """Press Tab, or Shift and Tab if the element lies behind, until it has the focus."""
    for _ in range(40):
        key = page.locator(selector).first.evaluate(
            """(element) => element === document.activeElement ? null
                : element.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab" """
        )
        if key is None:
            return
        page.keyboard.press(key)
    raise AssertionError(f"the keyboard cannot reach {selector}")


def press(page, selector):
    if selector.startswith("[data-square"):
        tab_to(page, '.square[tabindex="0"]')
        here, there = page.evaluate("document.activeElement.dataset.square"), selector[-4:-2]
        for axis, keys in enumerate([("ArrowLeft", "ArrowRight"), ("ArrowDown", "ArrowUp")]):
            distance = ord(there[axis]) - ord(here[axis])
            for _ in range(abs(distance)):
                page.keyboard.press(keys[distance > 0])
        expect(page.locator(selector)).to_be_focused()
    else:
        tab_to(page, selector)
    page.keyboard.press("Enter")


@pytest.mark.parametrize(("game", "opponent"), [("frogiz", "greedy"), ("pifrog", "random")])
@pytest.mark.long("pifrog")
def test_a_game_by_keyboard_alone(device, game, opponent):
    page = device.page
    if game == "frogiz":
        device.visit("/new/frogiz/setup")
        tab_to(page, "#length :checked")
        page.keyboard.press("ArrowLeft")
        page.keyboard.press("ArrowLeft")
        expect(page.get_by_label("Short", exact=True)).to_be_checked()
        for player in range(2):
            for _ in range(short_or_long(2, 0)):
                press(page, f'[aria-label="A shorter row"] >> nth={player}')
    device.visit("/")
    for link in (f'.cover[href$="{game}"]', f'[data-bot="{opponent}"]'):
        with page.expect_navigation():
            press(page, link)
    if game == "pifrog":
        device.at_rest()
        for selector in (*taps_for("c1=ne"), ".ready"):
            press(page, selector)
        device.at_rest(14)
    while not (table := device.my_turn())["outcome"]:
        for selector in taps_for(good_action(table)):
            press(page, selector)
        device.at_rest(table["version"] + 1)
        assert page.evaluate("document.activeElement !== document.body"), "the focus was lost"
    expect(page.locator("#ending")).to_be_focused()


def test_pieces_are_named_with_their_facings_and_actions_are_announced(device):
    device.sit_down("pifrog", [HUMAN, HUMAN], position="a1n,b1n,c5n,e3n,g2n/a7n,b6se,g7n/frogs/0")
    expect(device.page.locator(square("b6"))).to_have_accessible_name("b6: frog facing south-east")
    device.tap(square("b6"))
    expect(device.page.locator(square("f2"))).to_have_accessible_name("f2: empty. Capture here")
    device.tap(square("d4"))
    expect(device.page.get_by_role("log")).to_have_text("Rabbit jumps from b6 over the pig on c5 to d4.")


def test_a_computers_cards_are_announced(device):
    device.sit_down("frogiz", [HUMAN, bot("greedy")], row=1, decks=[deck("7 7 8 8")])
    device.play("draw discard")
    expect(device.page.get_by_role("log")).to_contain_text("Pelican throws away")
