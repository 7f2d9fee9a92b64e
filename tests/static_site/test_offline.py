"""After one visit, the static site needs no network."""

import shutil

import pytest
from playwright.sync_api import expect

from frogpond.pifrog.coach.puzzles import collection
from tests.browser.device import HUMAN, bot, taps_for
from tests.browser.players import play_on
from tests.rules.helpers import deck
from tests.static_site.host import StaticHost
from tests.static_site.installed import (
    EDITION_CACHES,
    InstalledDevice,
    Profile,
    edition_of,
    publish_new_version,
)


def check_manifest(device):
    """It makes an app of the site's own folder."""
    report = device.devtools.send("Page.getAppManifest")
    manifest = report["manifest"]
    assert report["errors"] == []
    assert (manifest["startUrl"], manifest["scope"]) == (device.url, device.url)
    assert manifest["display"] == "kStandalone"
    widths = device.page.evaluate(
        """(icons) => Promise.all(icons.map(async ({ url }) =>
            (await createImageBitmap(await (await fetch(url)).blob())).width))""",
        manifest["icons"],
    )
    assert widths == [192, 512]


def test_after_one_visit_everything_plays_with_the_browser_restarted_and_the_host_gone(
    browser, site_folder, tmp_path
):
    profile = Profile(browser, tmp_path / "profile")
    with StaticHost(site_folder) as host:
        device = InstalledDevice(profile, host.url)
        device.install("/rules/frogiz")
        device.close()
    assert sum(path.endswith("pyodide.asm.wasm") for path in host.requests) == 1

    device = InstalledDevice(profile, host.url)
    page = device.page
    page.goto(f"{host.url}?utm_source=a-friend#/learn/frogiz")
    device.at_rest()
    device.play("draw")
    expect(page.locator(".slot > .pointer")).to_be_visible()

    device.sit_down("frogiz", [HUMAN, bot("greedy")], row=1, decks=[deck("can 7 1 8")])
    assert play_on(device)["outcome"]

    device.sit_down("pifrog", [HUMAN, bot("level2")], setup="forward", quiet_limit=4)
    assert play_on(device)["outcome"]
    device.press("Review")
    expect(page.locator(".graph")).to_be_visible()
    expect(page.locator("progress")).to_be_hidden()

    puzzle = next(each for each in collection().values() if each.moves == 1)
    device.visit(f"/puzzles/{puzzle.id}")
    device.at_rest()
    for selector in taps_for(puzzle.solution[0]):
        device.tap(selector)
    expect(page.locator("#prompt")).to_have_text("Solved!")

    device.visit("/")
    device.press("Open a game")
    page.locator("textarea").fill("1. d1-d2 d7-d6")
    device.tap("dialog .go")
    device.arrives_at("/t/*")

    page.evaluate("document.cookie = 'language=he; path=/'")
    page.goto(f"{host.url}index.html")
    device.ready()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    check_manifest(device)
    device.close()


@pytest.mark.long
def test_the_first_visit_stores_the_site_after_python_and_goes_on_with_the_host_gone(browser, site_folder):
    with StaticHost(site_folder) as host:
        device = InstalledDevice(browser, host.url)
        device.install()
    names = [path.rpartition("/")[2] for path in host.requests]
    assert {"pyodide.asm.wasm", "frogpond.zip"} < set(names[: names.index("service_worker.js")])
    device.sit_down("pifrog", [bot("level2"), HUMAN], setup="forward")
    assert device.my_turn()["legal_actions"]
    device.close()


@pytest.mark.long
def test_a_first_install_that_failed_is_tried_again(device, host, folder):
    weights = folder / edition_of(folder) / "engine/weights.bin"
    aside = weights.rename(folder / "aside")
    device.visit("/")
    device.until(lambda: sum(path.endswith("weights.bin") for path in host.requests) >= 2)
    device.until(lambda: device.page.evaluate("navigator.serviceWorker.getRegistration().then((it) => !it)"))
    aside.rename(weights)
    device.come_to_front()
    device.install()


@pytest.mark.long
def test_the_hosts_other_files_are_left_alone(device, host, folder):
    (folder / "about.html").write_text("<h1>About us</h1>")
    device.install()
    device.page.goto(f"{host.url}about.html")
    expect(device.page.locator("h1")).to_have_text("About us")
    assert device.page.goto(f"{host.url}nothing/").status == 404


@pytest.mark.long
def test_two_sites_on_one_origin_keep_their_own_files(browser, site_folder, tmp_path):
    for name in ("one", "two"):
        shutil.copytree(site_folder, tmp_path / name)
    with StaticHost(tmp_path) as host:
        one = InstalledDevice(browser, host.url)
        two = one.new_tab()
        one.url, two.url = f"{host.url}one/", f"{host.url}two/"
        one.install()
        two.install("/rules/frogiz")
        new = publish_new_version(tmp_path / "two")
        two.fetch_update()
        two.go_home()
        two.runs(new)
        two.until(lambda: two.stored_editions() == [edition_of(site_folder), new])
    one.reload()
    one.runs(edition_of(site_folder))
    one.close()


@pytest.mark.long
def test_files_that_another_site_deleted_are_stored_again(device, folder):
    device.install()
    count = f"async () => (await (await caches.open((await {EDITION_CACHES})[0] ?? '')).keys()).length"
    whole = device.page.evaluate(count)
    device.page.evaluate(f"{EDITION_CACHES}.then(([name]) => caches.delete(name))")
    device.reload()
    device.until(device.stored_editions)
    device.until(lambda: device.page.evaluate(count) == whole > 100)
