"""PiFroG players, by name. Numba is imported when the first one is made, and not before."""

import random
from collections.abc import Mapping
from functools import partial

from frogpond.core.bots import choices
from frogpond.core.errors import N_
from frogpond.core.game import BotFactory
from frogpond.pifrog.actions import Action
from frogpond.pifrog.engine import host
from frogpond.pifrog.engine.impulse import on_impulse
from frogpond.pifrog.engine.levels import LEVELS
from frogpond.pifrog.engine.player import Player
from frogpond.pifrog.state import View

__all__ = ["BOTS", "TITLES", "Wanderer", "is_ready", "prepare"]

BOTS: Mapping[str, BotFactory] = {name: partial(Player, level) for name, level in LEVELS.items()}
TITLES: Mapping[str, str] = {
    "level1": N_("Tadpole"),
    "level2": N_("Ladybird"),
    "level3": N_("Newt"),
    "level4": N_("Dragonfly"),
    "level5": N_("Otter"),
    "level6": N_("Heron"),
    "level7": N_("Owl"),
    "level8": N_("Dragon"),
}


class Wanderer:
    """Every other action or so, it heads for the other side.

    Uniformly random actions are nearly all turns. They leave the pigs at home, where they cannot be beaten.
    """

    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Action:
        actions: tuple[Action, ...] = choices(view)
        if view.quiet is not None and self._random.random() < 0.5:
            return on_impulse(view, self._random, alertness=0)
        return self._random.choice(actions)


def prepare() -> None:
    """Load the kernels, compiling them first if they are not cached. Any thread may call this, often."""
    host.current().prepare()


def is_ready() -> bool:
    """Whether a search can start with no wait for the kernels."""
    return host.current().is_ready()
