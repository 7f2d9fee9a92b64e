"""Running a simulation: handing out batches, and adding up what comes back."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import Any

from frogpond.core.errors import OptionError
from frogpond.core.options import whole_number
from frogpond.lab import plan as plans
from frogpond.lab import spreadsheets, workers
from frogpond.lab.batches import Batch
from frogpond.lab.entrants import BotSource
from frogpond.lab.errors import Interrupted
from frogpond.lab.result import Result
from frogpond.lab.tally import Tally
from frogpond.lab.workers.protocol import Promise

_MOST_GAMES, _MOST_JOBS = 10**15, 1024
_LARGEST_BATCH = 1 << 17  # Games. This bounds a worker's memory at a few megabytes.
_QUEUED = 3  # Batches for each worker, so that none waits for a slow one ahead of it.
_GROWTH = 16  # A few games may have been unusually quick, so trust their pace only this far.


def simulate(
    game: str,
    games: int = 1000,
    bots: BotSource | Sequence[BotSource] | None = None,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    scheduler: Any = None,
    rotate: bool = True,
    long: bool = False,
    seconds: float | None = None,
    progress: Callable[[int], object] | None = None,
    each_game: Callable[[str], object] | None = None,
    **options: Any,
) -> Result:
    """Play `games` games under the rule `options`, with one bot in every seat or one for each.

    The result follows from `seed`, whatever `jobs` or `scheduler` is. `progress` gets the number of games
    finished so far, and `each_game`, such as a file's `write`, gets CSV with a line for each. Raises BotError
    if a bot fails, and Interrupted on Ctrl-C.
    """
    whole_number("games", games, 1, _MOST_GAMES)
    if jobs is not None and scheduler is not None:
        raise OptionError("jobs_and_scheduler", "give jobs or a scheduler, not both")
    jobs = workers.cores() if jobs is None else whole_number("jobs", jobs, 1, _MOST_JOBS)
    plan = plans.checked(game, options, bots, seed=seed, rotate=rotate, long=long, seconds=seconds)
    # One name for both, so that Ctrl-C cannot come between counting games and noting their time.
    finished = Tally(), 0.0
    try:
        with closing(workers.choose(plan, min(jobs, games), scheduler)) as crew:
            crew.start()
            start = time.perf_counter()
            if progress:
                progress(0)
            for batch in _in_order(crew, games, itemised=each_game is not None):
                if each_game is not None and batch.games is not None:
                    each_game(spreadsheets.games(plan, finished[0].games, batch.games))
                finished = finished[0] + batch.tally, time.perf_counter() - start
                if progress:
                    progress(finished[0].games)
    except KeyboardInterrupt:
        partial = Result(plan, *finished, interrupted=finished[0].games < games)
        raise Interrupted(partial if partial.games else None) from None
    return Result(plan, *finished)


def _in_order(crew: workers.Workers, games: int, *, itemised: bool) -> Iterator[Batch]:
    """Taken in order, the finished games are always the first ones, and never just the short ones."""
    promised: deque[Promise] = deque()
    sent, size = 0, 1
    while promised or sent < games:
        while sent < games and len(promised) < _QUEUED * crew.count():
            # Batches shrink toward the end, so that the workers finish together.
            count = max(1, min(size, max((games - sent) // crew.count(), size // _GROWTH), games - sent))
            promised.append(crew.submit(range(sent, sent + count), itemised))
            sent += count
        batch = promised.popleft()()
        fitting = int(batch.tally.games * crew.batch_seconds / max(batch.seconds, 1e-6))
        size = max(1, min(fitting, batch.tally.games * _GROWTH, _LARGEST_BATCH))
        yield batch
