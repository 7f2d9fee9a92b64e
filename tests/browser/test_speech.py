"""Speech, against stand-ins for what Safari and Firefox are documented to do."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN

# As on iOS 15: it is silent until it has been asked to speak inside a tap, and has no `voiceschanged`.
SYNTHESIS = """
window.heard = [];
let unlocked = false;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => window.voices,
    cancel() {},
    speak({ text, voice }) {
        unlocked ||= window.event?.type === "click" && window.event.isTrusted;
        if (unlocked && text) heard.push([voice.name, text]);
    },
} });
"""


def apple(name, lang, uri):
    return {"name": name, "lang": lang, "voiceURI": f"com.apple.{uri}", "localService": True, "default": True}


def android(lang):
    return {"name": lang, "lang": lang, "voiceURI": f"moz-tts:android:{lang}", "localService": True}


JOKES = [
    apple("Albert", "en-US", "speech.synthesis.voice.Albert"),
    apple("Schlechte Neuigkeiten", "en-US", "speech.synthesis.voice.BadNews"),
    apple("Wobble", "en-US", "speech.synthesis.voice.Deranged"),
    apple("Oma", "de-DE", "eloquence.de-DE.Grandma"),
]
SAFARI = [
    *JOKES,
    apple("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
    apple("Samantha", "en-US", "voice.compact.en-US.Samantha"),
    apple("Anna", "de-DE", "voice.compact.de-DE.Anna"),
]
FIREFOX = [android(lang) for lang in ("", "hin-IND", "eng-US-f000", "deu-DEU-f00", "ita-ITA", "heb-ISR")]


def after_a_first_tap(devices, voices, locale="en-US"):
    device = devices(locale=locale, has_touch=True)
    device.context.add_init_script(f"window.voices = {json.dumps(voices)}; {SYNTHESIS}")
    device.page.clock.install()
    device.sit_down("frogiz", [HUMAN, HUMAN])
    device.play("draw")
    return device


@pytest.mark.parametrize(
    ("voices", "locale", "name"),
    [
        (SAFARI, "en-US", "Samantha"),
        (SAFARI, "en-GB", "Daniel"),
        (SAFARI, "de-DE", "Anna"),
        (FIREFOX, "en-US", "eng-US-f000"),
        (FIREFOX, "de-DE", "deu-DEU-f00"),
        (FIREFOX, "he-IL", "heb-ISR"),
        ([android("iw_IL")], "he-IL", "iw_IL"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.long("Daniel", "Anna", "eng-US", "heb-ISR")
def test_the_prompt_after_the_first_tap_is_heard_in_a_plain_voice_of_its_language(
    devices, voices, locale, name
):
    page = after_a_first_tap(devices, voices, locale).page
    assert page.evaluate("heard") == [[name, page.locator("#prompt").text_content()]]


def test_a_joke_voice_is_not_used_even_when_there_is_no_other(devices):
    assert after_a_first_tap(devices, JOKES).page.evaluate("heard") == []


@pytest.mark.parametrize("muted", [False, True])
def test_voices_that_arrive_late_say_the_latest_prompt_unless_it_was_hushed(devices, muted):
    device = after_a_first_tap(devices, [])
    if muted:
        device.press("Mute")
        device.press("Mute")
    device.page.evaluate("(late) => { voices = late; }", SAFARI)
    device.page.clock.run_for(1000)
    prompt = device.page.locator("#prompt").text_content()
    assert device.page.evaluate("heard") == ([] if muted else [["Samantha", prompt]])


def test_whatever_offers_speech_says_when_there_is_no_voice_until_one_arrives(device):
    device.context.add_init_script(f"window.voices = {json.dumps([android('deu-DEU')])}; {SYNTHESIS}")
    no_voice = device.page.get_by_text("This device has no voice for this language")
    device.visit("/learn/frogiz")
    device.press("Say it again")
    expect(no_voice).to_be_visible()
    device.visit("/")
    device.menu()
    expect(no_voice).to_be_visible()
    device.page.evaluate("(late) => { voices = late; }", SAFARI)
    expect(no_voice).to_be_hidden()


def test_each_side_hears_its_own_targets_once(devices):
    device = devices(has_touch=True)
    device.context.add_init_script(f"window.voices = {json.dumps(SAFARI)}; {SYNTHESIS}")
    device.sit_down(
        "pifrog",
        [HUMAN | {"animal": "duck"}, HUMAN | {"animal": "rabbit"}],
        captures_to_win=[4, 1],
        home_to_win=[1, 2],
    )
    for version in (7, 14):
        device.press("Ready")
        device.at_rest(version)
    device.play("d1-d2 d7-d6")
    assert [text for _, text in device.page.evaluate("heard") if "Tap one" in text] == [
        "Duck: Tap one of your pigs. Capture 4 pieces to win. Or bring one piece to the other side's home.",
        "Rabbit: Tap one of your frogs. Capture one piece to win. "
        "Or bring 2 pieces to the other side's home.",
        "Duck: Tap one of your pigs.",
    ]
