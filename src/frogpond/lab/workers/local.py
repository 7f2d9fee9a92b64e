"""Workers within this process."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from frogpond.lab import batches
from frogpond.lab.plan import Plan
from frogpond.lab.workers.protocol import Promise, wait_for


class Inline:
    """Plays in the caller's thread, where a debugger works and Ctrl-C stops a bot that hangs."""

    batch_seconds = 0.1

    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def start(self) -> None:
        batches.prepare(self._plan)

    def count(self) -> int:
        return 1

    def submit(self, numbers: range, itemised: bool) -> Promise:
        return partial(batches.play, self._plan, numbers, itemised)

    def close(self) -> None:
        pass


class Threads:
    """For the kernels, which run side by side without the GIL."""

    batch_seconds = 0.1

    def __init__(self, plan: Plan, jobs: int) -> None:
        self._plan, self._jobs = plan, jobs
        self._pool = ThreadPoolExecutor(jobs, "frogpond-lab")

    def start(self) -> None:
        # The compiler's callbacks would swallow a Ctrl-C in the main thread.
        wait_for(self._pool.submit(batches.prepare, self._plan))

    def count(self) -> int:
        return self._jobs

    def submit(self, numbers: range, itemised: bool) -> Promise:
        return partial(wait_for, self._pool.submit(batches.play, self._plan, numbers, itemised))

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
