"""Another version of Frogpond, in a process of its own: its command, and its bots."""

import atexit
import functools
import json
import os
import subprocess
import sys
from pathlib import Path

from frogpond.core.state import Json
from frogpond.pifrog import View

HERE = Path(__file__).parents[1]

# It uses only what the first release had. The options that the other version lacks must be the usual ones.
_SERVER = """
import dataclasses, json, sys
from frogpond import bots, pifrog
known = pifrog.new_game().options.to_json()
for line in sys.stdin:
    new, position, options, history = json.loads(line)
    if new:
        bot = bots.create("pifrog", **new)
    state = pifrog.from_position(position, **{name: options[name] for name in known})
    print(bot.choose(dataclasses.replace(state.view(state.to_move), history=tuple(history))), flush=True)
"""


def checkout(name: str) -> Path:
    # Python would quietly fall back on the installed Frogpond.
    if not Path(name, "src", "frogpond").is_dir():
        raise ValueError(f"{name} has no src/frogpond")
    return Path(name)


def _environment(folder: Path) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(folder / "src")}


def run_in_checkout(folder: Path, words: str) -> Json:
    """What its `frogpond` command prints as JSON."""
    command = [sys.executable, "-B", "-m", "frogpond", *words.split()]
    return dict(json.loads(subprocess.check_output(command, env=_environment(folder))))


@functools.cache
def _process(folder: Path) -> subprocess.Popen[str]:
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", _SERVER],
        env=_environment(folder),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    atexit.register(process.communicate)
    return process


class OtherCheckout:
    """One such bot may play at a time from each folder. Its clock runs only in its own process."""

    def __init__(self, folder: Path, name: str, seconds: float | None, seed: int) -> None:
        self._process = _process(folder)
        self._new: dict[str, object] | None = {"name": name, "seed": seed, "seconds": seconds}

    def choose(self, view: View) -> str:
        assert self._process.stdin
        assert self._process.stdout
        question, self._new = (self._new, view.position, view.options.to_json(), view.history), None
        print(json.dumps(question), file=self._process.stdin, flush=True)
        return self._process.stdout.readline().strip()
