"""Settings of the whole process that serves: its log, its limits and its interpreter."""

import gc
import logging
import multiprocessing
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import Any

OPEN_FILES = 65_536
_NEVER = 2**30
_GROWTH, _WEIGH_EVERY_SECONDS = 2, 2.0


def _worth_logging(record: logging.LogRecord) -> bool:
    """A client's malformed message is its own affair, and must not be able to fill the log."""
    return not str(record.msg).startswith(("Invalid UTF-8", "Invalid HTTP request", "Unsupported upgrade"))


LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"dated": {"format": "%(asctime)s %(message)s", "datefmt": "%Y-%m-%d %H:%M:%S"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "dated"}},
    "loggers": {
        "frogpond": {"handlers": ["stderr"], "level": "WARNING", "propagate": False},
        "uvicorn.error": {
            "handlers": ["stderr"],
            "level": "WARNING",
            "propagate": False,
            "filters": [_worth_logging],
        },
    },
}


def tune() -> None:
    _allow_many_sockets()
    _stop_with_supervisor()
    # The writer needs the interpreter's lock several times for each commit, and by default a busy loop
    # keeps it waiting 5 ms each time. So does the engine's first compilation, for the loop.
    sys.setswitchinterval(0.001)
    # A collection stops every table, so only the youngest objects are left to Python's own schedule.
    # docs/measurements.md has what that is worth.
    gc.freeze()
    gc.set_threshold(500, _NEVER, _NEVER)
    threading.Thread(target=_collect_when_grown, name="frogpond-collect", daemon=True).start()


def _collect_when_grown() -> None:
    """Python would start a full collection once enough was new, though each action frees what it replaces."""
    kept = sys.getallocatedblocks()
    while True:
        time.sleep(_WEIGH_EVERY_SECONDS)
        if sys.getallocatedblocks() > _GROWTH * kept:
            gc.collect()
            kept = sys.getallocatedblocks()


def _allow_many_sockets() -> None:
    """The usual allowance is 1,024 open files, and 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (OPEN_FILES, hard, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return


def _stop_with_supervisor() -> None:
    """A worker that outlived its supervisor would keep the port from the next server."""
    supervisor = multiprocessing.parent_process()
    if supervisor is None:
        return

    def wait() -> None:
        supervisor.join()
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=wait, name="frogpond-orphan", daemon=True).start()
