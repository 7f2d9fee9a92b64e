"""Bots' processes between one batch of games and the next, which would otherwise each start their own."""

import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from frogpond.external_bots.bot_process import BotProcess

# A cluster's worker is never told that a run is over.
_IDLE_SECONDS = 5.0

_lock = threading.Lock()
_idle: dict[BotProcess, tuple[Hashable, threading.Timer]] = {}


@contextmanager
def borrowed(purpose: Hashable) -> Iterator[BotProcess]:
    """A process that was last used for this `purpose`, or a new one. After an error it is not kept."""
    with _lock:
        process = next((each for each, (last, _) in _idle.items() if last == purpose), None) or BotProcess()
        if process in _idle:
            _idle.pop(process)[1].cancel()
    try:
        yield process
    except BaseException:
        process.close()
        raise
    timer = threading.Timer(_IDLE_SECONDS, _close, [process])
    timer.daemon = True
    with _lock:
        _idle[process] = purpose, timer
        timer.start()


def close_all() -> None:
    for process in list(_idle):
        _close(process)


def _close(process: BotProcess) -> None:
    with _lock:
        if process not in _idle:
            return
        _idle.pop(process)[1].cancel()
    process.close()
