"""A beginner's action: it heads for the other side, and never looks at what the opponent threatens."""

import random

from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import PIGS, RAYS, Square, steps_between
from frogpond.pifrog.state import View


def on_impulse(view: View, rng: random.Random, alertness: float) -> Action:
    """Capture, if it notices that it can; else walk toward a free home square; else turn toward one."""
    actions = view.legal_actions()
    captures = [action for action in actions if action.kind == "capture"]
    if captures and rng.random() < alertness:
        return rng.choice(captures)
    side = view.to_move or PIGS
    own, other = (view.pigs, view.frogs) if side == PIGS else (view.frogs, view.pigs)
    goal = view.options.homes[1 - side]
    targets = [square for square in goal if square not in own and square not in other] or list(goal)

    def way_left(square: Square) -> int:
        return 0 if square in goal else min(steps_between(square, target) for target in targets)

    def gets_nearer(action: Action) -> bool:
        ahead = action.path or RAYS[action.origin][action.facing][:1]
        return any(
            square not in own and square not in other and way_left(square) < way_left(action.origin)
            for square in ahead
        )

    for kind in ("step", "face"):
        if onward := [action for action in actions if action.kind == kind and gets_nearer(action)]:
            return rng.choice(onward)
    # Every way is barred, so it picks a fight.
    hostile = [
        action
        for action in actions
        if action.kind == "face" and other.keys() & RAYS[action.origin][action.facing][:1]
    ]
    return rng.choice(captures or hostile or actions)
