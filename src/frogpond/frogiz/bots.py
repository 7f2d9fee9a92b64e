"""Frogiz players. The game rewards attention, not strategy, so the easy bot is the inattentive one."""

import random

from frogpond.core.bots import choices
from frogpond.core.errors import wrong_type
from frogpond.frogiz.actions import DRAW, TAKE, Action
from frogpond.frogiz.view import View


def _choices(view: View) -> tuple[Action, ...]:
    if not isinstance(view, View):
        raise wrong_type("view", "a view of a Frogiz game", view)
    return choices(view)


class Greedy:
    """Takes what fits, always swaps a frog out, and puts a frog on the lowest face-down slot."""

    def __init__(self, seed: int | None = None, seconds: float | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Action:
        actions = _choices(view)
        # Places are listed before the discard, lowest slot first.
        return TAKE if TAKE in actions else actions[0]


class Sleepy(Greedy):
    """Plays like `Greedy`, but overlooks half of the useful garbage cards."""

    OVERLOOKED = 0.5

    def choose(self, view: View) -> Action:
        action = super().choose(view)
        return DRAW if action == TAKE and self._random.random() < self.OVERLOOKED else action


class Counter(Greedy):
    """Plays like `Greedy`, but counts cards: a frog covers the number that is hardest to come by."""

    def choose(self, view: View) -> Action:
        places = [action for action in _choices(view) if action.kind == "place"]
        if len(places) < 2:
            return super().choose(view)
        assert view.seat is not None
        unseen = view.unseen() | view.drawable()
        # The seat before ours feeds us through the garbage pile, with the numbers that it has no use for.
        feeder = view.rows[view.seat - 1]

        def supply(action: Action) -> tuple[int, bool]:
            passed_on = action.slot > len(feeder) or feeder[action.slot - 1] == str(action.slot)
            return unseen[str(action.slot)] * (2 if passed_on else 1), passed_on

        return min(places, key=supply)
