"""`frogpond analyse`: search a PiFroG position."""

import json
import os
from typing import Annotated, Any

import typer

from frogpond import games, pifrog
from frogpond.cli import flags
from frogpond.cli.game_file import GameNumber, read_chosen
from frogpond.core.errors import OptionError
from frogpond.core.game import Game
from frogpond.core.options import Option, whole_number
from frogpond.core.state import Json
from frogpond.game_files import saved_in
from frogpond.pifrog import engine
from frogpond.pifrog.board import SIDES
from frogpond.tables.table import after_actions


def bears_on_search(game: Game, option: Option) -> bool:
    """The position takes the place of the options that say how a game begins."""
    return game.name == "pifrog" and option.name not in ("first", "setup", "position")


def analyse(
    position: Annotated[
        str,
        typer.Argument(
            metavar="POSITION", help="Such as a1n,b1n,d3ne/a7s,d4w,g7s/pigs/0; or a saved game's file."
        ),
    ],
    game: GameNumber = None,
    after: Annotated[
        int | None, typer.Option(metavar="N", help="Search a saved game after N actions, not after its last.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(help="How long to search. With no limit given, a second.")
    ] = None,
    nodes: Annotated[
        int | None, typer.Option(help="How many positions to search, for a repeatable result.")
    ] = None,
    lines: Annotated[int, typer.Option(help="How many of the best actions to show.")] = 1,
    threads: Annotated[
        int, typer.Option(help="How many cores to search on. With more than one, results do not repeat.")
    ] = 1,
    preset: flags.Preset = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result for programs.")] = False,
    **rules: Any,
) -> None:
    """Search a PiFroG position for its best action."""
    options = flags.read(games.find("pifrog"), {"preset": preset, **rules})
    # Unlike Path, os.path does not fail on a position that is too long to be a file's name.
    is_file = position == "-" or os.path.isfile(position)  # noqa: PTH113
    if is_file or game is not None or after is not None:
        state = _from_file(position, game, after, options)
    else:
        state = pifrog.from_position(position, **options)
    found = engine.analyse(state.view(), seconds=seconds, nodes=nodes, lines=lines, threads=threads)
    searched, elapsed = sum(line.nodes for line in found), sum(line.seconds for line in found)
    if as_json:
        totals = {"nodes": searched, "seconds": round(elapsed, 6), "lines": list(map(_to_json, found))}
        print(json.dumps(_to_json(found[0]) | totals))
        return
    side = state.to_move or pifrog.PIGS
    print(f"{SIDES[side].title()} to move. Best: {found[0].best}")
    for line in found:
        print(f"{_verdict(line, side)}, depth {line.depth}:", *line.actions)
    print(f"{searched:,} nodes in {elapsed:.2f} s")


def _from_file(file: str, number: int | None, after: int | None, options: Json) -> pifrog.State:
    if options:
        raise OptionError("flag_conflict", "a saved game has its own rules, so it takes no rule flags")
    final = read_chosen(file, number, saved_in).state
    if not isinstance(final, pifrog.State):
        raise OptionError("not_pifrog", "only PiFroG can be analysed")
    last = len(final.actions)
    count = last if after is None else whole_number("--after", after, 0, last)
    state = after_actions(final.initial(), final.actions[:count])
    assert isinstance(state, pifrog.State)
    if state.outcome:
        template = "the game is over after {count} actions; choose an earlier position with --after N"
        raise OptionError("game_over", template, count=count)
    return state


def _to_json(line: engine.Line) -> Json:
    return {
        "best": str(line.best),
        "score": line.score,
        "win_in": line.win_in,
        "line": list(map(str, line.actions)),
        "depth": line.depth,
    }


def _verdict(line: engine.Line, side: int) -> str:
    if line.win_in is None:
        return f"{line.score:+d}"
    return f"{SIDES[side if line.win_in > 0 else 1 - side].title()} wins in {abs(line.win_in)}"
