"""Every catalogue is whole. `python -m scripts.messages` lists what is missing."""

import re
import string

import pytest

from frogpond import bots
from frogpond.ui import languages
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
def test_pages_are_sent_every_message_that_scripts_use(source, code):
    used = {text for text, files in source.items() if any(file.endswith(".js") for file in files)}
    assert languages.Language(code).for_scripts.keys() == used | set(bots.titles().values())
