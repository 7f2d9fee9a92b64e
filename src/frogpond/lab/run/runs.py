"""Running plans on one pool of workers: handing out batches, and adding up what comes back."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

import loky

from frogpond.core.errors import OptionError, wrong_type
from frogpond.core.options import whole_number
from frogpond.lab import workers
from frogpond.lab.report.spreadsheets import GameSheet
from frogpond.lab.result import Result
from frogpond.lab.run.batches import Batch
from frogpond.lab.run.plan import Plan
from frogpond.lab.statistics.tally import Tally

_MOST_GAMES, _MOST_JOBS = 10**15, 1024
_LARGEST_BATCH = 1 << 17  # Games. This bounds a worker's memory at a few megabytes.
_QUEUED = 3  # Batches for each worker, so that none waits for a slow one ahead of it.
_GROWTH = 16  # A few games may have been unusually quick, so trust their pace only this far.


class Run:
    """Making one checks its arguments, which are those of `simulate`."""

    def __init__(
        self,
        games: int,
        jobs: int | None,
        scheduler: Any,
        progress: Callable[[int], object] | None,
        each_game: Callable[[str], object] | None,
        save_games: Callable[[str], object] | None,
    ) -> None:
        self._games = whole_number("games", games, 1, _MOST_GAMES)
        check_callbacks(progress=progress, each_game=each_game, save_games=save_games)
        self._save_games = save_games
        if jobs is not None and scheduler is not None:
            raise OptionError("jobs_and_scheduler", "give jobs or a scheduler, not both")
        self._jobs = checked_jobs(jobs)
        self._scheduler, self._progress, self._each_game = scheduler, progress, each_game

    def play(self, plans: Sequence[Plan], cells: Sequence[int] = ()) -> tuple[list[Result | None], bool]:
        """A result for each plan that had a game finished, and whether Ctrl-C stopped the run."""
        plans = [replace(plan, saves_games=self._save_games is not None) for plan in plans]
        # One entry for both, so that Ctrl-C cannot come between counting games and noting their time.
        finished, stopped = [(Tally(), 0.0)] * len(plans), False
        try:
            self._fill(finished, plans, cells)
        except KeyboardInterrupt:
            stopped = True
        return [
            Result.of(plan, tally, spent, tally.games < self._games) if tally.games else None
            for plan, (tally, spent) in zip(plans, finished, strict=True)
        ], stopped

    def _fill(self, finished: list[tuple[Tally, float]], plans: Sequence[Plan], cells: Sequence[int]) -> None:
        jobs, sheet = min(self._jobs, self._games * len(plans)), GameSheet(plans, cells)
        with closing(workers.choose(plans, jobs, self._scheduler)) as crew:
            crew.start()
            last = time.perf_counter()
            if self._progress:
                self._progress(0)
            for which, batch in _in_order(crew, plans, self._games, self._each_game is not None):
                tally, spent = finished[which]
                if self._each_game is not None and batch.games is not None:
                    self._each_game(sheet.rows(which, tally.games, batch.games))
                save(batch, self._save_games)
                before, last = last, time.perf_counter()
                finished[which] = tally + batch.tally, spent + last - before
                if self._progress:
                    # Refused cells count as done, so that the total is the grid's size in games.
                    earlier = cells[which] - 1 if cells else which
                    self._progress(earlier * self._games + finished[which][0].games)


def check_callbacks(**callbacks: object) -> None:
    for name, callback in callbacks.items():
        if callback is not None and not callable(callback):
            raise wrong_type(name, "a function", callback)


def save(batch: Batch, save_games: Callable[[str], object] | None) -> None:
    if save_games:
        for text in batch.saved:
            save_games(text)


def checked_jobs(jobs: object) -> int:
    return int(loky.cpu_count()) if jobs is None else whole_number("jobs", jobs, 1, _MOST_JOBS)


def _in_order(
    crew: workers.Workers, plans: Sequence[Plan], games: int, itemised: bool
) -> Iterator[tuple[int, Batch]]:
    """Taken in order, the finished games are always the first ones, and never just the short ones."""
    promised: deque[tuple[int, workers.Promise]] = deque()
    sizes = [1] * len(plans)  # One plan's pace says nothing about the next one's.
    sent, total = 0, len(plans) * games
    while promised or sent < total:
        while sent < total and len(promised) < _QUEUED * crew.count():
            which, first = divmod(sent, games)
            # Batches shrink toward the end, so that the workers finish together.
            fair = max((total - sent) // crew.count(), sizes[which] // _GROWTH)
            count = max(1, min(sizes[which], fair))
            # The games of one opening are tallied together.
            count = min(count + -count % plans[which].games_per_opening, games - first)
            promised.append((which, crew.submit(which, range(first, first + count), itemised)))
            sent += count
        which, promise = promised.popleft()
        batch = promise()
        fitting = int(batch.tally.games * crew.batch_seconds / max(batch.seconds, 1e-6))
        sizes[which] = max(1, min(fitting, batch.tally.games * _GROWTH, _LARGEST_BATCH))
        yield which, batch
