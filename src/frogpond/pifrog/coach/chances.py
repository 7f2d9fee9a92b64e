"""A search's score as each side's chance of winning. `python -m training.chances` fits the curves."""

import json
import math
from functools import cache
from importlib import resources
from typing import NamedTuple

from frogpond.core.state import Outcome
from frogpond.pifrog import coach_answers
from frogpond.pifrog.board import FROGS, PIGS
from frogpond.pifrog.engine import Line
from frogpond.pifrog.options import Options, preset_of

FILE = "chances.json"
NODES = 100_000
"""The size of the searches that the curves were fitted to."""
SCALE = 200
"""A curve's slope is for this many points of score."""


class Chances(NamedTuple):
    """Whatever the two leave over is the chance of a draw."""

    pigs: float
    frogs: float

    def points(self, side: int) -> float:
        """What `side` can expect, where a win is a point and a draw half."""
        return (1 + self[side] - self[1 - side]) / 2

    def to_json(self) -> coach_answers.Chances:
        return {"pigs": self.pigs, "frogs": self.frogs}


def of_outcome(outcome: Outcome) -> Chances:
    return Chances(float(PIGS in outcome.winners), float(FROGS in outcome.winners))


def of_line(line: Line, side: int, options: Options) -> Chances:
    """The chances if `side`, which is to move, plays this line."""
    if line.win_in is not None:
        return of_outcome(Outcome((side if line.win_in > 0 else 1 - side,), "captures"))
    return of_score(line.score, side, options)


def of_score(score: int, side: int, options: Options) -> Chances:
    """The chances at this score for `side`, when nothing is forced."""
    lead = (score if side == PIGS else -score) / SCALE
    pigs, frogs = (1 / (1 + math.exp(-offset - slope * lead)) for offset, slope in _curves(options))
    total = max(1, pigs + frogs)
    return Chances(round(pigs / total, 3), round(frogs / total, 3))


def _curves(options: Options) -> list[list[float]]:
    """A variant that is no preset takes the rulebook's."""
    curves = _fitted()[preset_of(options) or "rulebook"]
    return [curves["pigs"], curves["frogs"]]


@cache
def _fitted() -> dict[str, dict[str, list[float]]]:
    return dict(json.loads(resources.files(__package__).joinpath(FILE).read_text("utf-8")))
