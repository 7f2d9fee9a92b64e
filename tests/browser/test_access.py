"""Everyone can play: by keyboard, with a screen reader, in either theme."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, Device, bot, square, taps_for
from tests.browser.players import good_action
from tests.browser.scenes import NEED_THE_SITE, SCENES, scenes_for
from tests.browser.site_device import SiteDevice

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
    ({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))"""
SPILT_LABELS = """() => [...document.querySelectorAll(".button, .tile, .option")].filter((control) => {
    const box = control.getBoundingClientRect(), words = document.createRange();
    const walker = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        words.selectNode(walker.currentNode);
        const { left, right } = words.getBoundingClientRect();
        const shown = right > left && walker.currentNode.parentElement.offsetWidth > 1;
        if (shown && (left < box.left + 2 || right > box.right - 2)) return true;
    }
}).map((control) => control.textContent)"""


TEXT_COLOURS = {"light": "rgb(39, 64, 58)", "dark": "rgb(246, 241, 222)"}


def check_scene(device, name, themes):
    SCENES[name](device)
    assert device.page.evaluate(SPILT_LABELS) == [], name
    if not device.page.evaluate("'axe' in window"):
        device.page.evaluate(AXE.read_text("utf-8"))
    for theme in themes:
        device.page.emulate_media(color_scheme=theme)
        expect(device.page.locator("body")).to_have_css("color", TEXT_COLOURS[theme])
        assert device.page.evaluate(VIOLATIONS) == [], (name, theme)


@pytest.mark.parametrize("name", scenes_for(Device))
@pytest.mark.server_only
def test_labels_fit_and_axe_finds_no_violation_in_either_theme(devices, name):
    check_scene(devices(locale="de"), name, TEXT_COLOURS)  # It has the longest words.


@pytest.mark.parametrize("name", sorted(NEED_THE_SITE))
@pytest.mark.site_only
def test_the_sites_own_screens_pass_the_same_checks(devices, name):
    check_scene(devices(locale="de"), name, TEXT_COLOURS)


@pytest.mark.site_only
def test_every_shared_screen_passes_them_on_the_site_with_one_start_of_python(devices):
    device, workers = devices(locale="it"), []
    device.page.on("worker", lambda worker: workers.append(worker.url.rpartition("/")[2]))
    for name in scenes_for(SiteDevice):
        if name not in NEED_THE_SITE:
            check_scene(device, name, ["light"])
    assert workers.count("python_worker.js") == 1


@pytest.mark.server_only
def test_a_label_that_spills_would_be_noticed(device):
    device.visit("/")
    device.page.evaluate("document.querySelector('.button.round').append('Donaudampfschiff')")
    assert device.page.evaluate(SPILT_LABELS) != []


@pytest.mark.server_only
def test_axe_would_notice_a_button_with_no_name(device):
    device.visit("/")
    device.page.evaluate(AXE.read_text("utf-8"))
    device.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert device.page.evaluate(VIOLATIONS)[0].startswith("button-name")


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
def test_a_game_by_keyboard_alone(device, game, opponent):
    page = device.page
    if game == "frogiz":
        device.visit("/new/frogiz/setup")
        tab_to(page, "#length :checked")
        page.keyboard.press("ArrowLeft")
        page.keyboard.press("ArrowLeft")
        expect(page.get_by_label("Short", exact=True)).to_be_checked()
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
    device.sit_down("frogiz", [bot("greedy"), HUMAN], seed=1)
    device.my_turn()
    expect(device.page.get_by_role("log")).to_contain_text("Pelican throws away")
