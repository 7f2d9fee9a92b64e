"""What bots of any game share."""

import random
from typing import Any

from frogpond.core.errors import N_, IllegalActionError, game_over
from frogpond.core.state import View


def choices(view: View) -> tuple[Any, ...]:
    """The actions open to a bot, or the reason that it has none."""
    if view.outcome is not None:
        raise game_over()
    actions = view.legal_actions()
    if not actions:
        raise IllegalActionError("not_your_turn", N_("it is not your turn"))
    return actions


class RandomBot:
    """Picks among the legal actions uniformly."""

    def __init__(self, seed: int | None = None, seconds: float | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Any:
        return self._random.choice(choices(view))
