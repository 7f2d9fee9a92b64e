"""What differs on iPhones and iPads, with Chromium made to differ in the same way."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, bot

HOME_SCREEN_APP = "navigator.standalone = true;"
SHARING = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    window.shared = { name: file.name, text: await file.text() };
};"""
SAFARI_15 = """
delete AbortSignal.timeout;
delete AbortSignal.any;
const supports = CSS.supports;
CSS.supports = (...test) => !test.join().includes("container") && supports(...test);"""
# Safari on an iPad calls itself a Mac. This also notes which of Pyodide's two wasm-gc modules are used.
WORKER_ON_A_MAC = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.risky = [];
function note(module) {
    const names = WebAssembly.Module.exports(module).map(({ name }) => name);
    risky.push(...names.filter((name) => ["trampoline_call", "JsvError_Check"].includes(name)));
    return module;
}
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(bytes).then(note);
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
"""
SIZES = """() => [".nearest .slot", ".draw-pile"].map((each) => document.querySelector(each).offsetWidth)"""


def downloads_of(device):
    downloads = []
    device.page.on("download", lambda download: downloads.append(download))
    return downloads


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_a_home_screen_app_shares_a_file_and_never_downloads_it(device, backend):
    device.context.add_init_script(HOME_SCREEN_APP + SHARING)
    downloads = downloads_of(device)
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    device.menu(*(["Save the record"] if backend == "server" else ["Settings", "Backup", "Save a backup"]))
    device.press("Save or send the file")
    shared = device.page.wait_for_function("() => window.shared").json_value()
    assert shared["name"].endswith(".json")
    assert "pifrog" in json.dumps(json.loads(shared["text"]))
    assert downloads == []


def test_a_home_screen_app_that_cannot_share_shows_the_text_to_copy(device):
    device.context.add_init_script(HOME_SCREEN_APP + "navigator.canShare = undefined;")
    downloads = downloads_of(device)
    device.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    device.menu("Save the record")
    assert json.loads(device.page.get_by_label("Copy this text").input_value())["game"] == "pifrog"
    assert downloads == []


@pytest.mark.site_only
@pytest.mark.parametrize(("touch_points", "risky_modules"), [(5, 0), (0, 2)], ids=["iPad", "Mac"])
@pytest.mark.long("Mac")
def test_python_starts_on_an_ipad_without_what_has_crashed_there(devices, touch_points, risky_modules):
    device = devices()
    device.context.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    device.context.route(
        "**/python_worker.js",
        lambda route: route.fulfill(
            body=WORKER_ON_A_MAC + route.fetch().text(), content_type="text/javascript"
        ),
    )
    device.sit_down("frogiz", [HUMAN, HUMAN])
    device.play("draw")
    (worker,) = (each for each in device.page.workers if "python_worker" in each.url)
    assert len(worker.evaluate("risky")) == risky_modules


def test_a_long_press_selects_nothing_and_opens_no_menu_except_in_a_field(devices):
    device = devices(has_touch=True, is_mobile=True)
    device.visit("/")
    device.tap("#open")
    for selector, copyable in [("h1", False), (".cover", False), ("dialog h2", False), ("textarea", True)]:
        element = device.page.locator(selector).first
        opens_menu = element.evaluate(
            """(element) => element.dispatchEvent(
                new PointerEvent("contextmenu", { pointerType: "touch", bubbles: true, cancelable: true }))"""
        )
        assert opens_menu == copyable, selector
        expect(element).to_have_css("user-select", "text" if copyable else "none")


def without_container_queries(route):
    answer = route.fetch()
    unknown = re.sub(r"container-type|@container|(?<=\d)cq[wh]", r"\g<0>-unknown", answer.text())
    route.fulfill(body=unknown, content_type="text/css")


def test_frogiz_has_the_same_cards_and_plays_without_container_queries(devices):
    new, old = devices((640, 360)), devices((640, 360))
    old.context.add_init_script(SAFARI_15)
    old.page.route("**/*.css", without_container_queries)
    for device in (new, old):
        device.sit_down("frogiz", [HUMAN, bot("greedy")], seed=11)
        device.play("draw")
    expect(old.page.locator(".piles")).to_have_css("container-type", "normal")
    assert old.page.evaluate(SIZES) == pytest.approx(new.page.evaluate(SIZES), abs=1)


def test_a_browser_that_is_too_old_is_told_so_and_shown_nothing_else(device):
    device.context.add_init_script("delete window.HTMLDialogElement")
    device.page.goto("/")
    expect(device.page.locator("body > :visible")).to_have_text([re.compile("It needs iOS or Safari 15.4")])


def on_ios(device, as_app):
    device.context.add_init_script(
        f"navigator.standalone = {json.dumps(as_app)};"
        "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"
    )
    return device


def test_only_ios_is_offered_the_home_screen_and_from_the_first_visit_until_it_declines(devices):
    elsewhere, safari = devices(), on_ios(devices(), as_app=False)
    elsewhere.visit("/")
    expect(elsewhere.page.get_by_text("Home Screen")).to_have_count(0)
    safari.visit("/")
    safari.press("Add to Home Screen")
    expect(safari.page.locator("dialog li")).to_have_count(2)
    expect(safari.page.get_by_text("Save a backup")).to_have_count(0)
    safari.press("Close")
    safari.press("No, thanks")
    safari.reload()
    expect(safari.page.get_by_text("Home Screen")).to_have_count(0)
    safari.menu("Add to Home Screen")


@pytest.mark.both_backends
@pytest.mark.long("on_site")
def test_an_adult_is_led_to_take_progress_from_safari_to_the_app(devices, backend, tmp_path):
    safari, app = on_ios(devices(), as_app=False), on_ios(devices(), as_app=True)
    safari.visit("/")
    safari.tap(".player-face")
    safari.page.get_by_label("Name").fill("Mia")
    safari.press("Done")
    safari.sit_down("frogiz", [HUMAN, HUMAN])
    safari.visit("/")
    safari.press("Add to Home Screen")
    with safari.page.expect_download() as saved:
        safari.press("Save a backup")
    saved.value.save_as(tmp_path / "backup.json")

    app.context.add_cookies(safari.context.cookies())  # iOS copies nothing else.
    app.visit("/")
    app.press("Bring them from Safari")
    app.page.locator("[type=file]").set_input_files(tmp_path / "backup.json")
    app.press("Done")
    expect(app.page.get_by_role("button", name="Mia", exact=False).first).to_be_visible()
    expect(app.page.locator(".saved")).to_have_count(1)
    expect(app.page.get_by_text("Have you played in Safari")).to_have_count(0)
