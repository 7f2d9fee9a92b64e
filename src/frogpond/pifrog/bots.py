"""PiFroG players, by name. Numba is imported when the first one is made, and not before."""

from collections.abc import Mapping
from functools import partial

from frogpond.core.errors import N_
from frogpond.core.game import BotFactory
from frogpond.pifrog.engine import host
from frogpond.pifrog.engine.levels import LEVELS
from frogpond.pifrog.engine.player import Player

__all__ = ["BOTS", "TITLES", "is_ready", "prepare"]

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


def prepare() -> None:
    """Load the kernels, compiling them first if they are not cached. Any thread may call this, often."""
    host.current().prepare()


def is_ready() -> bool:
    """Whether a search can start with no wait for the kernels."""
    return host.current().is_ready()
