"""The kernels' driver: it fills one search's memory, calls a kernel, and reads what that found.

It needs only the standard library. Where the memory is, and what runs the kernels, is left to a subclass.
"""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence

from frogpond.core.jit import Record
from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import FROGS
from frogpond.pifrog.engine import encoding, orientation
from frogpond.pifrog.engine.constants import DECIDED, MAX_SPENT, MAX_STANDING, NAMED, NO_ACTION, NO_LIMIT, WIN
from frogpond.pifrog.engine.results import Line
from frogpond.pifrog.engine.tuning import Tuning
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position

_ENTRY_BYTES = 8
_FEWEST_ENTRIES, _MOST_ENTRIES = 10, 22  # Powers of two, so 32 MiB at most.
_USUAL_SPEED = 4_000_000  # Nodes a second. It only decides how many transpositions to keep.


def transposition_bytes(seconds: float | None, nodes: int | None) -> int:
    """The memory for transpositions that suits searches with this budget."""
    # A cap on time must not change how many are kept, or it would change a search limited by nodes.
    expected = nodes or int(min(seconds or 1, 60) * _USUAL_SPEED)
    return _ENTRY_BYTES << min(max(expected.bit_length(), _FEWEST_ENTRIES), _MOST_ENTRIES)


class Searcher(ABC):
    """Searches one position after another, and remembers what it learns. It does one search at a time."""

    def __init__(self, work: Record, address: int, size: int, tuning: Tuning | None = None) -> None:
        """`work` is a WORKSPACE of zeros. The kernels keep transpositions in `size` bytes at `address`."""
        self.work = work
        self._tuning = tuning or Tuning()
        for name, value in self._tuning._asdict().items():
            work["tuning"][name] = value
        work["transpositions"], work["transposition_mask"] = address, size // _ENTRY_BYTES - 2
        self.board = work["frames"][0]["board"]
        self._game: tuple[Options, int] | None = None
        self.network_name = NAMED
        self.turns = 0  # The kernels see the board turned clockwise by this many quarters.

    @abstractmethod
    async def _call(self, kernel: str, *numbers: int) -> int:
        """The result of one of `native.KERNELS`, which is given the records that it needs, then `numbers`."""

    @abstractmethod
    def _clock(self) -> int:
        """What the kernels' clock, in nanoseconds, will read as the next call starts."""

    @abstractmethod
    def _clear_transpositions(self) -> None: ...

    def use_threads(self, threads: int) -> None:  # noqa: B027  # A browser's search has one.
        """Search on this many cores, where there are threads. With more than one, results do not repeat."""

    def set_position(self, position: Position, options: Options, history: tuple[str, ...] = ()) -> None:
        """Take a position after set-up, in a game that has not ended."""
        work, side = self.work, position.side
        if self._game != (options, side):
            if self._game is not None:
                self.forget()  # Scores depend on the rules, and on whose search it is.
            if self._game is None or self._game[0] != options:
                self.network_name = orientation.network_for(options.layout)
                self.turns = orientation.quarter_turns(options.layout)
                encoding.write_rules(options, work["rules"], self.turns)
                work["fitted"] = 0
            self._game = options, side
            draw = -self._tuning.contempt
            if options.frogs_win_draws:
                draw = MAX_STANDING // 2 if side == FROGS else -MAX_STANDING // 2
            work["draw_scores"][side], work["draw_scores"][1 - side] = draw, -draw
        self._position = position
        encoding.write_board(position, self.board, self.turns)
        spent = encoding.spent_keys(history, options, self.turns)[-MAX_SPENT:]
        work["spent"][: len(spent)], work["spent_count"] = spent, len(spent)
        work["age"] += 1

    def forget(self) -> None:
        self._clear_transpositions()
        self.work["history"].fill(0)
        self.work["corrections"].fill(0)

    def reset(self) -> None:
        """Forget even the killers and the position, so that the next search is as a new searcher's."""
        self.forget()
        self.work["frames"].fill(0)

    def blur(self, noise: int, salt: int) -> None:
        """Misjudge each position by up to `noise`, in a way that `salt` fixes."""
        self.work["noise"], self.work["salt"] = noise, salt

    async def search(self, seconds: float | None, nodes: int | None, without: Sequence[Action] = ()) -> Line:
        """The best line that starts with none of `without`, which must leave a legal action."""
        work, start = self.work, time.perf_counter_ns()
        work["deadline"] = NO_LIMIT if seconds is None else self._clock() + int(min(seconds * 1e9, NO_LIMIT))
        work["node_limit"] = min(nodes or NO_LIMIT, NO_LIMIT)
        work["banned"][: len(without)] = [self._code(action) for action in without]
        work["banned_count"] = len(without)
        await self._call("think")
        return self.found((time.perf_counter_ns() - start) / 1e9)

    def limit_depth(self, plies: int | None) -> None:
        """End each search from now on with this iteration, if its budget lasts so long."""
        self.work["depth_limit"] = plies or 0

    def interrupt(self) -> None:
        """From another thread: end the search that is running, once it has an action to play."""
        self.work["deadline"] = -NO_LIMIT

    def found(self, seconds: float) -> Line:
        """The latest search's result. Read while that runs, its line may be empty or half written."""
        work = self.work
        codes, score = work["line"].tolist()[: work["line_length"]], int(work["score"])
        actions = [self._action(code, ply) for ply, code in enumerate(codes)]
        moves = (WIN - abs(score) + 1) // 2
        win_in = moves if score > DECIDED else -moves if score < -DECIDED else None
        return Line(tuple(actions), score, win_in, int(work["depth"]), int(work["nodes"]), seconds)

    async def shortest_win(self, moves: int, first: Action | None = None) -> tuple[Action, int] | None:
        """An action that wins soonest, and in how many, if full-width search finds one within `moves`.

        Given `first`, only that action is tried. Each further move takes about fifty times as long.
        """
        only = NO_ACTION if first is None else self._code(first)
        for needed in range(1, moves + 1):
            if code := await self._call("prove", 0, needed, only):
                return self._action(code, 0), needed
        return None

    def _code(self, action: Action) -> int:
        return encoding.action_code(action, self._position, self.turns)

    def _action(self, code: int, ply: int) -> Action:
        return encoding.read_action(code, self._position.side ^ ply & 1, self.turns)
