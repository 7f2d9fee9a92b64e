"""One `go`, from its first `info` line to its `bestmove`, while the engine goes on reading commands."""

import random
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from frogpond import pifrog
from frogpond.cli.ugi.limits import Limits
from frogpond.core.coroutines import run_now
from frogpond.core.errors import FrogpondError
from frogpond.pifrog.engine import Line, setup
from frogpond.pifrog.engine.searcher import Searcher

NO_MOVE = "bestmove 0000"

_LOOK_SECONDS = 0.01  # A kernel can call nobody, so its progress is read from outside.
_SETUP_NODES = 400_000


class Search:
    """It starts at once, or when the one `before` it has answered."""

    def __init__(
        self,
        state: pifrog.State | None,
        limits: Limits,
        searcher: Callable[[], Searcher],
        say: Callable[[str], None],
        before: "Search | None",
    ) -> None:
        self._limits, self._say, self._before = limits, say, before
        self._began = time.perf_counter()
        self._stopped, self._answered = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, args=[state, searcher])
        self._thread.start()

    @property
    def running(self) -> bool:
        return not self._answered.is_set()

    def stop(self, *, only_if_infinite: bool = False) -> None:
        if before := self._before:
            before.stop(only_if_infinite=only_if_infinite)
        if self._limits.infinite or not only_if_infinite:
            self._stopped.set()

    def wait(self) -> None:
        self._thread.join()

    def _run(self, state: pifrog.State | None, searcher: Callable[[], Searcher]) -> None:
        answer = NO_MOVE
        try:
            if self._before:
                self._before.wait()
                self._before, self._began = None, time.perf_counter()
            if state is not None:
                answer = f"bestmove {self._choose(state, searcher())}"
            if self._limits.infinite:
                self._stopped.wait()
        finally:
            self._answered.set()
            self._say(answer)

    def _choose(self, state: pifrog.State, searcher: Searcher) -> pifrog.Action:
        searcher.limit_depth(self._limits.depth)
        searcher.work["depth"] = told = 0
        with ThreadPoolExecutor(1) as thread:
            choice = thread.submit(self._place if state.in_setup else self._think, state, searcher)
            while wait([choice], _LOOK_SECONDS).not_done:
                if self._stopped.is_set():
                    searcher.interrupt()  # Again and again, since each search sets its deadline as it starts.
                if not state.in_setup and searcher.work["depth"] > told:
                    with suppress(FrogpondError, LookupError):  # The line was being written as it was read.
                        told = self._tell(state, searcher.found(self._spent()))
        found = choice.result()
        if isinstance(found, Line):
            self._say(_info(found, self._spent()))
            return found.best
        self._say(f"info time {round(self._spent() * 1000)} pv {found}")
        return found

    def _think(self, state: pifrog.State, searcher: Searcher) -> Line | pifrog.Action:
        searcher.set_position(state.board, state.options, state.history)
        return run_now(searcher.search(self._left(), self._limits.nodes))

    def _place(self, state: pifrog.State, searcher: Searcher) -> Line | pifrog.Action:
        view, nodes = state.view(state.to_move), self._limits.nodes or _SETUP_NODES
        return run_now(setup.place(view, searcher, random.Random(0), self._left(), nodes, 0))

    def _tell(self, state: pifrog.State, line: Line) -> int:
        state = state.play(line.best)
        for action in line.actions[1:]:
            if state.outcome is None:
                state = state.play(action)
        self._say(_info(line, line.seconds))
        return line.depth

    def _spent(self) -> float:
        return time.perf_counter() - self._began

    def _left(self) -> float | None:
        return None if self._limits.seconds is None else self._limits.seconds - self._spent()


def _info(line: Line, seconds: float) -> str:
    score = f"cp {line.score}" if line.win_in is None else f"mate {line.win_in}"
    effort = f"time {round(seconds * 1000)} nodes {line.nodes} nps {round(line.nodes / seconds)}"
    return f"info depth {line.depth} score {score} {effort} pv {' '.join(map(str, line.actions))}"
