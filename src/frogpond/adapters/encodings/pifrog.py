"""PiFroG as numbers. Square `7 * file + rank` has 24 planes to observe and 11 actions to choose from.

The sides move by different rules, so the board is never turned or recoloured to suit the observer.
"""

import functools

import numpy as np

from frogpond.adapters.encodings.common import Bytes, checked_index, mask
from frogpond.core.errors import IllegalActionError
from frogpond.pifrog import actions, layouts, rules
from frogpond.pifrog.actions import FACE, REACH, Action
from frogpond.pifrog.board import DIRECTIONS, FILES, FROGS, PIGS, RANKS, SQUARES
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position
from frogpond.pifrog.state import View

__all__ = ["ACTION_COUNT", "SHAPE", "action_at", "action_index", "action_mask", "observation"]

# A square's actions: the eight facings; ahead, which is a step, a crush or a jump; two jumps; three.
AHEAD = len(DIRECTIONS)
SLOTS = AHEAD + 3
ACTION_COUNT = len(SQUARES) * SLOTS

# A square's planes: a pig by its facing, a frog by its facing, and then these.
PUDDLE, WATERLILY, FROGS_TO_MOVE, OBSERVER_IS_FROGS, SETUP, REPEATED, QUIET, BOARD = range(16, 24)
PLANES = BOARD + 1
SHAPE = (len(FILES), len(RANKS), PLANES)

_NUMBERS = {square: number for number, square in enumerate(SQUARES)}
_FACINGS = tuple(DIRECTIONS)
_TURNS = {facing: number for number, facing in enumerate(_FACINGS)}
_ROTATIONS = {
    square: {
        facing: [number * SLOTS + turn for turn in range(AHEAD) if turn != now]
        for facing, now in _TURNS.items()
    }
    for square, number in _NUMBERS.items()
}
_ONES = b"\1" * len(SQUARES)


def action_index(action: Action | str) -> int:
    action = actions.parse(action)
    slot = _TURNS[action.facing] if action.kind == "face" else AHEAD + len(action.path) - 1
    if slot >= SLOTS:
        raise IllegalActionError("too_many_jumps", "a frog makes at most {limit} jumps", limit=SLOTS - AHEAD)
    return _NUMBERS[action.origin] * SLOTS + slot


def action_at(view: View, index: int) -> Action:
    """The action that `index` stands for in this position. The rules may still refuse it."""
    return action_in(view.board, index)


def action_in(position: Position, index: int) -> Action:
    number, slot = divmod(checked_index(index, ACTION_COUNT), SLOTS)
    square = SQUARES[number]
    if slot < AHEAD:
        return FACE[square][_FACINGS[slot]]
    facing = position.pieces[position.side].get(square)
    if facing is None or position.quiet is None:
        return Action("step", square, (square,))  # It goes nowhere, and the rules will say why.
    reach, extra = REACH[square][facing], slot - AHEAD
    if extra or (reach.ray and reach.ray[0] in position.pieces[1 - position.side]):
        moves = reach.crush if position.side == PIGS and not extra else reach.jumps[extra:]
    else:
        moves = reach.step
    if not moves:
        raise IllegalActionError(
            "off_the_board", "the piece on {square} would leave the board", square=square
        )
    return moves[0]


def legal_indices(view: View) -> list[int]:
    is_to_move = view.seat is not None and view.seat == view.to_move
    return legal_in(view.board, view.options) if is_to_move else []


def legal_in(position: Position, options: Options) -> list[int]:
    """In rising order. Searches call this at every node, so it makes no list of actions on the way."""
    pieces, side, quiet = position
    if quiet is None:
        return [action_index(action) for action in rules.legal_actions(position, options)]
    indices = []
    for square, facing in pieces[side].items():
        indices += _ROTATIONS[square][facing]
        ahead = _NUMBERS[square] * SLOTS + AHEAD
        indices += range(ahead, ahead + len(rules.moves(REACH[square][facing], pieces, side, options)))
    return indices


def action_mask(view: View) -> Bytes:
    """1 for each action that is open to the view's seat."""
    return mask(legal_indices(view), ACTION_COUNT)


@functools.lru_cache(maxsize=1024)
def background(layout: str, side: int, observer: int, setup: bool, repeated: bool) -> bytes:
    """An observation with no pieces, and no quiet actions counted."""
    planes = np.zeros((len(SQUARES), PLANES), np.int8)
    for plane, home in zip((PUDDLE, WATERLILY), layouts.homes(layout), strict=True):
        planes[[_NUMBERS[square] for square in home], plane] = 1
    planes[:, FROGS_TO_MOVE] = side == FROGS
    planes[:, OBSERVER_IS_FROGS] = observer == FROGS
    planes[:, SETUP] = setup
    planes[:, REPEATED] = repeated
    planes[:, BOARD] = 1
    return planes.tobytes()


def highest(players: int, view: View | None = None) -> Bytes:
    """The highest value of each number in an observation."""
    return np.ones(SHAPE, np.int8)


def observation(view: View) -> Bytes:
    """Zeros and ones, indexed by file, rank and plane."""
    (pieces, side, quiet), history, limit = view.board, view.history, view.options.quiet_limit
    repeated = bool(history) and history[-1] in history[-3::-2]
    # Setting single items is several times faster in a bytearray than in an array.
    values = bytearray(background(view.options.layout, side, view.seat or PIGS, quiet is None, repeated))
    for owner in PIGS, FROGS:
        for square, facing in pieces[owner].items():
            values[_NUMBERS[square] * PLANES + owner * len(_FACINGS) + _TURNS[facing]] = 1
    if quiet and limit:
        filled = min(quiet, limit) * len(SQUARES) // limit
        values[QUIET : filled * PLANES : PLANES] = _ONES[:filled]
    return np.ndarray(SHAPE, np.int8, values)
