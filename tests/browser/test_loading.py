"""What a page downloads."""

import pytest

from frogpond.pifrog.coach.puzzles import collection
from tests.browser.device import HUMAN

LATE_MODULES = """() => {
    const named = [...document.querySelectorAll("[rel=modulepreload], script[src]")];
    const early = new Set(named.map(({ href, src }) => href ?? src));
    const modules = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"));
    return modules.map(({ name }) => name).filter((name) => !early.has(name));
}"""
BYTES_SENT = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .reduce((sum, { transferSize }) => sum + transferSize, 0)"""


def test_every_page_names_all_its_modules_so_that_none_is_found_late(device):
    addresses = [
        "/",
        "/t/nothing",
        "/analysis",
        "/new/pifrog/variant",
        "/puzzles",
        "/pond",
        "/grown-ups",
        "/challenges/pifrog/step",
        "/new/frogiz/gathering",
        f"/puzzles/{next(iter(collection()))}",
    ]
    for game in ("frogiz", "pifrog"):
        device.sit_down(game, [HUMAN, HUMAN])
        device.play_unseen("any")
        addresses += [device.address, f"{device.address}/replay"]
        addresses += [f"/new/{game}", f"/new/{game}/setup", f"/rules/{game}", f"/learn/{game}"]
        device.menu("Resign", "Duck resigns")
        device.page.locator("#ending").wait_for()
    for address in addresses:
        device.visit(address)
        assert device.page.evaluate(LATE_MODULES) == [], address


def test_a_module_that_is_found_late_would_be_noticed(device):
    device.visit("/")
    device.page.evaluate(
        "import(new URL('../games/frogiz/game.js', document.querySelector('script[src]').src))"
    )
    assert "game.js" in [name.rpartition("/")[2] for name in device.page.evaluate(LATE_MODULES)]


@pytest.mark.first_visit
def test_a_first_visit_to_the_home_page_takes_under_150_kb(devices):
    device = devices(locale="he")  # Its messages take the most bytes.
    device.visit("/")
    device.page.wait_for_load_state("networkidle")
    assert 20_000 < device.page.evaluate(BYTES_SENT) < 150_000
