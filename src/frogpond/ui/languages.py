"""The languages, and translating into one."""

from collections.abc import Iterable
from functools import cache
from importlib import resources

DEFAULT = "en"
_LOCALE = resources.files(__package__) / "locale"


class Language:
    """One catalogue, read straight from its .po file, so that there is no compiled copy to go stale."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.direction = "ltr"
        self.messages: dict[str, str] = {}
        self.by_file: dict[str, dict[str, str]] = {}
        """The messages of each source file, by its path within the package."""
        if code != DEFAULT:
            self._read()

    def gettext(self, text: str) -> str:
        return self.messages.get(text, text)

    def used_in(self, paths: Iterable[str]) -> dict[str, str]:
        return {text: own for path in sorted(paths) for text, own in self.by_file.get(path, {}).items()}

    def _read(self) -> None:
        from babel import Locale
        from babel.messages.pofile import read_po

        self.direction = Locale.parse(self.code).text_direction
        with (_LOCALE / f"{self.code}.po").open("rb") as file:
            catalogue = read_po(file)
        for message in catalogue:
            if (
                message.id
                and isinstance(message.id, str)
                and isinstance(message.string, str)
                and message.string
            ):
                self.messages[message.id] = message.string
                for path, _ in message.locations:
                    self.by_file.setdefault(path, {})[message.id] = message.string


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
