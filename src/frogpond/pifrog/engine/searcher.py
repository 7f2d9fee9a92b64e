"""The kernels' driver: it owns one search's memory. Importing this compiles or loads the kernels."""

import time
from collections.abc import Sequence

import numpy as np

from frogpond.pifrog import rules
from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import FROGS
from frogpond.pifrog.engine import encoding, weights
from frogpond.pifrog.engine.kernels.jit import allocate, zeros
from frogpond.pifrog.engine.kernels.network import Weights
from frogpond.pifrog.engine.kernels.prover import prove
from frogpond.pifrog.engine.kernels.rules import NO_ACTION, NO_LIMIT
from frogpond.pifrog.engine.kernels.search import MAX_STANDING, think
from frogpond.pifrog.engine.kernels.workspace import DECIDED, MAX_SPENT, WIN, WORKSPACE
from frogpond.pifrog.engine.results import Line
from frogpond.pifrog.engine.tuning import Tuning
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position

_SMALLEST_TABLE, _LARGEST_TABLE = 10, 22  # Powers of two, in entries of 8 bytes: 32 MiB at most.
_HUGE_PAGE = 1 << 21  # A table that starts on one costs the processor fewer address look-ups.
_USUAL_SPEED = 4_000_000  # Nodes a second. It only sizes the table.


class Searcher:
    """Searches one position after another, and remembers what it learns. One thread may use it at a time."""

    def __init__(
        self,
        seconds: float | None = None,
        nodes: int | None = None,
        *,
        tuning: Tuning | None = None,
        network: Weights | None = None,
    ) -> None:
        """`seconds` and `nodes` are the budget of a typical search."""
        self.work = allocate(WORKSPACE)
        self.network = weights.load() if network is None else network
        self._tuning = tuning or Tuning()
        for name, value in self._tuning._asdict().items():
            self.work["tuning"][name] = value
        # A cap on time must not change the table's size, or it would change a search limited by nodes.
        expected = nodes or int(min(seconds or 1, 60) * _USUAL_SPEED)
        size = 8 << min(max(expected.bit_length(), _SMALLEST_TABLE), _LARGEST_TABLE)
        self._table = zeros(size, min(size, _HUGE_PAGE)).view(np.int64)
        self.work["table"], self.work["table_mask"] = self._table.ctypes.data, len(self._table) - 2
        self.board = self.work["frames"][0]["board"]
        self._game: tuple[Options, int] | None = None

    def set_position(self, position: Position, options: Options, history: tuple[str, ...] = ()) -> None:
        """Take a position after set-up, in a game that has not ended."""
        work, side = self.work, position.side
        if self._game != (options, side):
            if self._game is not None:
                self.forget()  # Scores depend on the rules, and on whose search it is.
            self._game = options, side
            encoding.write_rules(options, work["rules"])
            draw = -self._tuning.contempt
            if options.frogs_win_draws:
                draw = MAX_STANDING // 2 if side == FROGS else -MAX_STANDING // 2
            work["draw_scores"][side], work["draw_scores"][1 - side] = draw, -draw
        self._position = position
        encoding.write_board(position, self.board)
        spent = encoding.spent_keys(history, options)[-MAX_SPENT:]
        work["spent"][: len(spent)], work["spent_count"] = spent, len(spent)
        work["age"] += 1

    def forget(self) -> None:
        self._table.fill(0)
        self.work["history"].fill(0)

    def blur(self, noise: int, salt: int) -> None:
        """Misjudge each position by up to `noise`, in a way that `salt` fixes."""
        self.work["noise"], self.work["salt"] = noise, salt

    def search(self, seconds: float | None, nodes: int | None, without: Sequence[Action] = ()) -> Line:
        """The best line that starts with none of `without`, which must leave a legal action."""
        work, start = self.work, time.perf_counter_ns()
        work["deadline"] = NO_LIMIT if seconds is None else start + int(min(seconds * 1e9, NO_LIMIT))
        work["node_limit"] = min(nodes or NO_LIMIT, NO_LIMIT)
        work["banned"][: len(without)] = [encoding.action_code(action, self._position) for action in without]
        work["banned_count"] = len(without)
        think(work, self.network)
        codes, score = work["line"][: work["line_length"]].tolist(), int(work["score"])
        actions = [
            encoding.read_action(code, self._position.side ^ ply & 1) for ply, code in enumerate(codes)
        ]
        moves = (WIN - abs(score) + 1) // 2
        win_in = moves if score > DECIDED else -moves if score < -DECIDED else None
        elapsed = (time.perf_counter_ns() - start) / 1e9
        return Line(tuple(actions), score, win_in, int(work["depth"]), int(work["nodes"]), elapsed)

    def shortest_win(self, moves: int, first: Action | None = None) -> tuple[Action, int] | None:
        """An action that wins soonest, and in how many, if full-width search finds one within `moves`.

        Given `first`, only that action is tried. Each further move takes about fifty times as long.
        """
        only = NO_ACTION if first is None else encoding.action_code(first, self._position)
        for needed in range(1, moves + 1):
            if code := prove(self.work, 0, needed, only):
                return encoding.read_action(code, self._position.side), needed
        return None


def warm_up() -> None:
    """Read the weights and call each kernel once, so that the first real search has no first-time costs."""
    options = Options(setup="forward")
    searcher = Searcher(nodes=1)
    searcher.set_position(rules.opening(options), options)
    searcher.search(None, 1)
    searcher.shortest_win(1)
