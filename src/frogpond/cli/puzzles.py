"""`frogpond puzzles`: list the PiFroG puzzles."""

import json
from typing import Annotated

import typer

from frogpond.core.options import one_of
from frogpond.pifrog import PRESETS
from frogpond.pifrog.coach.puzzles import collection

_GOALS = {"win": "win in", "defend": "defend for", "gain": "gain in"}


def puzzles(
    preset: Annotated[str, typer.Option(metavar="NAME", help=f"One of {', '.join(PRESETS)}.")] = "rulebook",
    as_json: Annotated[
        bool, typer.Option("--json", help="Print them, with solutions, for programs.")
    ] = False,
) -> None:
    """List the PiFroG puzzles, easiest first."""
    preset = one_of("--preset", preset, PRESETS)
    listed = sorted(
        (each for each in collection().values() if each.preset == preset), key=lambda each: each.rating
    )
    if as_json:
        print(json.dumps([puzzle.to_json() for puzzle in listed]))
        return
    for puzzle in listed:
        goal, themes = f"{_GOALS[puzzle.goal]} {puzzle.moves}", ",".join(puzzle.themes)
        print(f"{puzzle.id}  {goal}  {puzzle.position}  {puzzle.rating}  {themes}")
