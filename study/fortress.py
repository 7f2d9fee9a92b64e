"""The Pigs' fortress: every case of its proof under the plain rules, and games that try it."""

import itertools
import random

from frogpond import pifrog
from frogpond.core.state import Json
from frogpond.pifrog import rules
from frogpond.pifrog.board import DIRECTIONS, FORWARD, FROGS, PIGS, SIDES, SQUARES
from frogpond.pifrog.layouts import homes
from frogpond.pifrog.position import Position
from study.sampling import Sampler, score_of

_ATTEMPTS = ((PIGS, "rulebook"), (FROGS, "rulebook"), (PIGS, "even"), (FROGS, "even"))


class StayAtHome:
    """Only ever rotates."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: pifrog.View) -> pifrog.Action:
        return self._random.choice([action for action in view.legal_actions() if action.kind == "face"])


def measure(sampler: Sampler) -> Json:
    ((level, games),) = sampler.size.fortress.items()
    rows = []
    for side, preset in _ATTEMPTS:
        options = pifrog.PRESETS[preset]
        cases, found = breaches(side, pifrog.Options.checked(options).layout)
        seats = [StayAtHome if seat == side else level for seat in range(2)]
        pigs = sampler.pifrog(games, seats, **options)["pigs"]
        counts = {"cases": cases, "breaches": len(found), "score": score_of(side, pigs)}
        rows.append({"side": SIDES[side], "preset": preset, **counts})
    return {"level": level, "games": games, "rows": rows}


def breaches(side: int, layout: str) -> tuple[int, set[str]]:
    """The number of cases, and each action by which an attacker captures a piece at home or gets in.

    One attacker is enough: a second can only stand in its way. The defenders' facings never matter.
    """
    home = homes(layout)[side]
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
