"""Threads that clients take turns at."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from frogpond.service.ports import Result


class _Waiting(NamedTuple):
    job: Callable[[], Any]
    answer: asyncio.Future[Any]


class FairQueue:
    """Runs the jobs of rank 0 first, then rank 1 and so on. Within a rank, it goes round the clients."""

    def __init__(self, name: str, threads_by_rank: Sequence[int]) -> None:
        """Each number is the most threads that the jobs of its rank and all later ones may hold together."""
        self._limits = threads_by_rank
        self._threads = ThreadPoolExecutor(threads_by_rank[0], f"frogpond-{name}")
        # For each rank, its clients in the order of their turns, each with its jobs, oldest first.
        self._waiting: list[dict[str, list[_Waiting]]] = [{} for _ in threads_by_rank]
        self._running: Counter[int] = Counter()

    def waiting(self, rank: int, client: str | None = None) -> int:
        """How many jobs have not started: one client's, or everyone's. Any thread may ask."""
        clients = self._waiting[rank].copy()
        return sum(map(len, clients.values())) if client is None else len(clients.get(client, ()))

    async def run(self, job: Callable[[], Result], client: str, rank: int = 0) -> Result:
        """Cancelling this drops a job that has not started. One that has keeps its thread until it ends."""
        entry, clients = _Waiting(job, asyncio.get_running_loop().create_future()), self._waiting[rank]
        clients.setdefault(client, []).append(entry)
        self._start_jobs()
        try:
            result: Result = await entry.answer
            return result
        finally:
            if entry in clients.get(client, ()):
                clients[client].remove(entry)
                if not clients[client]:
                    del clients[client]

    def close(self) -> None:
        for clients in self._waiting:
            clients.clear()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _has_thread_for(self, rank: int) -> bool:
        held = [self._running[each] for each in range(len(self._limits))]
        return all(sum(held[each:]) < self._limits[each] for each in range(rank + 1))

    def _start_jobs(self) -> None:
        for rank, clients in enumerate(self._waiting):
            while clients and self._has_thread_for(rank):
                client = next(iter(clients))
                entry, *later = clients.pop(client)
                if later:
                    clients[client] = later
                if not entry.answer.cancelled():
                    self._start(entry, rank)

    def _start(self, entry: _Waiting, rank: int) -> None:
        def finish(done: asyncio.Future[Any]) -> None:
            self._running[rank] -= 1
            if done.cancelled():
                entry.answer.cancel()
            elif (error := done.exception()) and not entry.answer.cancelled():
                entry.answer.set_exception(error)
            elif not entry.answer.cancelled():
                entry.answer.set_result(done.result())
            self._start_jobs()

        self._running[rank] += 1
        asyncio.get_running_loop().run_in_executor(self._threads, entry.job).add_done_callback(finish)
