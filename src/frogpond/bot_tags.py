"""How a saved game says which of its players were bots.

A name is only a label, so the tag `Bot1`, `Bot2`, ... holds the bot in that seat. A file with no such tag,
typed by hand or saved by an earlier release, names a bot by what it is called in commands, such as `level3`.
So a person of that name gets the tag too, with PGN's sign for "does not apply".
"""

import re
from collections.abc import Mapping, Sequence

from frogpond import bots, games
from frogpond.core.details import Details

_NO_BOT = "-"
_TAG = re.compile(r"Bot[1-9]")


def read(details: Details) -> tuple[str, ...]:
    """By seat: the bot that played it, or "" for a person."""
    marks = (details.tags.get(f"Bot{seat}", _bot_named(name)) for seat, name in enumerate(details.players, 1))
    return tuple("" if mark == _NO_BOT else mark for mark in marks)


def write(tags: Mapping[str, str], names: Sequence[str], seated: Sequence[str]) -> dict[str, str]:
    """The tags, with those for these players in place of any earlier ones. `seated` is as `read` gives it."""
    marks = {
        f"Bot{seat}": bot or _NO_BOT
        for seat, (name, bot) in enumerate(zip(names, seated, strict=True), 1)
        if bot or _bot_named(name)
    }
    return {name: text for name, text in tags.items() if not _TAG.fullmatch(name)} | marks


def name_of(bot: str, stands_in_for: str = "") -> str:
    """What a file calls a bot, which may have played for a person."""
    title = bots.titles().get(bot, bot)
    return f"{title} for {stands_in_for}" if stands_in_for else title


def stood_in_for(name: str, bot: str) -> str:
    """The person in a name that `name_of` gave this bot, or ""."""
    prefix = f"{name_of(bot)} for "
    return name.removeprefix(prefix) if name.startswith(prefix) else ""


def _bot_named(name: str) -> str:
    return name if any(name in bots.names(game) for game in games.GAMES) else ""
