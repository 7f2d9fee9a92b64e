"""Playing without reading: lessons, voice, sound and languages."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, square
from tests.rules.helpers import deck

# Chromium has no voices of its own here. This stands in for a device's, and notes what is said and played.
LISTEN = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => VOICES, cancel() {},
    speak: ({ text, voice }) => text && heard.push(`${voice.name}: ${text}`),
} });
window.sounds = 0;
const start = AudioScheduledSourceNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { sounds++; start.apply(this, when); };
"""
REMOTE = '{name: "cloud", lang: "en-GB", localService: false, default: true}'
LOCAL = '{name: "device", lang: "en-US", localService: true}'


def listening(devices, *voices):
    device = devices()
    device.context.add_init_script(LISTEN.replace("VOICES", f"[{', '.join(voices)}]"))
    device.sit_down("frogiz", [HUMAN, HUMAN], row=3, decks=[deck("shoe can apple 7 7 7 2")])
    return device


@pytest.mark.parametrize(("game", "taps"), [("frogiz", 14), ("pifrog", 18)])
@pytest.mark.both_backends
@pytest.mark.long("on_site", "pifrog")
def test_the_lesson_is_offered_at_first_and_finished_by_following_the_hand(devices, game, taps):
    device = devices(has_touch=True, is_mobile=True)
    page = device.page
    device.visit("/")
    device.tap(f'.cover[href$="{game}"]')
    pointed = page.locator(":has(> .pointer):visible")
    device.arrives_at(f"/new/{game}")
    device.tap(pointed)
    device.arrives_at("/learn/*")
    for _ in range(taps):
        device.tap(pointed)
    expect(page.locator("#ending-title")).to_have_text("You can play now!")
    with page.expect_navigation():
        device.press("Play")
    expect(page.locator(".tile").first).to_be_visible()
    expect(page.locator("#invitation")).to_be_hidden()


def test_a_lesson_waits_through_a_wrong_tap(device):
    device.visit("/learn/pifrog")
    device.at_rest()
    device.tap(square("g7"))
    expect(device.page.locator(".complaint")).to_contain_text("Tap this pig")
    expect(device.page.locator(f"{square('d2')} .pointer")).to_be_visible()


def test_prompts_and_numbers_are_spoken_by_a_voice_on_the_device(devices):
    device = listening(devices, REMOTE, LOCAL)
    device.play("draw")
    assert device.page.evaluate("heard") == ["device: Duck: Draw a card.", "device: 2! Where does it go?"]


def test_a_voice_on_another_host_is_never_used(devices):
    device = listening(devices, REMOTE)
    device.play("draw place:2 discard")
    assert device.page.evaluate("heard") == []


def test_one_tap_mutes_voice_and_effects(devices):
    device = listening(devices, LOCAL)
    device.play("draw place:2 discard")
    assert device.page.evaluate("sounds") > 0
    device.press("Mute")
    device.page.evaluate("heard = []; sounds = 0")
    device.play("draw")
    device.tap(".draw-pile")
    expect(device.page.locator(".complaint")).to_be_visible()
    assert device.page.evaluate("[heard, sounds]") == [[], 0]


def test_each_device_at_a_table_has_its_own_language_and_the_board_does_not_flip(devices):
    german, hebrew = devices(locale="de-AT"), devices(locale="he-IL")
    german.sit_down("pifrog", [HUMAN, HUMAN], setup="forward")
    hebrew.visit(german.address)
    hebrew.at_rest()
    expect(german.page.locator("html")).to_have_attribute("lang", "de")
    expect(hebrew.page.locator("html")).to_have_attribute("dir", "rtl")
    for name in ("a1", "g7"):
        assert (
            hebrew.page.locator(square(name)).bounding_box()["x"]
            == (german.page.locator(square(name)).bounding_box()["x"])
        )
    german.tap(square("d7"))
    expect(german.page.locator(".complaint")).to_contain_text("Frosch")


def test_a_row_runs_left_to_right_in_hebrew_too(devices):
    device = devices(locale="he")
    device.sit_down("frogiz", [HUMAN, HUMAN], row=4)
    lefts = [slot.bounding_box()["x"] for slot in device.page.locator(".nearest .slot").all()]
    assert lefts == sorted(set(lefts))


@pytest.mark.both_backends
@pytest.mark.long("on_server")
def test_language_and_theme_can_be_switched_and_stay(devices):
    device = devices(locale="de")
    device.visit("/rules/frogiz")
    device.tap("#menu")
    with device.page.expect_navigation():
        device.tap('[value="it"]')
    device.ready()
    device.tap("#menu")
    device.tap('[value="dark"]')
    device.visit("/")
    expect(device.page.locator("html")).to_have_attribute("lang", "it")
    expect(device.page.locator("body")).to_have_css("background-color", "rgb(20, 48, 47)")


def test_the_manifest_gives_icons_for_the_home_screen(device):
    device.visit("/")
    manifest = device.context.request.get(device.page.locator("[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "standalone"
    for icon, size in zip(manifest["icons"], (192, 512), strict=True):
        picture = device.context.request.get(icon["src"]).body()
        assert int.from_bytes(picture[16:20], "big") == size
