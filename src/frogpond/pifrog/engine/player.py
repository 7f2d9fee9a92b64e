"""The bot behind every level."""

import random
import time

from frogpond.core.bots import SearchingBot, choices
from frogpond.core.errors import wrong_type
from frogpond.pifrog.actions import Action
from frogpond.pifrog.engine import host, setup
from frogpond.pifrog.engine.impulse import on_impulse
from frogpond.pifrog.engine.levels import Level
from frogpond.pifrog.engine.searcher import Searcher
from frogpond.pifrog.state import View

_USUAL_SECONDS = 1.0
_SETUP_NODES = 400_000  # Seven placements in a row should take no longer than one action.
_HABIT_SHARE = (
    8  # The more a level misjudges, the less it makes of a clever set-up, and the less it tries one.
)
# A proof this deep takes about as long as this many nodes of search, and nothing can be pruned from it.
_PROOF_MOVES, _PROOF_NODES = 3, 2_000
_HANDOVER = 0.0003  # Seconds kept back for the last look at the clock and the way back to the caller.


class Player(SearchingBot):
    """Keeps its transpositions from one action to the next, so one thread may use it at a time."""

    def __init__(
        self,
        level: Level,
        seed: int | None = None,
        seconds: float | None = None,
        searcher: Searcher | None = None,
    ) -> None:
        self._level = level
        self._random = random.Random(seed)
        self._seconds = _USUAL_SECONDS if seconds is None and level.nodes is None else seconds
        self._searcher = searcher or host.current().searcher(self._seconds, level.nodes)

    def use_threads(self, threads: int) -> None:
        if self._level.nodes is None:  # The other levels are as strong as their nodes, and must repeat.
            self._searcher.use_threads(threads)

    async def decide(self, view: View) -> Action:
        start = time.perf_counter()
        if not isinstance(view, View):
            raise wrong_type("view", "a view of a PiFroG game", view)
        choices(view)
        level, searcher = self._level, self._searcher
        if view.quiet is None:
            searcher.blur(0, 0)
            nodes, habit = level.nodes or _SETUP_NODES, level.noise // _HABIT_SHARE
            return await setup.place(
                view, searcher, self._random, self._left(start), nodes, habit, shared=nodes == 1
            )
        searcher.blur(level.noise, self._random.getrandbits(63))
        if self._random.random() < level.impulsiveness:
            return on_impulse(view, self._random, level.alertness)
        searcher.set_position(view.board, view.options, view.history)
        if (level.nodes is None or level.nodes > _PROOF_NODES) and (
            win := await searcher.shortest_win(_PROOF_MOVES)
        ):
            return win[0]
        return (await searcher.search(self._left(start), level.nodes)).best

    def _left(self, start: float) -> float | None:
        return self._seconds and self._seconds - (time.perf_counter() - start) - _HANDOVER
