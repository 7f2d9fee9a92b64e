"""Workers on a Dask cluster."""

import functools
import inspect
import math
import sysconfig
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import frogpond
from frogpond.core.errors import FrogpondError, quoted, wrong_type
from frogpond.core.extras import require
from frogpond.lab.run import batches
from frogpond.lab.run.plan import Plan
from frogpond.lab.workers import shipping
from frogpond.lab.workers.local import Promise, Workers

_PATIENCE = 30  # Seconds to wait for a cluster's first worker.
_RECOUNT = 5  # Seconds. Workers may join or leave during a run.
_INSTALLED = [Path(sysconfig.get_path(kind)) for kind in ("stdlib", "purelib", "platlib")]


class Cluster(Workers):
    batch_seconds = 0.5

    def __init__(self, plans: Sequence[Plan], scheduler: Any) -> None:
        """`scheduler` is an address, a cluster or a client. A client is left open."""
        super().__init__(plans)
        self._dask = require("distributed", "dask")
        if not (isinstance(scheduler, str | self._dask.Client) or hasattr(scheduler, "scheduler_address")):
            raise wrong_type("scheduler", "an address, or a Dask cluster or client", scheduler)
        self._scheduler, self._packed = scheduler, shipping.pack(plans)
        # Every task carries its plan, so it must not carry all the others.
        self._packed_alone = functools.lru_cache(1)(lambda which: shipping.pack([plans[which]]))
        self._client: Any = None
        self._pending: set[Any] = set()
        self._counted = -math.inf

    def start(self) -> None:
        with self._naming_failures():
            given = isinstance(self._scheduler, self._dask.Client)
            if not (given or self._scheduler):  # Dask would start a cluster of its own.
                raise ValueError("the address is empty")
            self._client = (
                self._scheduler if given else self._dask.Client(self._scheduler, set_as_default=False)
            )
            self._client.wait_for_workers(1, timeout=_PATIENCE)
            for file in _single_files(self._plans):
                # Each worker imports the file afresh, as does any that joins later.
                self._client.register_plugin(self._dask.UploadFile(str(file)), name=f"frogpond-{file.name}")
        calls = [
            self._send(_prepare, self._packed, workers=[one], allow_other_workers=True)
            for one in self._census()
        ]
        if others := {self._receive(call) for call in calls} - {frogpond.__version__}:
            raise FrogpondError(
                "cluster_version",
                "this is Frogpond {version}, but a worker of the cluster has {other}",
                version=frogpond.__version__,
                other=min(others),
            )

    def count(self) -> int:
        if time.monotonic() > self._counted + _RECOUNT:
            self._jobs, self._counted = max(1, sum(self._census().values())), time.monotonic()
        return self._jobs

    def submit(self, which: int, numbers: range, itemised: bool) -> Promise:
        call = self._send(batches.play, self._packed_alone(which), 0, numbers, itemised)
        return functools.partial(self._receive, call)

    def close(self) -> None:
        if self._client is None:
            return
        if self._client is not self._scheduler:
            self._client.close()  # The scheduler drops a closed client's tasks.
        for future in self._pending:
            future.release()

    def _census(self) -> dict[str, int]:
        """The number of threads of each worker."""
        with self._naming_failures():
            return dict(self._client.nthreads())

    def _send(self, function: Any, packed: bytes, *arguments: object, **placement: object) -> Any:
        load = functools.partial(shipping.unpack, packed)
        with self._naming_failures():
            future = self._client.submit(shipping.run, function, load, *arguments, pure=False, **placement)
        self._pending.add(future)
        return future

    def _receive(self, future: Any) -> Any:
        with self._naming_failures():
            returned = future.result()
        self._pending.discard(future)
        return shipping.answer(returned)

    @contextmanager
    def _naming_failures(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise FrogpondError(
                "cluster_failed",
                "cannot use the Dask cluster at {scheduler}: {reason}",
                scheduler=quoted(self._scheduler),
                reason=str(error).strip().partition("\n")[0] or type(error).__name__,
            ) from error


def _single_files(plans: Sequence[Plan]) -> set[Path]:
    """The bots' modules that are one file each, and not installed. A script's bots are pickled whole."""
    factories = [
        getattr(entrant.factory, "func", entrant.factory)
        for plan in plans
        for entrant in plan.entrants
        if not entrant.is_engine
    ]
    modules = {inspect.getmodule(factory) for factory in factories if factory}
    files = {module.__name__: Path(getattr(module, "__file__", None) or "") for module in modules if module}
    return {
        file
        for name, file in files.items()
        if file.name == f"{name}.py" != "__main__.py" and not any(map(file.is_relative_to, _INSTALLED))
    }


def _prepare(plans: Sequence[Plan]) -> str:
    batches.prepare(plans)
    return frogpond.__version__
