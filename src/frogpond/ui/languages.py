"""The languages, and translating into one."""

from collections.abc import Iterable
from functools import cache
from importlib import resources

from frogpond import bots

DEFAULT = "en"
_LOCALE = resources.files(__package__) / "locale"


class Language:
    """One catalogue, read straight from its .po file, so that there is no compiled copy to go stale."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.direction = "ltr"
        self.messages: dict[str, str] = {}
        self.for_scripts: dict[str, str] = {}
        if code != DEFAULT:
            self._read()

    def gettext(self, text: str) -> str:
        return self.messages.get(text, text)

    def _read(self) -> None:
        from babel import Locale
        from babel.messages.pofile import read_po

        self.direction = Locale.parse(self.code).text_direction
        with (_LOCALE / f"{self.code}.po").open("rb") as file:
            catalogue = read_po(file)
        titles = set(bots.titles().values())
        for message in catalogue:
            if (
                message.id
                and isinstance(message.id, str)
                and isinstance(message.string, str)
                and message.string
            ):
                self.messages[message.id] = message.string
                if message.id in titles or any(path.endswith(".js") for path, _ in message.locations):
                    self.for_scripts[message.id] = message.string


@cache
def codes() -> tuple[str, ...]:
    translated = (file.name.removesuffix(".po") for file in _LOCALE.iterdir() if file.name.endswith(".po"))
    return (DEFAULT, *sorted(translated))


@cache
def names() -> dict[str, str]:
    """Each language's name for itself."""
    from babel import Locale

    return {code: (Locale.parse(code).get_display_name() or code).capitalize() for code in codes()}


@cache
def _language(code: str) -> Language:
    return Language(code)


def choose(wanted: Iterable[str]) -> Language:
    """The first of these that there is, or else English."""
    return _language(next((code for code in wanted if code in codes()), DEFAULT))
