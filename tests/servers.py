"""A real `frogpond serve` in a subprocess, for tests and benchmarks."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

PATIENCE = 60.0
_ANNOUNCEMENT = re.compile(r"Frogpond is at (http://\S+:(\d+))/")
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    """`with Server(database, "--flag") as server:` serves at `server.url`, which has no final slash.

    Leaving the block stops it, and fails if it ever printed a traceback. `database` is a path or a URL.
    `command` replaces `python -m frogpond`, and other keywords go to `subprocess.Popen`.
    """

    process: subprocess.Popen[bytes]

    def __init__(
        self,
        database: str | Path,
        *extra_args: str,
        command: Sequence[str] = (sys.executable, "-m", "frogpond"),
        **popen: Any,
    ) -> None:
        self.database = str(database)
        self.url = ""
        self.port = 0
        self._command = [*command, "serve", "--no-browser", "--database", self.database, *extra_args]
        # With bytecode cached, each start takes half as long.
        self._popen = {"env": os.environ | {"PYTHONDONTWRITEBYTECODE": ""}, **popen}
        # A file, because a pipe that nobody reads would stall the server.
        handle, name = tempfile.mkstemp(prefix="frogpond-output-")
        os.close(handle)
        self._log = Path(name)
        self._final_output: str | None = None

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self._log.unlink()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.stop()
        finally:
            self._final_output = self.output
            self._log.unlink()
        self.check_output()

    @property
    def output(self) -> str:
        """All that the server has printed, over every start."""
        if self._final_output is not None:
            return self._final_output
        return self._log.read_text("utf-8", "replace")

    def check_output(self) -> None:
        assert "Traceback" not in self.output, f"the server printed a traceback:\n{self.output}"

    def start(self) -> None:
        """Return once it answers. Each start after the first takes the same port."""
        earlier = len(self.output)
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self._popen,
            )
        try:
            deadline = time.monotonic() + PATIENCE
            while not (found := _ANNOUNCEMENT.search(self.output, earlier)):
                assert self.process.poll() is None, f"the server did not start:\n{self.output}"
                assert time.monotonic() < deadline, f"the server never gave its address:\n{self.output}"
                time.sleep(0.01)
            self.url, self.port = found[1], int(found[2])
            _DIRECT.open(f"{self.url}/healthz", timeout=PATIENCE).close()
        except BaseException:
            self.kill()
            raise

    def stop(self) -> int:
        """Stop it as Ctrl-C does, and return its exit status."""
        self._signal(signal.SIGINT)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self) -> None:
        """`kill -9`, with any workers."""
        self._signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)
        self.process.wait()

    def restart(self) -> None:
        self.stop()
        self.start()

    def _signal(self, number: int) -> None:
        if self.process.poll() is not None:
            return
        if sys.platform == "win32":
            self.process.terminate()
        else:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, number)
