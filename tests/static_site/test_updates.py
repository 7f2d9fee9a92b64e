"""A new version of the static site arrives whole, and takes over between games."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, bot
from tests.browser.players import labels
from tests.static_site.host import SUB_PATH
from tests.static_site.installed import CHANGED_FILE, InstalledDevice, edition_of, publish_new_version

# Long enough for a waiting version to take over, if it were going to.
A_MOMENT_MS = 1500


def stays_on(device, edition):
    device.call("list")  # The page takes no update until Python has started.
    device.page.wait_for_timeout(A_MOMENT_MS)
    device.runs(edition)
    assert device.has_update()


def test_an_update_waits_for_the_home_screen_and_keeps_the_game(device, host, folder):
    old = edition_of(folder)
    device.install()
    device.sit_down("pifrog", [HUMAN, bot("level2")], setup="forward")
    table = device.address
    new = publish_new_version(folder)
    host.requests.clear()
    device.fetch_update()
    fetched = {path.partition(f"{new}/")[2] for path in host.requests}
    assert {path for path in fetched if not path.startswith("pages/")} == {"", CHANGED_FILE}

    device.play("d1-d2")
    device.my_turn()
    device.reload()
    device.come_to_front()
    stays_on(device, old)
    device.at_rest()
    before = labels(device)

    device.go_home()
    device.runs(new)
    assert device.page.evaluate("isNew")
    loaded = device.page.evaluate("performance.getEntries().map(({ name }) => name).join()")
    assert new in loaded
    assert old not in loaded
    device.visit(table)
    device.at_rest()
    assert labels(device) == before
    device.until(lambda: device.stored_editions() == [new])


@pytest.mark.long
def test_a_half_published_update_leaves_the_old_version_whole_and_is_tried_again(device, folder):
    old = edition_of(folder)
    device.install("/rules/frogiz")
    new = publish_new_version(folder)
    script = folder / new / CHANGED_FILE
    whole = script.read_bytes()
    script.unlink()
    assert device.try_update() == "redundant"
    script.write_text("<h1>Sorry, we could not find that</h1>")
    assert device.try_update() == "redundant"

    device.reload()
    device.runs(old)
    device.sit_down("frogiz", [HUMAN, HUMAN])
    device.play("draw")

    script.write_bytes(whole)
    device.fetch_update()
    device.go_home()
    device.runs(new)
    assert device.page.evaluate("isNew")


@pytest.mark.long
def test_an_update_waits_while_another_tab_uses_the_old_version(device, folder):
    old = edition_of(folder)
    device.install()
    other = device.new_tab()
    other.visit("/rules/pifrog")
    new = publish_new_version(folder)
    device.fetch_update()
    device.come_to_front()
    stays_on(device, old)
    other.visit("/new/frogiz")
    other.runs(old)

    other.page.close()
    device.page.wait_for_timeout(A_MOMENT_MS)
    device.come_to_front()
    device.runs(new)


@pytest.mark.long
def test_an_update_waits_while_a_game_is_only_in_memory(device, folder):
    old = edition_of(folder)
    device.install("/rules/frogiz")
    new = publish_new_version(folder)
    device.fetch_update()
    device.page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw new Error('full'); }; }")
    device.sit_down("frogiz", [HUMAN, HUMAN])
    expect(device.page.locator(".unsaved")).to_be_visible()
    device.visit("/")
    stays_on(device, old)
    assert new in device.stored_editions()


@pytest.fixture
def unstored(browser, host):
    """A device with no service worker, as over plain HTTP."""
    device = InstalledDevice(browser, f"http://pond.test:{host.port}{SUB_PATH}")
    yield device
    device.close()


def test_a_page_with_no_service_worker_plays_and_reloads_when_its_files_are_gone(unstored, folder):
    unstored.sit_down("frogiz", [HUMAN, HUMAN])
    unstored.play("draw")
    assert unstored.page.evaluate("'serviceWorker' in navigator") is False
    unstored.visit("/")
    unstored.call("list")
    new = publish_new_version(folder)
    unstored.tap('.cover[href$="frogiz"]')
    unstored.runs(new)


def test_a_frame_from_the_http_cache_whose_files_are_gone_reloads(unstored, host, folder):
    old = edition_of(folder)
    os.utime(folder / "index.html", (1e9, 1e9))  # Browsers keep an old file for long without asking.
    unstored.page.goto(f"{unstored.url}elsewhere")
    unstored.page.evaluate("fetch('./').then((response) => response.text())")
    new = publish_new_version(folder)
    unstored.page.goto(unstored.url, wait_until="commit")
    unstored.runs(new)
    assert any(old in path for path in host.requests)


def test_a_missing_file_with_no_newer_version_gets_a_message_and_no_reload(unstored, host, folder):
    (folder / edition_of(folder) / "start/worker.js").unlink()
    unstored.page.goto(unstored.url)
    expect(unstored.page.locator("#not-loaded")).to_contain_text("could not be loaded")
    expect(unstored.page.locator("#not-loaded")).to_be_visible()
    assert sum(path.endswith("too_old.js") for path in host.requests) == 1
