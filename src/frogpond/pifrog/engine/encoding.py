"""Between the plain rules' objects and the kernels' integers."""

import functools
from collections import Counter

from frogpond.pifrog.actions import FACE, REACH, Action
from frogpond.pifrog.board import DIRECTIONS, FILES, HOMES, PIGS, RANKS, SIDES, SQUARES, Pieces
from frogpond.pifrog.engine.kernels.rules import (
    CAPTURE,
    NO_LIMIT,
    PIECE_KEYS,
    ROTATE,
    SIDE_KEY,
    STEP,
    Board,
    Rules,
)
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position

_NUMBERS = {square: 8 * RANKS.index(square[1]) + FILES.index(square[0]) for square in SQUARES}
_SQUARES = {number: square for square, number in _NUMBERS.items()}
_FACINGS = tuple(DIRECTIONS)
_KEYS = [
    {
        square + facing: int(PIECE_KEYS[side << 9 | number << 3 | direction])
        for square, number in _NUMBERS.items()
        for direction, facing in enumerate(_FACINGS)
    }
    for side in range(2)
]


def write_rules(options: Options, rules: Rules) -> None:
    rules["goals"] = [sum(1 << _NUMBERS[square] for square in home) for home in HOMES[options.layout][::-1]]
    rules["layout"] = list(HOMES).index(options.layout)
    rules["crush_needs_gap"] = options.crush_needs_gap
    rules["max_jumps"] = options.max_jumps
    rules["repetition_limit"] = options.repetition_limit or NO_LIMIT
    rules["quiet_limit"] = options.quiet_limit or NO_LIMIT
    rules["frogs_win_draws"] = options.frogs_win_draws


def write_board(position: Position, board: Board) -> None:
    pieces, planes, key = [0, 0], [0, 0, 0], SIDE_KEY * position.side
    for side, placed in enumerate(position.pieces):
        for square, facing in placed.items():
            number, direction = _NUMBERS[square], _FACINGS.index(facing)
            pieces[side] |= 1 << number
            key ^= _KEYS[side][square + facing]
            for plane in range(3):
                planes[plane] |= (direction >> plane & 1) << number
    board["pieces"], board["facings"] = pieces, planes
    board["side"], board["quiet"], board["key"] = position.side, position.quiet or 0, key


def read_board(board: Board) -> Position:
    planes = board["facings"].tolist()

    def placed(squares: int) -> Pieces:
        return {
            square: _FACINGS[sum((planes[plane] >> number & 1) << plane for plane in range(3))]
            for square, number in _NUMBERS.items()
            if squares >> number & 1
        }

    pigs, frogs = map(placed, board["pieces"].tolist())
    return Position((pigs, frogs), int(board["side"]), int(board["quiet"]))


def read_action(code: int, side: int) -> Action:
    kind, square, facing = code >> 9, _SQUARES[code >> 3 & 63], _FACINGS[code & 7]
    if kind == ROTATE:
        return FACE[square][facing]
    reach = REACH[square][facing]
    return reach.step[0] if kind == STEP else reach.crush[0] if side == PIGS else reach.jumps[kind - CAPTURE]


def action_code(action: Action, position: Position) -> int:
    """The kernels' form of an action that is legal in `position`."""
    kind = {"face": ROTATE, "step": STEP, "capture": STEP + len(action.path)}[action.kind]
    facing = action.facing or position.pieces[position.side][action.origin]
    return kind << 9 | _NUMBERS[action.origin] << 3 | _FACINGS.index(facing)


def spent_keys(history: tuple[str, ...], options: Options) -> list[int]:
    """The keys of the positions that would draw the game by standing once more, oldest first."""
    limit = options.repetition_limit or NO_LIMIT
    return [_key(arrangement) for arrangement, times in Counter(history).items() if times + 1 >= limit]


@functools.lru_cache(maxsize=1024)
def _key(arrangement: str) -> int:
    *sides, to_move = arrangement.split("/")
    key = SIDE_KEY * SIDES.index(to_move)
    for keys, pieces in zip(_KEYS, sides, strict=True):
        for piece in pieces.split(","):
            key ^= keys[piece]
    return key
