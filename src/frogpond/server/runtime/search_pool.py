"""Threads for bots, hints and replays, so that no long work ever runs on the event loop."""

import os
from collections.abc import Callable

from frogpond.core.coroutines import run_now
from frogpond.core.errors import N_
from frogpond.server.runtime.fair_queue import FairQueue
from frogpond.service.ports import Result, SearchJob, SearchRunner, Work
from frogpond.tables.errors import BusyError

# The searches that one client may have waiting: a whole class with no cookies, asking at once.
# Everyone together may have this many for each thread.
WAITING_SEARCHES = 40
# Under load, one search for everyone who is waiting takes about this long.
ROUND_SECONDS = 1.0
SHORTEST_SECONDS = 0.05

_FOR_A_PERSON = 0
_RANKS: dict[Work, int] = {"review": 1, "chances": 1, "bots_only": 2}


class SearchPool(SearchRunner):
    """People come first: a reply or a hint runs before a review, and that before a game between bots."""

    def __init__(self, threads: int | None = None) -> None:
        self._threads = threads or max(2, os.cpu_count() or 2)
        # One thread is kept for people, since a search that has started cannot make way.
        self._engine = FairQueue("engine", (self._threads, self._threads - 1, self._threads - 1))
        # These hold the GIL, so more threads would only slow the event loop.
        self._plain = {"instant": FairQueue("instant", [1]), "rules": FairQueue("rules", [2])}

    async def run(self, kind: Work, job: Callable[[], Result], client: str = "") -> Result:
        if kind in self._plain:
            return await self._plain[kind].run(job, client)
        rank = _RANKS.get(kind, _FOR_A_PERSON)
        if kind in ("advice", "review", "chances") and (
            self._engine.waiting(rank, client) >= WAITING_SEARCHES
            or self._engine.waiting(rank) >= WAITING_SEARCHES * self._threads
        ):
            raise BusyError("busy", N_("the server is busy; try again in {seconds} s"), seconds=5)
        return await self._engine.run(job, client, rank)

    async def search(self, kind: Work, job: SearchJob[Result], client: str = "") -> Result:
        return await self.run(kind, lambda: run_now(job()), client)

    def time_limit(self, kind: Work) -> float | None:
        waiting = sum(map(self._engine.waiting, range(_RANKS.get(kind, _FOR_A_PERSON) + 1)))
        return max(SHORTEST_SECONDS, ROUND_SECONDS / (1 + waiting / self._threads)) if waiting else None

    def close(self) -> None:
        for queue in (self._engine, *self._plain.values()):
            queue.close()
