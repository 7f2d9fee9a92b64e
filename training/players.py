"""The players that a match can name."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from frogpond import bots
from frogpond.core.options import refuse_unknown
from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.levels import LEVELS, Level
from frogpond.pifrog.engine.player import Player
from frogpond.pifrog.engine.searcher import Searcher
from frogpond.pifrog.engine.tuning import Tuning

Maker: TypeAlias = Callable[[int], bots.Bot]  # Makes a player for one game, from a seed.


def named(description: str) -> Maker:
    """A bot's name, then any settings: `level8,nodes=5000,weights=new.npz,late_base=3`.

    A level's settings are `seconds`, `weights` and the fields of `Level` and `Tuning`.
    """
    name, *pairs = description.split(",")
    settings = {key: value for key, _, value in (pair.partition("=") for pair in pairs)}
    seconds = float(settings.pop("seconds")) if "seconds" in settings else None
    refuse_unknown(
        settings, ("seconds", "weights", *Level._fields, *Tuning._fields) if name in LEVELS else ()
    )
    if not settings:
        return lambda seed: bots.create("pifrog", name, seed=seed, seconds=seconds)
    network = weights.load(Path(settings.pop("weights", weights.SHIPPED)))
    tuning = Tuning(**{key: int(settings.pop(key)) for key in Tuning._fields if key in settings})
    changes = {key: float(value) if "." in value else int(value) for key, value in settings.items()}
    level = LEVELS[name]._replace(**changes)  # type: ignore[arg-type]
    return lambda seed: Player(
        level, seed, seconds, Searcher(seconds, level.nodes, tuning=tuning, network=network)
    )
