"""Faults in how a page looks: labels that do not fit, and what axe, the accessibility checker, finds."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.chromium import SIZES
from tests.browser.device import Device

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# axe passes over what is transparent, so the page is drawn while it looks.
VIOLATIONS = """async (only) => {
    const sheets = document.adoptedStyleSheets.splice(0);
    const { violations } = await axe.run({ resultTypes: ["violations"], ...only });
    document.adoptedStyleSheets = sheets;
    return violations.flatMap(
        ({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}"""
# A theme changes only colours, so the other rules need not run twice.
RULES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
TEXT_COLOURS = {"light": "rgb(39, 64, 58)", "dark": "rgb(246, 241, 222)"}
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

CRAMPED = """() => [
    ...[...document.querySelectorAll("#prompt")].filter(({ offsetWidth: wide }) => wide > 1 && wide < 100),
    ...[...document.querySelectorAll("html, dialog[open], #ending")].filter(
        (each) => each.scrollWidth > each.clientWidth + 1),
].map((each) => each.id || each.localName)"""


def cramped(device: Device) -> list[str]:
    """At each size, a prompt that is squeezed, and a page or a sheet that scrolls sideways."""
    page, usual, found = device.page, device.page.viewport_size, []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{each} at {width}x{height}" for each in page.evaluate(CRAMPED)]
    page.set_viewport_size(usual)
    return found


def spilt_labels(device: Device) -> list[str]:
    return list(device.page.evaluate(SPILT_LABELS))


def violations(device: Device) -> list[str]:
    """In either theme."""
    page, found = device.page, []
    page.evaluate(AXE.read_text("utf-8"))
    for theme, rules in RULES.items():
        page.emulate_media(color_scheme=theme)
        expect(page.locator("body")).to_have_css("color", TEXT_COLOURS[theme])
        found += [f"{theme} {each}" for each in page.evaluate(VIOLATIONS, rules)]
    page.emulate_media(color_scheme="light")
    return found
