"""What a saved game says beside its actions: who played, when, and on what occasion."""

import datetime
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Self, TypeVar

from frogpond.core.errors import FrogpondError
from frogpond.core.state import Json

Read = TypeVar("Read")

UNKNOWN = "?"  # As PGN writes it.
SURROGATE = re.compile("[\ud800-\udfff]")

_DAY = re.compile(r"([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})")
_LEADING_TAGS = ("Event", "Site", "Date", "Round", "Board")


@dataclass(frozen=True, slots=True)
class Details:
    players: tuple[str, ...] = ()
    """By seat, with "" for someone unknown."""
    date: str = ""
    """Like 2026-12-29. A date in any other form could be misread, so it stays text, among the `tags`."""
    tags: Mapping[str, str] = field(default_factory=dict)

    def to_json(self) -> Json:
        """A record's further fields."""
        fields = {"players": any(self.players) and list(self.players), "date": self.date, "tags": self.tags}
        return {name: value for name, value in fields.items() if value}

    @classmethod
    def from_json(cls, record: Json) -> Self:
        """Records have always been free to hold other fields, so one of another shape is not an error."""
        players, date, tags = (record.get(name) for name in ("players", "date", "tags"))
        if not (isinstance(players, list) and all(isinstance(name, str) for name in players)):
            players = []
        given = (tags if isinstance(tags, dict) else {}) | ({"Date": date} if isinstance(date, str) else {})
        texts = {_sound(name): _sound(text) for name, text in given.items() if isinstance(text, str)}
        return cls._dated(tuple(map(_sound, players)), texts)

    def to_tags(self, sides: Sequence[str]) -> dict[str, str]:
        """In PGN's order, with the players under the names of their sides."""
        tags = {**self.tags, "Date": self.date.replace("-", ".")} if self.date else self.tags
        leading = {name: tags[name] for name in _LEADING_TAGS if name in tags}
        players = {side: name or UNKNOWN for side, name in zip(sides, self.players, strict=False)}
        return {**leading, **players, **tags, **players}

    @classmethod
    def from_tags(cls, tags: Mapping[str, str], sides: Sequence[str]) -> Self:
        names = (tags.get(side, "") for side in sides)
        others = {name: text for name, text in tags.items() if name not in sides}
        return cls._dated(tuple("" if name == UNKNOWN else name for name in names), others)

    @classmethod
    def _dated(cls, players: tuple[str, ...], tags: dict[str, str]) -> Self:
        date = ""
        if day := _DAY.fullmatch(tags.get("Date", "").strip()):
            with suppress(ValueError):
                date = datetime.date(int(day[1]), int(day[2]), int(day[3])).isoformat()
                del tags["Date"]
        return cls(players, date, tags)


class Part(NamedTuple):
    """One game of a file, found but not yet played."""

    text: str
    line: int
    """The line of the file on which it begins, from 1."""
    details: Details
    winners: tuple[int, ...] | None
    """As the file claims. None if it gives no result."""
    damaged: bool = False
    """Whether not even its details can be read."""
    borrowed: tuple[int, ...] = ()
    """The earlier lines of the file, such as its rules, that were copied to the top of `text`."""

    def read_by(self, reader: Callable[[str], Read]) -> Read:
        """An error counts its lines from the top of the file."""
        try:
            return reader(self.text)
        except FrogpondError as error:
            raise self._in_the_file(error) from error.__cause__

    def _in_the_file(self, error: FrogpondError) -> FrogpondError:
        params = {
            name: self._in_the_file(value) if isinstance(value, FrogpondError) else value
            for name, value in error.params.items()
        }
        if isinstance(line := params.get("line"), int):
            own = line - len(self.borrowed)
            params["line"] = self.line + own - 1 if own > 0 else self.borrowed[line - 1]
        return type(error)(error.code, error.template, **params)


def _sound(text: str) -> str:
    """JSON can hold half of a character, which no file or answer can."""
    return SURROGATE.sub("\ufffd", text)
