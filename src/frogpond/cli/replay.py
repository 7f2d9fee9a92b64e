"""`frogpond replay`: check a record or a typed move list, and show its game."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from frogpond import games, records
from frogpond.cli import wording
from frogpond.core.errors import N_, FrogpondError
from frogpond.core.state import AnyState
from frogpond.game_files import read_game


def replay(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A record or a typed PiFroG move list; - reads standard input."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print a summary for programs.")] = False,
) -> None:
    """Check a saved game, action by action, and show it."""
    state = read_game(read_file(file))
    if as_json:
        ending = state.outcome.to_json() if state.outcome else {"winners": None, "reason": None}
        print(json.dumps({"game": state.game, "actions": len(state.actions), **ending}))
    else:
        _show(state, Console(markup=False, emoji=False, highlight=False))


def read_file(file: str) -> bytes:
    # One byte past the limit is enough to refuse a file, however large it is.
    enough = records.MAX_BYTES + 1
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


def _show(state: AnyState, console: Console) -> None:
    game = games.find(state.game)
    names, count = wording.seat_names(game, state.players), len(state.actions)
    console.print(f"{game.title}, {count} action{'' if count == 1 else 's'}", style="bold")
    console.print(game.options_text(game.describe_start(state)), end="\n\n")
    if count:
        turns = Table.grid(padding=(0, 1))
        turns.add_column(justify="right", style="dim")
        turns.add_column()
        turns.add_column(overflow="fold")
        for number, seat, actions in _turns(state):
            turns.add_row(str(number), names[seat], " ".join(actions))
        console.print(turns, Text())
    console.print(game.presenter().draw(state.view(), names, (), console.options.ascii_only), Text())
    console.print(wording.result(game, state, names), style="bold")


def _turns(state: AnyState) -> Iterator[tuple[int, int, list[str]]]:
    """Each run of actions by one seat, with the number of its first action as errors count them."""
    moment, run = state.initial(), []
    for number, action in enumerate(actions := state.actions, 1):
        seat, moment = moment.to_move, moment.play(action)
        assert seat is not None
        run.append(str(action))
        if moment.to_move != seat or number == len(actions):
            yield number - len(run) + 1, seat, run
            run = []
