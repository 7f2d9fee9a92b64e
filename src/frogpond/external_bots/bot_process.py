"""A process in which outside bots play, so that one that hangs or crashes can be stopped and named.

It is loky's, as the lab's workers are. An executor would add nothing but locks, which leak if it is killed.
"""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any

from loky.backend import get_context  # type: ignore[import-untyped]
from loky.backend.utils import kill_process_tree  # type: ignore[import-untyped]

from frogpond.core.bots import BotFault
from frogpond.core.state import View
from frogpond.external_bots import child_setup, limits, pickling, process_main
from frogpond.external_bots.entrants import Entrant

_NAP = 0.2  # Seconds. Windows delivers Ctrl-C only between naps.
_FAREWELL = 1.5  # Seconds for engines to quit by themselves.

_starting = threading.Lock()


class BotProcess:
    """One thread may use it at a time, and any may close it. Each call may raise BotFault.

    It starts at the first call. After a crash or a timeout it is `closed`, and all of its bots are lost.
    """

    def __init__(self) -> None:
        self.closed = False
        self._process: Any = None
        self._busy = False
        self._lock = threading.Lock()
        self._loaded: set[str] = set()
        self._limits: dict[str, tuple[float, str]] = {}  # By bot: its time, and the words for overrunning it.

    def load(self, source: str | Entrant) -> str:
        """A source given as text is imported only there. Returns the name by which the process knows it."""
        name = source if isinstance(source, str) else source.token
        if name not in self._loaded:
            self._call("load", name, source)
            self._loaded.add(name)
        return name

    def seed(self, seed: int) -> None:
        """Seed the global generators, which many bots use."""
        self._call("seed", seed)

    def create(self, key: str, source: str | Entrant, game: str, seed: int, seconds: float | None) -> None:
        """Make a bot, in place of any that had this `key`."""
        keeps_time = self._call("create", key, self.load(source), game, seed, seconds)
        allowed = limits.allowed(seconds) + (limits.START if keeps_time else 0)
        self._limits[key] = allowed, limits.lateness(seconds)

    def drop(self, key: str) -> None:
        self._call("drop", key)
        del self._limits[key]

    def choose(self, key: str, view: View, budget: float | None = None) -> tuple[str, float]:
        """An action, which may be illegal, and the seconds that it took."""
        chosen: tuple[str, float] = self._call("choose", key, view, budget, limit=self._limits[key])
        return chosen

    def close(self) -> None:
        """End the process, and all that it started."""
        with self._lock:
            was_closed, self.closed = self.closed, True
            if was_closed or self._process is None:
                return
            if not self._busy:
                self._connection.close()
                self._process.join(_FAREWELL)
            if self._process.is_alive():
                kill_process_tree(self._process)
            if sys.platform != "win32":
                with contextlib.suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._parent_watch.close()

    def _call(self, *call: object, limit: tuple[float, str] | None = None) -> Any:
        packed = pickling.dumps(call)
        try:
            self._begin_call()
            answer = self._exchange(packed, *limit or (limits.START, f"was not ready in {limits.START:g} s"))
        except BaseException:
            self.close()
            raise
        self._busy = False
        if isinstance(answer, BotFault):
            raise answer
        return answer

    def _begin_call(self) -> None:
        with self._lock:
            if self.closed:
                raise BotFault("ended", "has been stopped")
            self._busy = True
            try:
                if self._process is None:
                    self._start()
            except OSError as error:
                raise BotFault("ended", f"could not be started: {error.strerror or error}") from error

    def _start(self) -> None:
        self._connection, far_end = multiprocessing.Pipe()
        parent_watch, self._parent_watch = multiprocessing.Pipe(duplex=False)
        process = get_context("loky").Process(
            target=process_main.serve, args=(far_end, parent_watch, sys.path), daemon=True
        )
        with far_end, parent_watch, child_setup.ctrl_c_deferred(), _allowed_children():
            process.start()
            self._process = process

    def _exchange(self, packed: bytes, seconds: float, late: str) -> Any:
        with contextlib.suppress(EOFError, OSError):
            self._connection.send_bytes(packed)
            deadline = time.monotonic() + seconds
            while not self._connection.poll(max(0.0, min(_NAP, deadline - time.monotonic()))):
                if not self._process.is_alive():  # A child of its own may be holding the pipe open.
                    raise EOFError
                if time.monotonic() >= deadline:
                    raise BotFault("late", late)
            return self._connection.recv()
        with self._lock:
            deadline = time.monotonic() + _FAREWELL
            while (status := self._process.exitcode) is None and time.monotonic() < deadline:
                time.sleep(0.01)
        raise BotFault("ended", "closed its connection" if status is None else limits.ending(status))


@contextlib.contextmanager
def _allowed_children() -> Iterator[None]:
    """Python lets no daemon, such as a Dask worker, have children that it might orphan. These cannot be."""
    with _starting:
        this = multiprocessing.current_process()
        was_daemon, this.daemon = this.daemon, False
        try:
            yield
        finally:
            this.daemon = was_daemon
