"""PiFroG players, by name. Numba is imported when the first one is made, and not before."""

from collections.abc import Mapping
from functools import partial

from frogpond.core.game import Bot, BotFactory
from frogpond.pifrog.engine.levels import LEVELS, Level
from frogpond.pifrog.engine.loading import is_ready, prepare

__all__ = ["BOTS", "is_ready", "prepare"]


def _create(level: Level, seed: int | None = None, seconds: float | None = None) -> Bot:
    prepare()
    from frogpond.pifrog.engine.player import Player

    return Player(level, seed, seconds)


BOTS: Mapping[str, BotFactory] = {name: partial(_create, level) for name, level in LEVELS.items()}
