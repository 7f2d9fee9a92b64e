"""What every process that runs a user's code does about Ctrl-C, its output, and its parent's death."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from multiprocessing import resource_tracker
from typing import Any


@contextlib.contextmanager
def ctrl_c_deferred() -> Iterator[None]:
    """Processes started within this never get the terminal's Ctrl-C, not even while they import."""
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # Starting it later would unblock the signal.
            usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, usual)
        yield


def settle(path: list[str], parent_watch: Any, last_act: Callable[[], None] = lambda: None) -> None:
    """A child's first act. It exits when `parent_watch` closes, as that does even if the parent is killed."""

    def exit_after_parent() -> None:
        with contextlib.suppress(EOFError, OSError):
            parent_watch.recv()
        try:
            last_act()
        finally:
            os._exit(1)

    sys.path[:] = path  # loky's copy would miss a change of the current folder.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # A bot's prints must not spoil the command's output.
    sys.stdout = sys.stderr
    threading.Thread(target=exit_after_parent, daemon=True).start()
