"""The virtual environments of `play` and `test`.

Importing this stops a Python that is too old, so the scripts keep to syntax that Python 3.6 can parse.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
WINDOWS = os.name == "nt"
OLDEST_PYTHON = (3, 11)


def fail(message: str) -> NoReturn:
    sys.exit(f"frogpond: {message}")


def say(message: str) -> None:
    # Standard output belongs to the command, whose JSON a program may be reading.
    print(message, file=sys.stderr, flush=True)


if sys.version_info < OLDEST_PYTHON:
    found = ".".join(map(str, sys.version_info[:2]))
    fail(f"Python 3.11 or newer is needed, and this is {found}; run this script with a newer one")


class Environment:
    """A folder that holds the project, editable, with the versions pinned in one requirements file."""

    def __init__(self, folder: str, pins: str, compile_now: bool = True) -> None:
        """Without `compile_now` the install is quicker, and the first start is slower."""
        self._flags = [] if compile_now else ["--no-compile"]
        self.folder = ROOT / folder
        self.pins = ROOT / "requirements" / pins
        self.bin = self.folder / ("Scripts" if WINDOWS else "bin")
        self.python = self.program("python")
        self._stamp = self.folder / "frogpond.stamp"
        self._log = self.folder / "install.log"

    def program(self, name: str) -> str:
        return str(self.bin / (f"{name}.exe" if WINDOWS else name))

    def prepare(self) -> None:
        try:
            if not self._is_ready():
                self._build()
        except OSError as error:
            fail(f"cannot set up {self.folder}: {error}")

    def install(self, *arguments: str) -> None:
        if not self._succeeds(self.python, "-m", "pip", "install", "--no-input", *arguments):
            lines = self._log.read_text(encoding="utf-8", errors="replace").splitlines()
            cause = next((line for line in reversed(lines) if line.startswith("ERROR")), "pip stopped")
            fail(f"the install failed ({cause}); check the network, or read {self._log}")

    def _fingerprint(self) -> str:
        # The folder's own path counts, because an environment stops working when it is moved.
        files = (self.pins, ROOT / "pyproject.toml", ROOT / "package.json")
        inputs = [os.fsencode(self.folder), *(file.read_bytes() for file in files)]
        return hashlib.sha256(b"\0".join(inputs)).hexdigest()

    def _is_ready(self) -> bool:
        needed = (self._stamp, Path(self.python), Path(self.program("frogpond")))
        return all(path.exists() for path in needed) and self._stamp.read_text() == self._fingerprint()

    def _build(self) -> None:
        say(f"Installing Frogpond in {self.folder.name}. This takes a minute, and happens once.")
        venv.EnvBuilder(clear=True, symlinks=not WINDOWS).create(self.folder)
        self._add_pip()
        self.install(*self._flags, "--requirement", str(self.pins))
        self.install("--no-deps", "--editable", str(ROOT))
        # Written last, so that the next run starts again after an install that was cut short.
        self._stamp.write_text(self._fingerprint())

    def _add_pip(self) -> None:
        if self._succeeds(self.python, "-m", "ensurepip"):
            return
        # Debian and Ubuntu ship Python without ensurepip, but often with a pip that can stand in.
        pip = shutil.which("pip3")
        if not (pip and self._succeeds(pip, "--python", self.python, "install", "pip")):
            fail("this Python has no pip; on Debian or Ubuntu, run: sudo apt install python3-venv")

    def _succeeds(self, *command: str) -> bool:
        with self._log.open("ab") as log:
            return subprocess.call(command, stdout=log, stderr=subprocess.STDOUT) == 0
