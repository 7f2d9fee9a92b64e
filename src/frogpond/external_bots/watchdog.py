"""A time limit for a user's code that runs in the caller's own thread."""

import ctypes
import itertools
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType
from typing import Any, Self, TypeVar

from frogpond.external_bots import limits

Value = TypeVar("Value")

_DEBUGGERS = ("bdb", "pydevd", "_pydevd")  # pdb and its relatives; PyCharm's and VS Code's.

# Set while some call goes on in spite of being interrupted.
ignored = threading.Event()


class Overdue(BaseException):
    """Raised inside the late call, where `except Exception` must not catch it."""


@dataclass(slots=True)
class _Call:
    limit: float
    # Counted in ticks and not by a clock, so that the time after a Ctrl-Z is left out.
    waited: float = 0.0
    interrupted: bool = False


class Watchdog:
    """Within its `with` block, `call` runs a function in the same thread, for a limited time."""

    def __enter__(self) -> Self:
        self._call: _Call | None = None
        self._thread, self._done = threading.get_ident(), threading.Event()
        # Only a signal wakes a thread that sleeps or waits, and only the main thread gets signals.
        self._by_signal = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
        if sys.platform != "win32" and self._by_signal:
            self._usual_handler = signal.signal(signal.SIGURG, self._on_signal)
        threading.Thread(target=self._watch, name="frogpond-watchdog", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        if sys.platform != "win32" and self._by_signal:
            signal.signal(signal.SIGURG, self._usual_handler or signal.SIG_DFL)

    def call(self, limit: float, function: Callable[..., Value], *arguments: Any) -> Value:
        """Raises Overdue after `limit` seconds, not counting any at a debugger's prompt."""
        self._call = call = _Call(limit)
        try:
            value = function(*arguments)
        finally:
            self._call = None
            if call.interrupted:
                ignored.clear()
        if call.interrupted:  # It caught the interruption.
            raise Overdue
        return value

    def _watch(self) -> None:
        while not self._done.wait(limits.TICK):
            if (call := self._call) and not self._is_debugged():
                call.waited += limits.TICK
                if call.waited > call.limit and call is self._call:
                    self._interrupt(call)

    def _interrupt(self, call: _Call) -> None:
        if call.interrupted:
            ignored.set()
        call.interrupted = True
        if sys.platform != "win32" and self._by_signal:
            signal.pthread_kill(self._thread, signal.SIGURG)
        else:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(self._thread), ctypes.py_object(Overdue)
            )

    def _on_signal(self, *_: object) -> None:
        if self._call and self._call.interrupted:
            raise Overdue

    def _is_debugged(self) -> bool:
        """Whether a debugger has stopped inside the call, and has not merely started the program."""
        innermost: FrameType | None = sys._current_frames().get(self._thread)  # noqa: SLF001
        frames = (frame for frame, _ in traceback.walk_stack(innermost))
        inside = itertools.takewhile(lambda frame: frame.f_code is not Watchdog.call.__code__, frames)
        return any(str(frame.f_globals.get("__name__")).startswith(_DEBUGGERS) for frame in inside)
