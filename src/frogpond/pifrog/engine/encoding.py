"""Between the plain rules' objects and the kernels' integers.

Given `turns`, the kernels' board is the real one after that many clockwise quarter turns.
"""

import functools
from collections import Counter

from frogpond.core.jit import Record
from frogpond.pifrog.actions import FACE, REACH, Action
from frogpond.pifrog.board import DIRECTIONS, FILES, PIGS, RANKS, SIDES, SQUARES, Pieces, Square
from frogpond.pifrog.engine.constants import CAPTURE, KEYS_OF_PIECES, NO_LIMIT, ROTATE, SIDE_KEY, STEP
from frogpond.pifrog.engine.orientation import layout_kind, turned
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position


def _number(square: Square) -> int:
    return 8 * RANKS.index(square[1]) + FILES.index(square[0])


# Each has an entry for each number of turns.
_NUMBERS = [{square: _number(turned(square, turns)) for square in SQUARES} for turns in range(4)]
_SQUARES = [{number: square for square, number in numbers.items()} for numbers in _NUMBERS]
_FACINGS = [[list(DIRECTIONS)[direction - 2 * turns] for direction in range(8)] for turns in range(4)]


def _piece_key(side: int, square: Square, facing: str, turns: int) -> int:
    return KEYS_OF_PIECES[side << 9 | _NUMBERS[turns][square] << 3 | _FACINGS[turns].index(facing)]


def write_rules(options: Options, rules: Record, turns: int = 0) -> None:
    goals = [sum(1 << _NUMBERS[turns][square] for square in home) for home in options.homes[::-1]]
    beaten = [options.pieces[side] - options.captures_to_win[1 - side] for side in range(2)]
    kind = layout_kind(options.layout, turns)
    values = options.to_json() | {"goals": goals, "beaten": beaten, "layout": kind}
    for name in rules.dtype.names:
        rules[name] = NO_LIMIT if values[name] is None else values[name]


def write_board(position: Position, board: Record, turns: int = 0) -> None:
    pieces, planes, key = [0, 0], [0, 0, 0], SIDE_KEY * position.side
    for side, placed in enumerate(position.pieces):
        for square, facing in placed.items():
            number, direction = _NUMBERS[turns][square], _FACINGS[turns].index(facing)
            pieces[side] |= 1 << number
            key ^= _piece_key(side, square, facing, turns)
            for plane in range(3):
                planes[plane] |= (direction >> plane & 1) << number
    board["pieces"], board["facings"] = pieces, planes
    board["side"], board["quiet"], board["key"] = position.side, position.quiet or 0, key


def read_board(board: Record) -> Position:
    planes = board["facings"].tolist()

    def placed(squares: int) -> Pieces:
        return {
            square: _FACINGS[0][sum((planes[plane] >> number & 1) << plane for plane in range(3))]
            for square, number in _NUMBERS[0].items()
            if squares >> number & 1
        }

    pigs, frogs = map(placed, board["pieces"].tolist())
    return Position((pigs, frogs), int(board["side"]), int(board["quiet"]))


def read_action(code: int, side: int, turns: int = 0) -> Action:
    kind, square, facing = code >> 9, _SQUARES[turns][code >> 3 & 63], _FACINGS[turns][code & 7]
    if kind == ROTATE:
        return FACE[square][facing]
    reach = REACH[square][facing]
    return reach.step[0] if kind == STEP else reach.crush[0] if side == PIGS else reach.jumps[kind - CAPTURE]


def action_code(action: Action, position: Position, turns: int = 0) -> int:
    """The kernels' form of an action that is legal in `position`."""
    kind = {"face": ROTATE, "step": STEP, "capture": STEP + len(action.path)}[action.kind]
    facing = action.facing or position.pieces[position.side][action.origin]
    return kind << 9 | _NUMBERS[turns][action.origin] << 3 | _FACINGS[turns].index(facing)


def spent_keys(history: tuple[str, ...], options: Options, turns: int = 0) -> list[int]:
    """The keys of the positions that would draw the game by standing once more, oldest first."""
    limit = options.repetition_limit or NO_LIMIT
    return [_key(text, turns) for text, times in Counter(history).items() if times + 1 >= limit]


@functools.lru_cache(maxsize=1024)
def _key(arrangement: str, turns: int) -> int:
    *sides, to_move = arrangement.split("/")
    key = SIDE_KEY * SIDES.index(to_move)
    for side, pieces in enumerate(sides):
        for piece in pieces.split(","):
            key ^= _piece_key(side, piece[:2], piece[2:], turns)
    return key
