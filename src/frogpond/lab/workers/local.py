"""Workers within this process."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import TypeAlias, TypeVar

from frogpond.external_bots import idle_processes
from frogpond.lab.run import batches
from frogpond.lab.run.plan import Plan

Value = TypeVar("Value")
# Waits for a batch, and returns it or raises its error.
Promise: TypeAlias = Callable[[], batches.Batch]

_NAP = 0.2  # Seconds.


class Workers:
    """The base plays in the caller's thread, where a debugger works and Ctrl-C stops a bot that hangs."""

    batch_seconds = 0.1
    """Long enough to hide the cost of sending a batch, and short enough for the progress bar."""

    def __init__(self, plans: Sequence[Plan], jobs: int = 1) -> None:
        self._plans, self._jobs = plans, jobs

    def start(self) -> None:
        """Return once every worker has compiled or loaded what it needs."""
        batches.prepare(self._plans)

    def count(self) -> int:
        """How many batches can be played at once."""
        return self._jobs

    def submit(self, which: int, numbers: range, itemised: bool) -> Promise:
        """Have these games of one of the plans played."""
        return partial(batches.play, self._plans, which, numbers, itemised)

    def close(self) -> None:
        """Drop any work that is left. It may be called after a `start` that failed."""
        idle_processes.close_all()


class Threads(Workers):
    """For the kernels, which run side by side without the GIL."""

    def __init__(self, plans: Sequence[Plan], jobs: int) -> None:
        super().__init__(plans, jobs)
        self._pool = ThreadPoolExecutor(jobs, "frogpond-lab")

    def start(self) -> None:
        # The compiler's callbacks would swallow a Ctrl-C in the main thread.
        wait_for(self._pool.submit(super().start))

    def submit(self, which: int, numbers: range, itemised: bool) -> Promise:
        return partial(wait_for, self._pool.submit(super().submit(which, numbers, itemised)))

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def wait_for(future: Future[Value], after_nap: Callable[[float], None] = lambda _: None) -> Value:
    """In naps, since Windows delivers Ctrl-C only between them."""
    while wait([future], _NAP).not_done:
        after_nap(_NAP)
    return future.result()
