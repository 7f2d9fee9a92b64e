"""How promising a step or a rotation looks before any search: the sum of four learned table entries.

Seven in eight actions are rotations and few of them matter, so this decides how deep a search gets.
"""

from frogpond.pifrog.board import HOMES
from frogpond.pifrog.engine.kernels.contact import CONDITIONS, Contact, condition_planes
from frogpond.pifrog.engine.kernels.jit import Array, inlined
from frogpond.pifrog.engine.kernels.machine import spread
from frogpond.pifrog.engine.kernels.rules import ON_BOARD, STEPS, Board, piece_index

POLICY_SCALE = 256  # An entry is this many times a log-probability.

# Where each table starts. `policy_entries` says how each is indexed.
LEAVING_ENTRIES = len(HOMES) * 2 * 1024
SIGHT_ENTRIES = LEAVING_ENTRIES + len(HOMES) * 1024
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
def policy_entries(
    layout: int, squares: Array, side: int, origin: int, facing: int, direction: int, steps: int
) -> tuple[int, int, int, int]:
    """The entries for turning a piece to `direction`, or, if `steps` is 1, for stepping that way."""
    # The masks change nothing, but tell the compiler that no index is negative.
    layout, side, origin = layout & 1, side & 1, origin & 63
    ahead = squares[_MARGIN + origin + STEPS[direction]]
    beyond = squares[_MARGIN + origin + 2 * STEPS[direction]]
    condition = squares[_CONDITIONS_AT + origin]
    mover = side * 2 + steps
    return (
        ((layout * 2 + steps) << 10 | piece_index(side, origin, 0)) + direction,
        LEAVING_ENTRIES + (layout << 10 | piece_index(side, origin, facing)),
        SIGHT_ENTRIES + mover * 2048 + (ahead * 16 + (beyond & 15)),
        NEED_ENTRIES + (mover * CONDITIONS + condition) * 32 + (ahead & 31),
    )
