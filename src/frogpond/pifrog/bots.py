"""PiFroG players, by name. Numba is imported when the first one is made, and not before."""

from collections.abc import Mapping
from functools import partial

from frogpond.core.game import BotFactory
from frogpond.pifrog.engine import host
from frogpond.pifrog.engine.levels import LEVELS
from frogpond.pifrog.engine.player import Player

__all__ = ["BOTS", "is_ready", "prepare"]

BOTS: Mapping[str, BotFactory] = {name: partial(Player, level) for name, level in LEVELS.items()}


def prepare() -> None:
    """Load the kernels, compiling them first if they are not cached. Any thread may call this, often."""
    host.current().prepare()


def is_ready() -> bool:
    """Whether a search can start with no wait for the kernels."""
    return host.current().is_ready()
