"""Every catalogue is whole. `python -m scripts.messages` lists what is missing."""

import re
import string

import pytest

from frogpond import bots, games
from frogpond.ui import assets, languages, rendering
from frogpond.ui.pages import Page
from scripts import messages

TRANSLATED = ["de", "he", "it"]


@pytest.fixture(scope="module")
def source():
    return messages.extract()


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def test_the_languages_are_english_german_hebrew_and_italian():
    assert languages.codes() == ("en", *TRANSLATED)


def test_messages_are_found_in_every_kind_of_file(source):
    assert source["the game is over"] == {"core/errors.py"}
    assert "ui/games/pifrog/rules.html" in source["Frogs jump"]
    assert "ui/games/frogiz/scene/prompts.js" in source["Last turn!"]


def test_the_extractor_misses_no_call_in_a_script(source):
    for path in (messages.PACKAGE / "ui").rglob("*.js"):
        for text in re.findall(r'\b_\(\s*"([^"]+)"', path.read_text("utf-8")):
            assert path.relative_to(messages.PACKAGE).as_posix() in source.get(text, ()), text


@pytest.mark.parametrize("code", languages.codes()[1:])
def test_every_message_is_translated_with_its_placeholders(source, code):
    catalogue = messages.read(code)
    translated = {message.id: message.string for message in catalogue if message.id and message.string}
    assert [text for text in source if text not in translated] == []
    assert [text for text in translated if text not in source] == []
    assert [text for text in source if placeholders(text) != placeholders(translated[text])] == []


@pytest.mark.parametrize("code", languages.codes()[1:])
def test_every_page_is_sent_its_scripts_messages_and_the_first_pages_none_for_study(source, code):
    language = languages.Language(code)
    shared = rendering.shared_messages(language)
    assert shared.keys() >= set(bots.titles().values())
    assert not shared.keys() & {"Show why", "Opening explorer", "Pick a theme", "Try it"}
    # This one is imported only when a file is opened, so no page names it.
    late = {f"ui/{path}" for path in assets.modules("games/pifrog/analysis/tree_address.js")}
    assert {text for text, files in source.items() if files & late} <= shared.keys()
    place = rendering.Place("/", "/", "http")
    for screen, words in [("features/replay/replay", "Show why"), ("games/pifrog/puzzles/puzzle", "Fork")]:
        html = rendering.render(Page(None, games.find("pifrog"), screen), language, None, place)
        assert f'"{words}": "{language.gettext(words)}"' in html
