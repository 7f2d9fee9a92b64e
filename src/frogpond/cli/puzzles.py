"""`frogpond puzzles`: list the PiFroG puzzles."""

import json
from typing import Annotated

import typer

from frogpond.pifrog.coach.puzzles import collection


def puzzles(
    as_json: Annotated[
        bool, typer.Option("--json", help="Print them, with solutions, for programs.")
    ] = False,
) -> None:
    """List the PiFroG puzzles, easiest first."""
    if as_json:
        print(json.dumps([puzzle.to_json() for puzzle in collection().values()]))
        return
    for puzzle in collection().values():
        print(f"{puzzle.id}  win in {puzzle.moves}  {puzzle.position}")
