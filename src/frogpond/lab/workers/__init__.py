"""Where batches are played: in this thread, in other threads, in other processes, or on a Dask cluster."""

import os
from typing import Any

from frogpond.lab import batches
from frogpond.lab.plan import Plan
from frogpond.lab.workers import processes
from frogpond.lab.workers.cluster import Cluster
from frogpond.lab.workers.local import Inline, Threads
from frogpond.lab.workers.protocol import Workers

__all__ = ["Workers", "choose", "cores"]


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def choose(plan: Plan, jobs: int, scheduler: Any) -> Workers:
    if scheduler is not None:
        return Cluster(plan, scheduler)
    if batches.in_kernel(plan):
        # Even one job gets a thread: Ctrl-C during a call into Numba can come out as a SystemError.
        return Threads(plan, jobs)
    return processes.Processes(plan, jobs) if jobs > 1 and processes.can_send(plan) else Inline(plan)
