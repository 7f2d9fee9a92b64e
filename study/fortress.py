"""The Pigs' fortress: every case of its proof under the plain rules, and games that try it."""

import itertools
import random

from frogpond import pifrog
from frogpond.core.state import Json
from frogpond.pifrog import rules
from frogpond.pifrog.board import DIRECTIONS, FORWARD, FROGS, HOMES, PIGS, SIDES, SQUARES
from frogpond.pifrog.position import Position
from study.sampling import Sampler

_ATTEMPTS = ((PIGS, "row"), (PIGS, "staggered"), (FROGS, "row"))


class StayAtHome:
    """Only ever rotates."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: pifrog.View) -> pifrog.Action:
        return self._random.choice([action for action in view.legal_actions() if action.kind == "face"])


def measure(sampler: Sampler) -> Json:
    ((level, games),) = sampler.size.fortress.items()
    rows = []
    for side, layout in _ATTEMPTS:
        cases, found = breaches(side, layout)
        seats = [StayAtHome if seat == side else level for seat in range(2)]
        draws = sampler.pifrog(games, seats, layout=layout)["draws"]
        rows.append(
            {"side": SIDES[side], "layout": layout, "cases": cases, "breaches": len(found), "draws": draws}
        )
    return {"level": level, "games": games, "rows": rows}


def breaches(side: int, layout: str) -> tuple[int, set[str]]:
    """The number of cases, and each action by which an attacker captures a piece at home or gets in.

    One attacker is enough: a second can only stand in its way. The defenders' facings never matter.
    """
    home = HOMES[layout][side]
    outside = [square for square in SQUARES if square not in home]
    cases = list(itertools.product(outside, DIRECTIONS, (False, True), (2, 3)))
    found = set()
    for square, facing, gap, jumps in cases:
        defenders, attacker = dict.fromkeys(home, FORWARD[side]), {square: facing}
        position = Position((defenders, attacker) if side == PIGS else (attacker, defenders), 1 - side, 0)
        options = pifrog.Options(layout=layout, crush_needs_gap=gap, max_jumps=jumps)
        for action in rules.legal_actions(position, options):
            if action.kind == "capture" or set(action.path) & set(home):
                found.add(str(action))
    return len(cases), found
