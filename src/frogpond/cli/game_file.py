"""Reading a game's file, and choosing among its games."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from frogpond.cli.terminal.screen import Screen, printable
from frogpond.core.details import UNKNOWN, Details, Part, Read
from frogpond.core.errors import N_, FrogpondError, OptionError, quoted
from frogpond.game_files import MAX_FILE_BYTES, list_games, read_one

GameNumber = Annotated[
    int | None, typer.Option("--game", metavar="N", help="Which game to take from a file of several, from 1.")
]


def read_file(file: str) -> bytes:
    # One byte past the limit is enough to refuse a file, however large it is.
    enough = MAX_FILE_BYTES + 1
    # The repr keeps the name on one line, with no escape that a terminal would obey.
    name = repr(file)
    try:
        if file == "-":
            return sys.stdin.buffer.read(enough) if sys.stdin else b""
        if file and Path(file).is_dir():
            raise FrogpondError("file_is_folder", N_("{file} is a folder, not a record"), file=name)
        with open(file, "rb") as stream:  # noqa: PTH123  # Path would take an empty name for ".".
            return stream.read(enough)
    except FileNotFoundError as error:
        raise FrogpondError("file_missing", N_("there is no file {file}"), file=name) from error
    except OSError as error:
        raise FrogpondError(
            "file_unreadable", N_("cannot read {file}: {reason}"), file=name, reason=str(error.strerror)
        ) from error


def read_chosen(file: str, number: int | None, reader: Callable[[str], Read]) -> Read:
    """Of several games, a person at the terminal is asked which, and a program is told how to say."""
    data = read_file(file)
    try:
        return read_one(data, number, reader)
    except FrogpondError as error:
        if "games" not in error.params or number is not None:
            raise
        if file == "-" or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
            template = "{reason}, with --game N; `frogpond replay --list` shows them"
            raise FrogpondError(error.code, template, reason=error) from error
    return read_one(data, _ask(list_games(data)), reader)


def show_list(parts: list[Part], screen: Screen) -> None:
    for number, part in enumerate(parts, 1):
        players = " - ".join(name or UNKNOWN for name in part.details.players if any(part.details.players))
        words = (players, _result(part), occasion(part.details))
        screen.quote(f"{number:>{len(str(len(parts)))}}  {'  '.join(filter(None, words))}")


def occasion(details: Details) -> str:
    """When and where a game was played, on one line."""
    tags = details.tags
    numbered = (f"{name.lower()} {tags[name]}" for name in ("Round", "Board") if tags.get(name))
    return printable(
        ", ".join(filter(None, (details.date or tags.get("Date"), tags.get("Event"), *numbered)))
    )


def _result(part: Part) -> str:
    if part.winners is None:
        return "(damaged)" if part.damaged else "(no result)"
    names = dict(enumerate(part.details.players))
    winners = " and ".join(names.get(seat) or f"seat {seat}" for seat in part.winners)
    return f"({winners} won)" if winners else "(drawn)"


def _ask(parts: list[Part]) -> int:
    screen = Screen()
    show_list(parts, screen)
    while True:
        try:
            answer = screen.ask(f"Which game (1 to {len(parts)})? ")
        except EOFError as error:
            raise OptionError("game_number", "no game was chosen") from error
        if answer in map(str, range(1, len(parts) + 1)):
            return int(answer)
        screen.say(f"There is no game {quoted(answer)}.")
