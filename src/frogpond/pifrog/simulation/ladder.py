"""The scale on which bots are rated. `python -m study.ladder` measured it, as docs/bots.md says."""

from frogpond.core.simulation import Ladder, Rung
from frogpond.pifrog.engine.levels import LEVELS
from frogpond.pifrog.engine.player import Player
from frogpond.pifrog.options import PRESETS

_TOP_NODES = 250_000  # Ten times level7's. A second's worth would make a rating take hours.


def _level8(seed: int) -> Player:
    return Player(LEVELS["level8"]._replace(nodes=_TOP_NODES), seed)


LADDER = Ladder(
    rungs=(
        Rung("level1", 1000),
        Rung("level2", 1300),
        Rung("level3", 1590),
        Rung("level4", 1960),
        Rung("level5", 2390),
        Rung("level6", 3030),
        Rung("level7", 3610),
        Rung("level8", 4160, _level8),
    ),
    # Under the rulebook, Pigs wins nearly every game between strong players, whichever of them is better.
    options=PRESETS["even"],
    opening=4,
    ends=(0, 5000),
)
