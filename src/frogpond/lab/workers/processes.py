"""Workers in other processes, for games that hold the GIL.

`multiprocessing` would run the user's script again in each one, unless the script guards against that, and
its pools either hang when a worker dies or cannot be stopped in the middle of a task.
"""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from frogpond.core.errors import FrogpondError
from frogpond.lab import batches
from frogpond.lab.entrants import describe
from frogpond.lab.plan import Plan
from frogpond.lab.workers.protocol import Promise, wait_for

_SERVE = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


def can_send(plan: Plan) -> bool:
    """Whether another process can import the bots. It cannot if they live in a script or a notebook."""
    try:
        return b"__main__" not in pickle.dumps(plan)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False


class Processes:
    batch_seconds = 0.1

    def __init__(self, plan: Plan, jobs: int) -> None:
        self._plan, self._jobs = plan, jobs
        self._children: list[subprocess.Popen[bytes]] = []
        self._idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()
        self._callers = ThreadPoolExecutor(jobs, "frogpond-lab")

    def start(self) -> None:
        for _ in range(self._jobs):
            child = _spawn()
            self._children.append(child)
            self._idle.put(child)
        calls = [self._callers.submit(_call, child, batches.prepare, self._plan) for child in self._children]
        for call in calls:
            wait_for(call)

    def count(self) -> int:
        return self._jobs

    def submit(self, numbers: range, itemised: bool) -> Promise:
        return partial(wait_for, self._callers.submit(self._play, numbers, itemised))

    def _play(self, numbers: range, itemised: bool) -> batches.Batch:
        child = self._idle.get()
        try:
            batch: batches.Batch = _call(child, batches.play, self._plan, numbers, itemised)
            return batch
        finally:
            self._idle.put(child)

    def close(self) -> None:
        self._callers.shutdown(wait=False, cancel_futures=True)
        for child in self._children:
            if sys.platform == "win32":
                child.kill()
            elif child.poll() is None:
                # Its group includes a compiler or an engine that it started.
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(child.pid, signal.SIGKILL)
        self._callers.shutdown()
        for child in self._children:
            with contextlib.suppress(OSError), child:  # Leaving this closes its pipes and reaps it.
                pass


def _spawn() -> subprocess.Popen[bytes]:
    try:
        # In a session of its own, a child is out of reach of the terminal's Ctrl-C.
        return subprocess.Popen(
            [sys.executable, "-c", _SERVE, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
    except OSError as error:
        template = "cannot start a worker process ({reason}); try fewer jobs"
        raise FrogpondError("worker_start", template, reason=error.strerror or str(error)) from error


def _call(child: subprocess.Popen[bytes], function: Callable[..., Any], *arguments: object) -> Any:
    assert child.stdin is not None and child.stdout is not None
    try:
        # Pickled twice, so that a child that cannot import a bot has still read the whole request.
        pickle.dump(pickle.dumps(partial(function, *arguments)), child.stdin)
        child.stdin.flush()
        answer = pickle.load(child.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):
        raise FrogpondError(
            "worker_died",
            "a worker process died with status {status}; a bot may have crashed it or run out of memory",
            status=child.wait(),
        ) from None
    if isinstance(answer, FrogpondError):
        raise answer
    return answer


def serve() -> None:
    """A child's life: answer calls until the parent closes the pipe or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A bot's own input and output must stay out of the pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with contextlib.suppress(EOFError, BrokenPipeError), requests, answers:
        while True:
            pickle.dump(_answer(pickle.load(requests)), answers)
            answers.flush()


def _answer(request: bytes) -> object:
    try:
        return pickle.loads(request)()
    except FrogpondError as error:
        return error
    except Exception as error:
        return FrogpondError("worker_failed", "a worker failed: {reason}", reason=describe(error))
