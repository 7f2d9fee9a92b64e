"""The child process that fills the kernels' cache. Its one argument is its parent's process id."""

import importlib
import os
import sys
import threading
from contextlib import suppress

import psutil


def _exit_after(parent: int) -> None:
    """A parent that is stopped by a signal has no chance to stop its child."""
    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_exit_after, args=[int(sys.argv[1])], daemon=True).start()
    importlib.import_module("frogpond.pifrog.engine.native")
