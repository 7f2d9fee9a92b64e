"""The C engine in sparring.c, as a bot. It needs `cc`, and one such bot may play at a time."""

import ctypes
import functools
import subprocess
import tempfile
from pathlib import Path

from benchmarks.peers import installed
from frogpond.pifrog import FROGS, PIGS, Action, View
from frogpond.pifrog.actions import FACE, REACH
from frogpond.pifrog.board import DIRECTIONS, FORWARD, SQUARES

_FACINGS = tuple(DIRECTIONS)
_ROTATE, _STEP, _CAPTURE = 1, 2, 3
_LONGEST_HISTORY = 1000


@functools.cache
def _library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(__file__).with_suffix(".c"), Path(folder, "sparring.so")
        subprocess.run(
            [installed.program("cc"), "-O3", "-march=native", "-shared", "-fPIC", source, "-o", built],
            check=True,
        )
        return ctypes.CDLL(str(built))


@functools.lru_cache(maxsize=_LONGEST_HISTORY)
def _cells(position: str) -> bytes:
    cells = bytearray(len(SQUARES))
    for side, pieces in enumerate(position.split("/")[:2]):
        for piece in pieces.split(","):
            cells[SQUARES.index(piece[:2])] = (8 << side) + _FACINGS.index(piece[2:])
    return bytes(cells)


class Sparring:
    def __init__(self, seconds: float) -> None:
        self._engine, self._seconds, self._started = _library(), seconds, False
        self.report = (ctypes.c_longlong * 2)()
        """The last search's nodes and depth."""

    def choose(self, view: View) -> Action:
        side, options = view.to_move or PIGS, view.options
        if view.quiet is None:
            return FACE[view.legal_actions()[0].origin][FORWARD[side]]
        if not self._started:
            homes, self._started = options.homes, True
            goals = bytes((square in homes[FROGS]) + 2 * (square in homes[PIGS]) for square in SQUARES)
            limit = options.quiet_limit or 1 << 30
            beaten = [options.pieces[each] - options.captures_to_win[1 - each] for each in (PIGS, FROGS)]
            self._engine.new_game(
                goals,
                bytes([*beaten, *options.home_to_win]),
                options.crush_needs_gap,
                options.max_jumps,
                limit,
                options.frogs_win_draws,
            )
        history = view.history[-_LONGEST_HISTORY:] or (view.position,)
        boards, seconds = b"".join(map(_cells, history)), ctypes.c_double(self._seconds)
        code: int = self._engine.choose(boards, len(history), side, view.quiet, seconds, self.report)
        kind, square, facing = code >> 9, SQUARES[code >> 3 & 63], _FACINGS[code & 7]
        if kind == _ROTATE:
            return FACE[square][facing]
        reach = REACH[square][facing]
        return (reach.step if kind == _STEP else reach.jumps if side else reach.crush)[
            max(kind - _CAPTURE, 0)
        ]
