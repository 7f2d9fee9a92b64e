"""Beside the analysis board: the engine's best lines, and what it chose in its own games."""

import json
from dataclasses import replace
from functools import cache
from importlib import resources

from frogpond.pifrog.coach import chances
from frogpond.pifrog.coach_answers import Opening, Suggestion
from frogpond.pifrog.engine.analysis import find_lines
from frogpond.pifrog.options import PRESETS, Options
from frogpond.pifrog.state import State

_LINES, _LINE_LENGTH, _NODES = 3, 8, 1_500_000
OPENINGS = "openings.json"  # `python -m training.explorer` plays the games.
# By preset, position and action: the games, and how many of them Pigs and Frogs won.
Book = dict[str, dict[str, dict[str, list[int]]]]


async def best_lines(state: State) -> list[Suggestion]:
    return [
        Suggestion(
            actions=list(map(str, line.actions[:_LINE_LENGTH])),
            win_in=line.win_in,
            chances=chances.of_line(line, state.board.side, state.options).to_json(),
        )
        for line in await find_lines(state.view(), nodes=_NODES, lines=_LINES)
    ]


def openings(state: State) -> list[Opening]:
    """The most played first. There are none under other rules than a preset's."""
    rules = replace(state.options, first="pigs", setup="choose")
    preset = next((name for name, own in PRESETS.items() if Options.checked(own) == rules), None)
    if preset is None or state.in_setup or state.outcome:
        return []
    counts = _book()[preset].get(state.board.arrangement(), {})
    return [
        Opening(action=action, games=games, pigs=pigs, frogs=frogs)
        for action, (games, pigs, frogs) in sorted(counts.items(), key=lambda each: -each[1][0])
    ]


@cache
def _book() -> Book:
    return dict(json.loads(resources.files(__package__).joinpath(OPENINGS).read_bytes()))
