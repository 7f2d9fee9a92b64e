"""The obvious way to play: capture if it can, else step toward the goal, else turn toward it."""

import random

from frogpond.pifrog import PIGS, Action, View
from frogpond.pifrog.board import DIRECTIONS, FORWARD, RAYS


class Naive:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Action:
        actions, side = view.legal_actions(), view.to_move or PIGS
        if view.quiet is None:
            return next(action for action in actions if action.facing == FORWARD[side])
        own, taken = (view.pigs, view.frogs)[side], view.pigs | view.frogs

        def leads_on(square: str, facing: str) -> bool:
            onward = DIRECTIONS[facing][1] == DIRECTIONS[FORWARD[side]][1]
            return onward and any(ahead not in taken for ahead in RAYS[square][facing][:1])

        captures = [action for action in actions if action.kind == "capture"]
        steps = [each for each in actions if each.kind == "step" and leads_on(each.origin, own[each.origin])]
        turns = [each for each in actions if each.kind == "face" and leads_on(each.origin, each.facing)]
        return self._random.choice(captures or steps or turns or actions)
