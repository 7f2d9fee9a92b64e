"""Settings of the whole process that serves: its log, its limits and its interpreter."""

import gc
import logging
import multiprocessing
import signal
import sys
import threading
from contextlib import suppress
from typing import Any

OPEN_FILES = 65_536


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
    # A collection stops every table. The young ones are frequent, because each visits whatever actions
    # have replaced since the last, and that soon comes to every table's state. A full one visits every
    # socket's objects too, but little here is freed only by that, so it is rare and skips the imports.
    gc.freeze()
    gc.set_threshold(500, 0, 2000)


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
