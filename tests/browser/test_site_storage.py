"""The static site loses nothing: closed pages, two tabs, full or refused storage, and backups."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, bot
from tests.browser.players import labels
from tests.long_runs import short_or_long

pytestmark = pytest.mark.site_only

FORMAT_1 = Path(__file__).parents[1] / "static_site" / "format_1"
OPEN_DATABASE = """const result = (request) => new Promise((done) => {
        request.onsuccess = () => done(request.result);
    });
    const opening = indexedDB.open("frogpond", 1);"""
STORED_LOG = f"""async (id) => {{
    {OPEN_DATABASE}
    const log = (await result(opening)).transaction("log").objectStore("log");
    const entries = await result(log.getAll(IDBKeyRange.bound([id, 0], [id, Infinity])));
    return entries.map(([_kind, data]) => data.action);
}}"""
LOAD_DUMP = f"""async ({{ heads, log }}) => {{
    {OPEN_DATABASE}
    opening.onupgradeneeded = () => {{
        const stores = [opening.result.createObjectStore("heads", {{ keyPath: "id" }})];
        stores.push(opening.result.createObjectStore("log"));
        for (const head of heads) stores[0].put(head);
        for (const [key, entry] of log) stores[1].put(entry, key);
    }};
    (await result(opening)).close();
}}"""
# It plays without pause, and logs each action that the backend gives as done.
PLAY_ON = """async (id) => {
    const entry = document.querySelector("script[type=module]").src;
    const { backend } = await import(new URL("../backend/backend.js", entry));
    let table = await backend.look(id);
    (async () => {
        while (table.legal_actions.length) {
            const action = table.legal_actions.includes("take") ? "take" : table.legal_actions[0];
            table = await backend.act(id, action, table.version);
            console.info(`done ${table.version} ${action}`);
        }
    })();
    return table.version;
}"""


def stored_log(device, table):
    return device.page.evaluate(STORED_LOG, table)


@pytest.mark.long
def test_closing_the_page_at_any_moment_loses_no_action_that_was_shown_and_doubles_none(device):
    chance, table, log = random.Random(11), None, []
    device.page.goto(f"{device.url}blank")  # It reads the database, and starts no Python.
    for _ in range(short_or_long(4, 50)):
        tab, shown = device.new_tab(), {}
        tab.page.on("console", lambda line, shown=shown: note_done(shown, line.text))
        if table is None or tab.call("look", table)["outcome"]:
            options = {"seed": chance.randrange(1000), "row": 8}
            table, log = tab.create_table({"game": "frogiz", "seats": [HUMAN] * 4, "options": options}), []
        tab.visit(f"/t/{table}")
        tab.at_rest(len(log))
        with tab.page.expect_console_message(lambda line: line.text.startswith("done")):
            assert tab.page.evaluate(PLAY_ON, table) == len(log)
        tab.page.wait_for_timeout(chance.uniform(0, 40))
        tab.page.close()
        before, log = log, stored_log(device, table)
        assert log[: len(before)] == before
        assert {version: log[version - 1] for version in shown} == shown
    last = device.new_tab()
    assert last.call("look", table)["actions"] == len(log)


def note_done(shown, line):
    if line.startswith("done"):
        _, version, action = line.split()
        shown[int(version)] = action


def second_tab(device):
    tab = device.new_tab()
    tab.visit(device.address)
    tab.at_rest()
    return tab


def test_two_tabs_stay_in_step_when_both_act_at_once_when_a_bot_moves_and_when_one_deletes(device):
    device.sit_down("pifrog", [HUMAN, bot("level3")], setup="forward")
    other, table = second_tab(device), device.table_id
    act_on_signal = """async ([id, action, version]) => {
        const entry = document.querySelector("script[type=module]").src;
        const { backend } = await import(new URL("../backend/backend.js", entry));
        const signal = new BroadcastChannel("signal");
        window.result = new Promise((done) => { signal.onmessage = done; })
            .then(() => backend.act(id, action, version)).then(() => action, () => null);
    }"""
    winners = []
    for turn in range(4):
        legal = device.my_turn()["legal_actions"]
        for tab, action in zip((device, other), legal[-2:], strict=True):
            tab.page.evaluate(act_on_signal, [table, action, 2 * turn])
        device.page.evaluate("new BroadcastChannel('signal').postMessage(0)")
        (winner,) = filter(None, [tab.page.evaluate("result") for tab in (device, other)])
        winners.append(winner)
        for tab in (device, other):
            tab.at_rest(2 * turn + 2)
        assert labels(device) == labels(other)
    log = stored_log(device, table)
    assert (len(log), log[::2]) == (8, winners)
    other.call("leave", table)
    expect(device.page.locator("h2")).to_contain_text("There is no such table")


@pytest.mark.first_visit
def test_with_full_storage_play_goes_on_uncovered_and_is_stored_once_there_is_room(device):
    device.visit("/")
    device.fill_storage()
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    strip = device.page.locator(".unsaved")
    expect(strip).to_contain_text("games are not being saved")
    device.play("a1-a2 a7-a6")
    above, table = strip.bounding_box(), device.page.locator("body").bounding_box()
    assert above["y"] + above["height"] <= table["y"] < table["y"] + table["height"] <= 640
    assert stored_log(device, device.table_id) == []
    device.free_storage()
    expect(strip).to_have_count(0)
    assert stored_log(device, device.table_id) == ["a1-a2", "a7-a6"]


def test_with_the_database_refused_play_goes_on_and_leaving_asks_first(device):
    def refuse(route):
        script = "indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); };"
        route.fulfill(response=(answer := route.fetch()), body=script + answer.text())

    device.context.route("**/database.js", refuse)
    device.sit_down("frogiz", [HUMAN, HUMAN])
    expect(device.page.locator(".unsaved")).to_contain_text("games are not being saved")
    device.play("draw")
    device.press("Home")
    expect(device.page.locator(".saved")).to_have_count(1)
    with device.page.expect_event("dialog") as asked:
        device.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"


@pytest.mark.long
def test_a_refused_setting_is_told_and_stored_once_there_is_room(device):
    page = device.page
    device.visit("/")
    page.evaluate(
        """() => {
            const store = Storage.prototype.setItem;
            Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); };
            window.makeRoom = () => { Storage.prototype.setItem = store; };
        }"""
    )
    device.press("Mute")
    expect(page.locator(".unsaved")).to_contain_text("Settings and progress are not being saved")
    page.evaluate("makeRoom()")
    expect(page.locator(".unsaved")).to_have_count(0)
    assert page.evaluate("localStorage['frogpond:muted']") == "true"


@pytest.mark.long
def test_persistent_storage_is_asked_for_once_there_is_a_game_to_keep(device):
    device.context.add_init_script("navigator.storage.persist = async () => { window.asked = true; }")
    device.visit("/")
    assert not device.page.evaluate("window.asked")
    device.sit_down("frogiz", [HUMAN, HUMAN])
    assert device.page.evaluate("window.asked")


def test_a_backup_takes_games_and_progress_to_another_device(devices):
    old, new = devices(), devices()
    old.visit("/")
    old.press("Duck")
    old.page.get_by_label("Name").fill("Zoë")
    old.press("Done")
    old.visit("/new/frogiz/setup")
    old.press("Add a player")
    old.press("Play")
    old.arrives_at("/t/*")
    old.at_rest()
    old.play("draw")
    address, table = old.address, labels(old)
    for device, name in ((old, "Ours"), (new, "Theirs")):
        device.visit(f"/new/pifrog?pieces=6&variant={name}")
        device.press("Players and rules")
        device.arrives_at("/new/pifrog/setup")
    old.visit("/")
    with old.page.expect_download() as download:
        old.menu("Backup", "Save a backup")

    new.sit_down("pifrog", [HUMAN, HUMAN])
    new.visit("/")
    new.menu("Backup")
    new.page.locator("[type=file]").set_input_files(download.value.path())
    expect(new.page.locator("dialog")).to_contain_text("Games added: 1")
    new.press("Done")
    expect(new.page.locator(".saved")).to_have_count(2)
    new.visit(address)
    new.at_rest(1)
    assert labels(new) == table
    new.visit("/new/frogiz/setup")
    expect(new.page.locator(".seat-who strong")).to_contain_text(["Zoë", "Rabbit", "Fox"])
    new.visit("/new/pifrog/setup")
    expect(new.page.locator(".variant strong")).to_contain_text(["Ours", "Theirs"])


def test_a_database_of_format_1_opens_whole(device):
    device.page.goto(f"{device.url}blank")
    device.page.evaluate(LOAD_DUMP, json.loads((FORMAT_1 / "database.json").read_bytes()))
    tab, tables = device.new_tab(), json.loads((FORMAT_1 / "backup.json").read_bytes())["tables"]
    tab.visit("/")
    expect(tab.page.locator(".saved")).to_have_count(4)
    assert [tab.call("look", table["id"])["version"] for table in tables] == [
        len(table["log"]) for table in tables
    ]
