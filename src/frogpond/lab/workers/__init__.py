"""Where batches are played: in this thread, in other threads, in other processes, or on a Dask cluster."""

import contextlib
import multiprocessing
from collections.abc import Sequence
from typing import Any

from frogpond.lab.run.plan import Plan
from frogpond.lab.workers.cluster import Cluster
from frogpond.lab.workers.local import Promise, Threads, Workers
from frogpond.lab.workers.processes import Processes
from frogpond.lab.workers.shipping import UnsendableError

__all__ = ["Promise", "Workers", "choose"]


def choose(plans: Sequence[Plan], jobs: int, scheduler: Any) -> Workers:
    if scheduler is not None:
        return Cluster(plans, scheduler)
    if all(plan.in_kernel for plan in plans):
        # Even one job gets a thread: Ctrl-C during a call into Numba can come out as a SystemError.
        return Threads(plans, jobs)
    # Python lets no daemon, such as a worker of `multiprocessing.Pool`, start processes.
    if jobs > 1 and not multiprocessing.current_process().daemon:
        with contextlib.suppress(UnsendableError):
            return Processes(plans, jobs)
    return Workers(plans)
