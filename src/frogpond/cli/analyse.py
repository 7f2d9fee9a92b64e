"""`frogpond analyse`: search a PiFroG position."""

import json
from typing import Annotated, Any

import typer

from frogpond import games, pifrog
from frogpond.cli import flags
from frogpond.core.game import Game
from frogpond.core.options import Option
from frogpond.core.state import Json
from frogpond.pifrog import engine
from frogpond.pifrog.board import SIDES


def bears_on_search(game: Game, option: Option) -> bool:
    """The position takes the place of the options that say how a game begins."""
    return game.name == "pifrog" and option.name not in ("first", "setup", "position")


def analyse(
    position: Annotated[
        str, typer.Argument(metavar="POSITION", help="Such as a1n,b1n,d3ne/a7s,d4w,g7s/pigs/0.")
    ],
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
