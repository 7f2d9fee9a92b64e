"""`frogpond replay`: check a record or a typed move list, and show its game."""

import json
import sys
from collections.abc import Iterator
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from frogpond import games
from frogpond.cli import wording
from frogpond.cli.game_file import GameNumber, occasion, read_chosen, read_file, show_list
from frogpond.cli.terminal.screen import Screen, printable
from frogpond.core.details import Part
from frogpond.core.errors import OptionError
from frogpond.core.state import AnyState
from frogpond.game_files import Saved, is_record, list_games, saved_in
from frogpond.pifrog import pgn
from frogpond.service.tables import exports

_LONGEST_NAME = 40  # A name is repeated on every line of the game.


def replay(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A record or a typed PiFroG move list; - reads standard input."),
    ],
    game: GameNumber = None,
    as_list: Annotated[bool, typer.Option("--list", help="List the file's games, and check none.")] = False,
    as_pgn: Annotated[bool, typer.Option("--pgn", help="Print a PiFroG game as PGN-style text.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a summary for programs.")] = False,
) -> None:
    """Check a saved game, action by action, and show it."""
    if (as_list and (as_pgn or game is not None)) or (as_pgn and as_json):
        first = "--list" if as_list else "--json"
        second = "--pgn" if as_pgn else "--game"
        raise OptionError("flag_conflict", "{first} cannot go with {second}", first=first, second=second)
    if as_list:
        _list(list_games(read_file(file)), as_json)
    elif as_pgn:
        sys.stdout.buffer.write(read_chosen(file, game, _as_text).encode())
    elif as_json:
        state, details = read_chosen(file, game, saved_in)
        ending = state.outcome.to_json() if state.outcome else {"winners": None, "reason": None}
        print(json.dumps({"game": state.game, "actions": len(state.actions), **ending, **details.to_json()}))
    else:
        _show(read_chosen(file, game, saved_in))


def _list(parts: list[Part], as_json: bool) -> None:
    if as_json:
        print(
            json.dumps(
                [{"line": each.line, "winners": each.winners, **each.details.to_json()} for each in parts]
            )
        )
    else:
        show_list(parts, Screen())


def _as_text(text: str) -> str:
    return exports.as_text(saved_in(text))[1] if is_record(text) else pgn.dumps(pgn.loads(text))


def _show(saved: Saved) -> None:
    state, details = saved
    game, console = games.find(state.game), Screen().console
    names, count = list(wording.seat_names(game, state.players)), len(state.actions)
    for seat, player in enumerate(details.players):
        if player:
            names[seat] += f" ({printable(player[:_LONGEST_NAME])})"
    console.print(f"{game.title}, {count} action{'' if count == 1 else 's'}", style="bold")
    for line in (" against ".join(names) if any(details.players) else "", occasion(details)):
        if line:
            console.print(line)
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
