"""Every ordinary way to stop a command is as tidy as Ctrl-C: `kill`, a closed terminal, a shutdown."""

import ctypes
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

# A closed terminal, and Windows' Ctrl-Break.
_LIKE_SIGTERM = [getattr(signal, name) for name in ("SIGHUP", "SIGBREAK") if hasattr(signal, name)]
_CLOSE_LOGOFF_AND_SHUTDOWN = (2, 5, 6)  # Windows' CTRL_CLOSE_EVENT and its like.
_WINDOWS_WAITS_SECONDS = 5


@contextmanager
def any_stop_as_ctrl_c() -> Iterator[None]:
    """The first request to stop raises KeyboardInterrupt. A signal that `nohup` has turned off stays off.

    All of them become SIGTERM first, which is the one that uvicorn takes over while it serves.
    """
    stopping = False

    def interrupt(*_: object) -> None:
        nonlocal stopping
        if (
            not stopping
        ):  # A closing terminal sends two signals, and the second must not cut the saving short.
            stopping = True
            raise KeyboardInterrupt

    with ExitStack() as stack:

        def handle(number: int, handler: Callable[..., None]) -> None:
            if signal.getsignal(number) == signal.SIG_DFL:
                stack.callback(signal.signal, number, signal.signal(number, handler))

        handle(signal.SIGTERM, interrupt)
        for number in _LIKE_SIGTERM:
            handle(number, lambda *_: signal.raise_signal(signal.SIGTERM))
        if sys.platform == "win32":
            callback = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_console_event)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(callback, True)
            stack.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, callback, False)
        yield


def on_console_event(event: int) -> bool:
    """Windows calls this in a new thread, and ends the process as soon as it returns, so it waits."""
    if event not in _CLOSE_LOGOFF_AND_SHUTDOWN:
        return False
    signal.raise_signal(signal.SIGTERM)
    time.sleep(_WINDOWS_WAITS_SECONDS)
    return True
