"""Another program that speaks UGI, as lines to send and to wait for."""

import contextlib
import queue
import subprocess
import threading
import time
from collections.abc import Sequence

from frogpond.core.bots import BotFault
from frogpond.core.errors import quoted
from frogpond.external_bots import limits

_LONGEST_LINE = 1 << 16  # Bytes. A longer one is read in parts.
_LINES_AHEAD = 1024  # An engine that prints without end must not fill the memory.
_QUIT_SECONDS = 0.5


class UgiProcess:
    """Any method but `quit` may raise BotFault."""

    def __init__(self, arguments: Sequence[str]) -> None:
        try:
            self._process = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise BotFault("ended", f"could not be started: {error.strerror}") from error
        self._lines: queue.Queue[str | None] = queue.Queue(_LINES_AHEAD)
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, *lines: str) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # If it has gone, the wait for its answer says so.
            self._process.stdin.write("".join(f"{line}\n" for line in lines).encode())
            self._process.stdin.flush()

    def until(self, wanted: str, seconds: float, late: str = "", *, patient: bool = False) -> list[list[str]]:
        """The words of the `wanted` line, after those of any options that the engine declared on the way.

        Other lines are passed over, as the protocol asks. If `patient`, each `info` starts the time anew.
        """
        deadline = time.monotonic() + seconds
        options: list[list[str]] = []
        last = ""
        while (left := deadline - time.monotonic()) > 0:
            try:
                line = self._lines.get(timeout=min(left, threading.TIMEOUT_MAX))
            except queue.Empty:
                break
            if line is None:
                raise BotFault("ended", f"{self._ending()} before it sent {wanted}{last}")
            match words := line.split():
                case [first, *_] if first == wanted:
                    return [*options, words]
                case ["option", *_] if len(options) < _LINES_AHEAD:
                    options.append(words)
                case ["info", *_] if patient:
                    deadline = time.monotonic() + seconds
            if words and words[0] not in ("id", "option", "info"):
                last = f"; it said {quoted(line.strip())}"
        raise BotFault("late", (late or f"sent no {wanted} within {seconds:g} s") + last)

    def quit(self) -> None:
        self.send("quit")
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_QUIT_SECONDS)
        self._process.kill()
        self._process.wait()

    def _ending(self) -> str:
        try:
            return limits.ending(self._process.wait(_QUIT_SECONDS))
        except subprocess.TimeoutExpired:
            return "closed its output"

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(_LONGEST_LINE):
                self._lines.put(line.decode(errors="replace"))
        self._lines.put(None)
