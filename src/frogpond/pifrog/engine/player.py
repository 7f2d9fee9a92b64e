"""The bot behind every level."""

import random
import time

from frogpond.core.bots import choices
from frogpond.pifrog.actions import Action
from frogpond.pifrog.engine import setup
from frogpond.pifrog.engine.impulse import on_impulse
from frogpond.pifrog.engine.levels import Level
from frogpond.pifrog.engine.searcher import Searcher
from frogpond.pifrog.view import View

_USUAL_SECONDS = 1.0
_SETUP_NODES = 400_000  # Seven placements in a row should take no longer than one action.
# A proof this deep takes about as long as this many nodes of search, and nothing can be pruned from it.
_PROOF_MOVES, _PROOF_NODES = 3, 2_000
_HANDOVER = 0.0003  # Seconds kept back for the last look at the clock and the way back to the caller.


class Player:
    """Keeps its table from one action to the next, so one thread may use it at a time."""

    def __init__(
        self, level: Level, seed: int | None, seconds: float | None, searcher: Searcher | None = None
    ) -> None:
        self._level = level
        self._random = random.Random(seed)
        self._seconds = _USUAL_SECONDS if seconds is None and level.nodes is None else seconds
        self._searcher = searcher or Searcher(self._seconds, level.nodes)

    def choose(self, view: View) -> Action:
        start = time.perf_counter()
        choices(view)
        level, searcher = self._level, self._searcher
        searcher.blur(level.noise, self._random.getrandbits(63))
        if view.quiet is None:
            return setup.place(view, searcher, self._random, self._left(start), level.nodes or _SETUP_NODES)
        if self._random.random() < level.impulsiveness:
            return on_impulse(view, self._random, level.alertness)
        searcher.set_position(view._position, view.options, view.history)
        if (level.nodes is None or level.nodes > _PROOF_NODES) and (
            win := searcher.shortest_win(_PROOF_MOVES)
        ):
            return win[0]
        return searcher.search(self._left(start), level.nodes).best

    def _left(self, start: float) -> float | None:
        return self._seconds and self._seconds - (time.perf_counter() - start) - _HANDOVER
