"""Workers in other processes, for games that hold the GIL.

They are loky's, which need no guard in the user's script, notice a worker's death, and can be killed.
"""

import contextlib
import functools
import multiprocessing
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import loky

from frogpond.core.errors import FrogpondError
from frogpond.external_bots import child_setup, limits, watchdog
from frogpond.lab.run import batches
from frogpond.lab.run.plan import Plan
from frogpond.lab.workers import shipping
from frogpond.lab.workers.local import Promise, Workers, wait_for

_MOST_ON_WINDOWS = 60  # Windows can wait for only so many handles at once.
_BEAT_SECONDS, _SILENCE_SECONDS = (
    0.5,
    5.0,
)  # The second is how much longer than its bot a worker may be silent.
# Unless told otherwise, loky takes a bot that loads a large model for a leak, and restarts its worker.
_ENVIRONMENT = {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e18"}

# Set in a worker. The plans are sent only once, since a bot may bring much data.
_load: Callable[[], Sequence[Plan]]


class Processes(Workers):
    def __init__(self, plans: Sequence[Plan], jobs: int) -> None:
        super().__init__(plans, min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs)
        self._packed = shipping.pack(plans)
        self._cleanup = contextlib.ExitStack()
        self._silent: dict[int, float] = {}  # By worker: the seconds since its last heartbeat.

    def start(self) -> None:
        with _naming_failures(self._plans), child_setup.ctrl_c_deferred():
            parent_watch, _ = map(self._cleanup.enter_context, multiprocessing.Pipe(duplex=False))
            self._heartbeats, beats = map(self._cleanup.enter_context, multiprocessing.Pipe(duplex=False))
            given = self._packed, sys.path, parent_watch, beats
            self._pool = loky.ProcessPoolExecutor(
                self._jobs, initializer=_settle, initargs=given, env=_ENVIRONMENT
            )
            self._cleanup.callback(self._pool.shutdown, kill_workers=True)
            self._pool.submit(os.getpid)  # The first call starts the processes.
        # No call can be aimed at one worker, so ask until each has answered.
        ready: set[int] = set()
        while len(ready) < self._jobs:
            time.sleep(0.02)
            ready.update(call() for call in [self._send(_prepare) for _ in range(self._jobs)])

    def submit(self, which: int, numbers: range, itemised: bool) -> Promise:
        return self._send(batches.play, which, numbers, itemised)

    def close(self) -> None:
        self._cleanup.close()

    def _send(self, function: Callable[..., object], *arguments: object) -> Callable[[], Any]:
        with _naming_failures(self._plans):
            future = self._pool.submit(_run, function, *arguments)
        return _naming_failures(self._plans)(lambda: shipping.answer(wait_for(future, self._listen)))

    def _listen(self, waited: float) -> None:
        """A bot that hangs in compiled code is beyond its worker's watchdog, and silences that worker."""
        if all(plan.built_in for plan in self._plans):
            return
        self._silent = {worker: seconds + waited for worker, seconds in self._silent.items()}
        while self._heartbeats.poll():
            self._silent[self._heartbeats.recv()] = 0.0
        timeout = max(plan.timeout for plan in self._plans)
        if max(self._silent.values(), default=0) > timeout + _SILENCE_SECONDS:
            template = "{bot} {problem}, and could not be interrupted"
            raise FrogpondError(
                "worker_hung", template, bot=_suspect(self._plans), problem=limits.silence(timeout)
            )


def _suspect(plans: Sequence[Plan]) -> str:
    own = dict.fromkeys(entrant.name for plan in plans for entrant in plan.entrants if entrant.factory)
    return f"the bot {' or '.join(own)}" if own else "a bot"


@contextlib.contextmanager
def _naming_failures(plans: Sequence[Plan]) -> Iterator[None]:
    try:
        yield
    except loky.BrokenProcessPool as error:
        status = re.search(r"\((-?\d+)\)", str(error))  # Only its message has it, and not on Windows.
        raise FrogpondError(
            "worker_died",
            "a worker process died with status {status}; {bot} may have crashed it or run out of memory",
            bot=_suspect(plans),
            status=int(status[1]) if status else "unknown",
        ) from None
    except OSError as error:
        template = "cannot start a worker process ({reason}); try fewer jobs"
        raise FrogpondError("worker_start", template, reason=error.strerror or str(error)) from error


def _settle(packed: bytes, path: list[str], parent_watch: Any, beats: Any) -> None:
    global _load
    _load = functools.cache(functools.partial(shipping.unpack, packed))
    child_setup.settle(path, parent_watch)
    threading.Thread(target=_beat, args=[beats], daemon=True).start()


def _beat(beats: Any) -> None:
    with contextlib.suppress(OSError):
        while True:
            if not watchdog.ignored.is_set():
                beats.send(os.getpid())
            time.sleep(_BEAT_SECONDS)


def _run(function: Callable[..., object], *arguments: object) -> bytes:
    return shipping.run(function, _load, *arguments)


def _prepare(plans: Sequence[Plan]) -> int:
    batches.prepare(plans)
    return os.getpid()
