"""Workers on a Dask cluster."""

import functools
import math
import pickle
import time
from typing import Any

import frogpond
from frogpond.core.errors import FrogpondError, quoted
from frogpond.core.extras import require
from frogpond.lab import batches
from frogpond.lab.entrants import describe
from frogpond.lab.plan import Plan
from frogpond.lab.workers.parcel import Parcel, pack, unpack
from frogpond.lab.workers.protocol import Promise

_PATIENCE = 30  # Seconds to wait for a cluster's first worker.
_RECOUNT = 5  # Seconds. Workers may join or leave during a run.


class Cluster:
    batch_seconds = 0.5

    def __init__(self, plan: Plan, scheduler: Any) -> None:
        """`scheduler` is an address, a cluster or a client. A client is left open."""
        self._dask = require("distributed", "dask")
        self._scheduler, self._parcel = scheduler, pack(plan)
        self._client: Any = None
        self._pending: set[Any] = set()
        self._threads, self._counted = 1, -math.inf

    def start(self) -> None:
        try:
            given = isinstance(self._scheduler, self._dask.Client)
            if not (given or self._scheduler):  # Dask would start a cluster of its own.
                raise ValueError("the address is empty")
            self._client = (
                self._scheduler if given else self._dask.Client(self._scheduler, set_as_default=False)
            )
            self._client.wait_for_workers(1, timeout=_PATIENCE)
        except Exception as error:
            raise self._trouble(error) from error
        calls = [self._send(_prepare, workers=[one], allow_other_workers=True) for one in self._census()]
        if others := {self._receive(call) for call in calls} - {frogpond.__version__}:
            raise FrogpondError(
                "cluster_version",
                "this is Frogpond {version}, but a worker of the cluster has {other}",
                version=frogpond.__version__,
                other=min(others),
            )

    def count(self) -> int:
        if time.monotonic() > self._counted + _RECOUNT:
            self._threads, self._counted = max(1, sum(self._census().values())), time.monotonic()
        return self._threads

    def submit(self, numbers: range, itemised: bool) -> Promise:
        return functools.partial(self._receive, self._send(batches.play, numbers, itemised))

    def close(self) -> None:
        if self._client is None:
            return
        if self._client is not self._scheduler:
            self._client.close()  # The scheduler drops a closed client's tasks.
        for future in self._pending:
            future.release()

    def _census(self) -> dict[str, int]:
        """The number of threads of each worker."""
        try:
            return dict(self._client.nthreads())
        except Exception as error:
            raise self._trouble(error) from error

    def _send(self, function: Any, *arguments: object, **placement: object) -> Any:
        try:
            future = self._client.submit(
                _guarded, function, self._parcel, *arguments, pure=False, **placement
            )
        except Exception as error:
            raise self._trouble(error) from error
        self._pending.add(future)
        return future

    def _receive(self, future: Any) -> Any:
        try:
            answer = pickle.loads(future.result())
        except Exception as error:
            raise self._trouble(error) from error
        self._pending.discard(future)
        if isinstance(answer, FrogpondError):
            raise answer
        return answer

    def _trouble(self, error: Exception) -> FrogpondError:
        return FrogpondError(
            "cluster_failed",
            "cannot use the Dask cluster at {scheduler}: {reason}",
            scheduler=quoted(self._scheduler),
            reason=str(error).strip().partition("\n")[0] or type(error).__name__,
        )


def _guarded(function: Any, parcel: Parcel, *arguments: object) -> bytes:
    """Errors come back as values, so that Dask neither logs a traceback nor rebuilds them in its own way."""
    try:
        answer = function(unpack(parcel), *arguments)
    except FrogpondError as error:
        answer = error
    except Exception as error:
        answer = FrogpondError("worker_failed", "a worker failed: {reason}", reason=describe(error))
    return pickle.dumps(answer)


def _prepare(plan: Plan) -> str:
    batches.prepare(plan)
    return frogpond.__version__
