"""How promising a step or a rotation looks before any search: a sum of learned table entries.

Seven in eight actions are rotations and few of them matter, so this decides how deep a search gets.

Most tables describe a piece, and have a row for each case: eight entries for turning it each way, then
eight for stepping each way. The last two describe the squares in one direction.
"""

from typing import TypeAlias

from frogpond.pifrog.board import FROGS, HOMES
from frogpond.pifrog.engine.kernels.contact import CONDITIONS, Contact, condition_planes
from frogpond.pifrog.engine.kernels.jit import Array, inlined
from frogpond.pifrog.engine.kernels.machine import ROW, count_bits, spread
from frogpond.pifrog.engine.kernels.rules import (
    CAPTURE,
    NO_ACTION,
    ON_BOARD,
    STEPS,
    Board,
    destination,
    piece_index,
)

PieceRows: TypeAlias = tuple[int, int, int, int, int, int, int]

POLICY_SCALE = 256  # An entry is this many times a log-probability.

# Where each table starts. `piece_rows` and `sight_entries` say how each is indexed.
LEAVING_ROWS = len(HOMES) * 128
ANSWER_ROWS = LEAVING_ROWS + 1024
SEQUEL_ROWS = ANSWER_ROWS + 512
FRONT_ROWS = SEQUEL_ROWS + 512
STRENGTH_ROWS = FRONT_ROWS + 1024
RACE_ROWS = STRENGTH_ROWS + 1024
SIGHT_ENTRIES = (RACE_ROWS + 1024) * ROW
NEED_ENTRIES = SIGHT_ENTRIES + 4 * 128 * 16
POLICY_SIZE = NEED_ENTRIES + 4 * CONDITIONS * 32

# A map holds a byte for each square, a margin of zeros for looking two steps off the board, and then
# each piece's condition.
_MARGIN = 32
_CONDITIONS_AT = 64 + 2 * _MARGIN
MAP_SIZE = _CONDITIONS_AT + 64


@inlined
def draw_map(board: Board, contact: Contact, squares: Array) -> None:
    """Describe each square as the side to move sees it. `squares` must have started as zeros."""
    side = board.side & 1
    own, other = board.pieces[side], board.pieces[side ^ 1]
    empty = ON_BOARD & ~(own | other)
    beside = other | other << 1 | other >> 1
    near = beside | beside << 8 | beside >> 8
    planes = (
        empty | own,
        empty | other,
        contact.faced[side ^ 1],
        contact.faced[side],
        empty & near | contact.exposed,
        contact.attacked | contact.attackers | empty & (near << 8 if side else near >> 8),
        contact.blocked | contact.daring,
    )
    spread(squares, _MARGIN, planes)
    spread(squares, _CONDITIONS_AT, condition_planes(board, contact))


@inlined
def trace(side: int, action: int) -> int:
    """What the policy keeps of an earlier action: whether it turned, stepped or captured, and its end."""
    return 0 if action == NO_ACTION else min(action >> 9, CAPTURE) << 6 | destination(side, action)


@inlined
def _seen_from(origin: int, earlier: int) -> int:
    """A trace, with its square given as the way to it from `origin`, up to three files and ranks."""
    files = max(-3, min((earlier & 7) - (origin & 7), 3))
    ranks = max(-3, min((earlier >> 3 & 7) - (origin >> 3), 3))
    return earlier & 192 | (ranks + 3) << 3 | files + 3 if earlier else 0


@inlined
def _front(other: int, side: int, origin: int) -> int:
    """Nine bits: the opponents on the next three ranks onward, within a file of `origin`."""
    window = (other << 25 - origin if origin < 25 else other >> origin - 25) if side else other >> origin + 7
    # The multiplication gathers three bits from each of three bytes.
    return (window & 0x070707) * 0x400801 >> 16 & 511


@inlined
def piece_rows(board: Board, layout: int, origin: int, facing: int, last: int, before: int) -> PieceRows:
    """The rows for the piece on `origin`. `last` and `before` are traces of the two latest actions."""
    # The masks change nothing, but tell the compiler that no index is negative.
    layout, side, origin = layout & 1, board.side & 1, origin & 63
    own, other, rank = board.pieces[side], board.pieces[side ^ 1], origin >> 3
    onward = (1 << 8 * rank) - 1 if side == FROGS else -256 << 8 * rank
    return (
        layout << 7 | side << 6 | origin,
        LEAVING_ROWS + piece_index(side, origin, facing),
        ANSWER_ROWS + (side << 8 | _seen_from(origin, last)),
        SEQUEL_ROWS + (side << 8 | _seen_from(origin, before)),
        FRONT_ROWS + (side << 9 | _front(other, side, origin)),
        STRENGTH_ROWS + (side << 9 | count_bits(own) << 6 | count_bits(other) << 3 | rank),
        RACE_ROWS + (side << 9 | count_bits(own & onward) << 6 | count_bits(other & onward) << 3 | rank),
    )


@inlined
def sight_entries(squares: Array, side: int, origin: int, direction: int, steps: int) -> tuple[int, int]:
    """The entries for turning a piece to `direction`, or, if `steps` is 1, for stepping that way."""
    side, origin = side & 1, origin & 63
    ahead = squares[_MARGIN + origin + STEPS[direction]]
    beyond = squares[_MARGIN + origin + 2 * STEPS[direction]]
    condition = squares[_CONDITIONS_AT + origin]
    mover = side * 2 + steps
    return (
        SIGHT_ENTRIES + mover * 2048 + (ahead * 16 + (beyond & 15)),
        NEED_ENTRIES + (mover * CONDITIONS + condition) * 32 + (ahead & 31),
    )
