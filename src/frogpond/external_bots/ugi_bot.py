"""A UGI engine as a PiFroG bot."""

import atexit
import itertools
import os
import shlex
import shutil
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace

from frogpond.core.bots import BotFault
from frogpond.core.state import Json
from frogpond.external_bots import limits
from frogpond.external_bots.ugi_process import UgiProcess
from frogpond.pifrog import rules
from frogpond.pifrog.options import Options
from frogpond.pifrog.state import View

PREFIX = "ugi:"
GAME = "pifrog"

_USUAL_SECONDS = 1.0
_READY_SECONDS = 30.0
_USUAL_RULES = Options(setup="forward").to_json()

# By command and seat. An engine outlasts its games, since it may take seconds to start.
_running: dict[tuple[tuple[str, ...], int | None], "_Engine"] = {}
_one_at_a_time = threading.Lock()


@dataclass(frozen=True, slots=True)
class UgiCommand:
    """Makes the bot for one seat of one game."""

    arguments: tuple[str, ...]

    @classmethod
    def read(cls, text: str) -> "UgiCommand":
        """Split as a shell would, though none is run. Raises ValueError unless it names a program."""
        # A backslash is part of a path on Windows.
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
        if not words:
            raise ValueError("write it as ugi:COMMAND")
        if not (program := shutil.which(os.path.expanduser(words[0]))):  # noqa: PTH111  # Path drops "./".
            raise ValueError(f"there is no program {words[0]!r} that can be run")
        return cls((program, *words[1:]))

    def __call__(self, seconds: float | None = None) -> "UgiBot":
        return UgiBot(self.arguments, seconds)


class UgiBot:
    """It keeps its own time, and raises BotFault if its engine fails."""

    def __init__(self, arguments: tuple[str, ...], seconds: float | None) -> None:
        self._arguments, self._seconds = arguments, seconds

    def choose(self, view: View, budget: float | None = None) -> str:
        """A `budget` asks it to hurry, without being a stricter limit."""
        key = self._arguments, view.seat
        thinking = min(self._seconds or _USUAL_SECONDS, budget or float("inf"))
        with _one_at_a_time:
            if key not in _running:
                _running[key] = _Engine(self._arguments)
            try:
                _running[key].prepare(self, view)
                return _running[key].best_move(thinking, self._seconds)
            except BaseException:
                _running.pop(key).process.quit()
                raise


@atexit.register
def quit_engines() -> None:
    while _running:
        _running.popitem()[1].process.quit()


class _Engine:
    def __init__(self, arguments: Sequence[str]) -> None:
        self.process = UgiProcess(arguments)
        self._rules = _USUAL_RULES
        self._declared: set[str] = set()
        self._player: UgiBot | None = None

    def prepare(self, player: UgiBot, view: View) -> None:
        if self._player is None:
            self.process.send("ugi")
            lines = self.process.until("ugiok", limits.PATIENCE)
            self._declared = {words[2].lower() for words in lines if len(words) > 2}
        if player is not self._player:
            self._player = player
            self._set_rules(view)
            self._wait()
            self.process.send("uginewgame")
        self.process.send(position_command(view))
        self._wait()  # Any stray answer to an earlier search goes by here.

    def best_move(self, thinking: float, seconds: float | None) -> str:
        self.process.send(f"go movetime {max(1, round(thinking * 1000))}")
        words = self.process.until("bestmove", limits.allowed(seconds), limits.lateness(seconds))[-1]
        if len(words) < 2:
            raise BotFault("illegal", "sent bestmove without a move")
        return words[1]

    def _wait(self) -> None:
        self.process.send("isready")
        self.process.until("readyok", _READY_SECONDS, patient=True)

    def _set_rules(self, view: View) -> None:
        """A position says how the game began, unless it is still in set-up."""
        wanted: Json = view.options.to_json() | {"setup": "forward"}
        if view.quiet is not None:
            wanted["first"] = "pigs"
        for name, value in wanted.items():
            if value != self._rules[name]:
                if name not in self._declared:
                    raise BotFault("unsuited", f"has no option {name}, which this game needs")
                self.process.send(f"setoption name {name} value {option_text(value)}")
        self._rules = wanted


def option_text(value: object) -> str:
    if isinstance(value, list | tuple):
        return str(value[0]) if len(set(value)) == 1 else ",".join(map(str, value))
    return "0" if value is None else str(value).lower()


def position_command(view: View) -> str:
    """The position after the last capture, and the actions since, so that the engine can see repetitions."""
    if view.quiet is None or not view.history:
        return f"position fen {view.position}"
    start = f"{view.history[0]}/{view.quiet - len(view.history) + 1}"
    from_startpos = start == str(rules.opening(replace(view.options, setup="forward", first="pigs")))
    moves = [_action_between(*pair) for pair in itertools.pairwise(view.history)]
    command = "position startpos" if from_startpos else f"position fen {start}"
    return f"{command} moves {' '.join(moves)}" if moves else command


def _action_between(before: str, after: str) -> str:
    """With no capture, just one piece differs between two arrangements: it has turned or stepped."""
    was, now = (set(text.replace("/", ",").split(",")[:-1]) for text in (before, after))
    (old,), (new,) = was - now, now - was
    return f"{old[:2]}={new[2:]}" if old[:2] == new[:2] else f"{old[:2]}-{new[:2]}"
