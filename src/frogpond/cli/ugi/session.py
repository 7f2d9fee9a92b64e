"""The commands of UGI. Player 1 is Pigs."""

import functools
import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from frogpond import __version__, pifrog
from frogpond.cli.ugi.limits import Limits
from frogpond.cli.ugi.search import Search
from frogpond.cli.ugi.settings import Settings, declarations
from frogpond.core.errors import FrogpondError, NotationError, quoted
from frogpond.pifrog.board import PIGS
from frogpond.pifrog.engine import host
from frogpond.pifrog.engine.searcher import Searcher

_SIGN_OF_LIFE_SECONDS = 5.0
# `transposition_bytes` gives a search of up to this many nodes a megabyte.
_NODES_A_MEGABYTE = 1 << 16


class Session:
    """`say` reaches the manager, and `warn` the person who runs it, since managers hide `info` lines."""

    def __init__(
        self, say: Callable[[str], None], warn: Callable[[str], None], most_nodes: int | None = None
    ) -> None:
        self._say, self._warn, self._most_nodes = say, warn, most_nodes
        self._last_problem = ""
        self._settings = Settings()
        self._position = ["startpos"]
        self._state: pifrog.State | None = None  # Made from the position and the rules when it is needed.
        self._searcher = _searcher_on_demand(*self._settings.machine)
        self._search: Search | None = None
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "ugi": self._introduce,
            "isready": self._get_ready,
            "setoption": self._set_option,
            "uginewgame": self._new_game,
            "position": self._set_position,
            "query": self._query,
            "go": self._go,
            "stop": lambda _: self.stop(),
        }

    def obey(self, line: str) -> bool:
        """False for `quit`. An unknown command is ignored."""
        command, *words = line.split() or [""]
        if command in self._commands:
            try:
                self._commands[command](words)
            except FrogpondError as error:
                self._complain(str(error))
        return command != "quit"

    def stop(self) -> None:
        """Return once any search has given its answer."""
        if self._search:
            self._search.stop()
            self._search.wait()

    def finish(self) -> None:
        """No more commands will come. A search that can end by itself is left to."""
        if self._search:
            self._search.stop(only_if_infinite=True)
            self._search.wait()

    def _introduce(self, _: list[str]) -> None:
        for line in (
            f"id name Frogpond {__version__}",
            "id author Frogpond",
            *declarations(),
            "ugiok",
        ):
            self._say(line)

    def _get_ready(self, _: list[str]) -> None:
        if not (self._search and self._search.running):
            with ThreadPoolExecutor(1) as thread:
                loading = thread.submit(self._searcher)
                while wait([loading], _SIGN_OF_LIFE_SECONDS).not_done:
                    self._say("info string loading the engine; the first time, this takes a minute")
            loading.result()
        self._say("readyok")

    def _set_option(self, words: list[str]) -> None:
        match words:
            case ["name", name, "value", *value]:
                machine = self._settings.machine
                self._settings.set(name.lower(), "".join(value))
                self._state = None
                if self._settings.machine != machine:
                    self._searcher = _searcher_on_demand(*self._settings.machine)
            case _:
                self._complain("write setoption name NAME value VALUE")

    def _new_game(self, _: list[str]) -> None:
        self._position, self._state = ["startpos"], None
        self._searcher = _searcher_on_demand(*self._settings.machine)
        if host.current().is_ready():
            self._searcher()  # Now, and not on the clock.

    def _set_position(self, words: list[str]) -> None:
        self._position, self._state = words, None
        self._current()

    def _current(self) -> pifrog.State | None:
        """None, with a complaint, if the position cannot be made. The one before it would mislead."""
        if self._state is None:
            try:
                self._state = _state_at(self._position, self._settings)
            except FrogpondError as error:
                self._complain(str(error))
        return self._state

    def _query(self, words: list[str]) -> None:
        # A manager that checks no moves would play on for ever unless it is told that the game is over.
        answers = {"gameover": "true"}
        if state := self._current():
            results: dict[tuple[int, ...], str] = {(0,): "p1win", (1,): "p2win"}
            answers = {
                "p1turn": str(state.board.side == PIGS).lower(),
                "gameover": str(state.outcome is not None).lower(),
                "result": results.get(state.outcome.winners, "draw") if state.outcome else "none",
            }
        self._say(f"response {answers.get(' '.join(words), 'none')}")

    def _go(self, words: list[str]) -> None:
        state = self._current()
        if state and state.outcome:
            self._complain("the game is over")
            state = None
        limits = Limits.read(words, state.board.side if state else PIGS, self._complain)
        if self._most_nodes:
            limits = limits._replace(nodes=min(limits.nodes or self._most_nodes, self._most_nodes))
        before = self._search if self._search and self._search.running else None
        if before:
            before.stop(only_if_infinite=True)
        else:
            self.finish()
        self._search = Search(state, limits, self._searcher, self._say, before)

    def _complain(self, problem: str) -> None:
        self._say(f"info string error: {problem}")
        if problem != self._last_problem:  # A manager sends the position again before each query.
            self._last_problem = problem
            self._warn(problem)


def _searcher_on_demand(threads: int, megabytes: int) -> Callable[[], Searcher]:
    """Nothing slow may happen before the first `isready`."""

    @functools.cache
    def searcher() -> Searcher:
        made = host.current().searcher(None, megabytes * _NODES_A_MEGABYTE)
        made.use_threads(threads)
        # A first search would otherwise pay for fetching its memory, and for sifting Numba's many objects.
        made.forget()
        if not gc.get_freeze_count():
            gc.freeze()
        return made

    return searcher


def _state_at(words: list[str], settings: Settings) -> pifrog.State:
    split = words.index("moves") if "moves" in words else len(words)
    match words[:split]:
        case ["startpos"]:
            state = pifrog.new_game(**settings.rules)
        case ["fen", *text]:
            state = pifrog.from_position(" ".join(text), **settings.rules)
        case _:
            raise NotationError(
                "ugi_position", "write position startpos or position fen TEXT, then any moves"
            )
    for number, action in enumerate(words[split + 1 :], 1):
        try:
            state = state.play(action)
        except FrogpondError as error:
            template = "move {number}, {action}: {reason}"
            raise NotationError(
                "ugi_move", template, number=number, action=quoted(action), reason=error
            ) from error
    return state
