"""The players, games, files and links that release 052db6a left in a browser open whole."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.browser.players import play_out_unseen
from tests.browser.site_device import SiteDevice
from tests.browser.test_players import rows_of, seated
from tests.browser.test_site_storage import LOAD_DUMP
from tests.releases.release import SECOND
from tests.static_site.host import StaticHost

FILES = SECOND / "browser"
SHOWN, STORED, DATABASE = (
    json.loads((FILES / f"{name}.json").read_bytes()) for name in ("shown", "storage", "database")
)
# That release counted a slip beside a glowing slot as a miss.
NOA = SHOWN["reports"]["נועה"] | {"Missed": [0] * 8, "After the glow": [1] + [0] * 7}
REPORTS = SHOWN["reports"] | {"נועה": NOA}


@pytest.fixture
def device(site_folder):
    with chromium() as browser, StaticHost(site_folder) as host:
        device = SiteDevice(browser, host.url)
        yield device
        device.close()


def with_storage(device):
    device.page.goto(f"{device.url}blank")
    device.page.evaluate(LOAD_DUMP, DATABASE)
    device.page.evaluate("(items) => Object.assign(localStorage, items)", STORED["localStorage"])
    device.context.add_cookies([{"name": "theme", "value": STORED["cookies"]["theme"], "url": device.url}])
    device.page.goto(device.url)
    device.ready()
    expect(device.page.locator("html")).to_have_attribute("data-theme", "dark")


def with_backup(device):
    device.visit("/grown-ups")
    for name, answers in [("backup.json", []), ("mia.json", ["Yes, join them"])]:
        device.page.locator("#tools [type=file]").set_input_files(FILES / name)
        for answer in [*answers, "Done"]:
            device.press(answer)
        expect(device.page.locator(".report")).to_have_count(3)


@pytest.mark.parametrize("bring", [with_storage, with_backup])
def test_everything_is_as_it_was_and_an_unfinished_game_counts_for_those_who_sit_there(device, bring):
    page = device.page
    bring(device)
    device.visit("/grown-ups")
    assert {name: rows_of(device, name) for name in REPORTS} == REPORTS
    mia = page.get_by_role("region", name="Mia")
    expect(mia.locator("p")).to_have_text(SHOWN["mia"])
    expect(mia.locator("[value=things]")).to_be_checked()
    device.visit("/new/frogiz/setup")
    assert seated(device) == ["Mia", "נועה", "Turtle"]
    assert [row.locator("svg").count() for row in page.locator(".mini-row").all()] == [8, 7, 8]
    device.visit("/new/pifrog")
    expect(page.locator("#differences")).to_contain_text("Zoë's six")
    device.visit("/")
    expect(page.locator(".saved")).to_have_count(3)
    for head in DATABASE["heads"]:
        assert device.call("look", head["id"])["version"] == head["version"]

    for address in [f"/t/{head['id']}" for head in DATABASE["heads"]] + [f"/t/{SHOWN['unfinished']}"]:
        device.visit(address)
        device.at_rest()
    play_out_unseen(device)
    page.locator("#ending").wait_for()
    device.visit("/grown-ups")
    finished = [[rows_of(device, name)[game][0] for game in ("Frogiz", "PiFroG")] for name in REPORTS]
    assert finished == [[2, 1], [2, 0], [0, 0]]

    device.visit(SHOWN["variant"])
    expect(page.locator("#offered h2")).to_have_text("Zoë's six")
    expect(page.locator("#offered").get_by_role("row", name="Pieces 6 7")).to_be_visible()
    device.visit(SHOWN["tree"])
    device.press("Moves and variations")
    expect(page.locator(".move-tree > .move")).to_have_text(["1. d1-d2", "d7-d6", "2. d2-d3"])
    expect(page.locator(".variation")).to_contain_text("שלום & 100%")
