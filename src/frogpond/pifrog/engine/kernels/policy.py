"""How promising a step or a rotation looks before any search: a sum of learned entries.

Seven in eight actions are rotations and few of them matter, so this decides how deep a search gets.

The entries come in lookups. Most describe a piece, and have a row for each case: eight entries for turning
it each way, then eight for stepping each way. The last three describe one direction. Those that depend only
on the square and the variant are added up once a game.
"""

from typing import TypeAlias

from frogpond.core.jit import Array
from frogpond.pifrog.board import FROGS
from frogpond.pifrog.engine.constants import CAPTURE, LAYOUT_KINDS, NO_ACTION
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.contact import CONDITIONS, Contact, condition_planes
from frogpond.pifrog.engine.kernels.geography import distance, heading
from frogpond.pifrog.engine.kernels.machine import ROW, count_bits, spread
from frogpond.pifrog.engine.kernels.rules import (
    ON_BOARD,
    STEPS,
    Board,
    Rules,
    ahead_of,
    arrivals_needed,
    captures_needed,
    destination,
    piece_index,
)

PieceRows: TypeAlias = tuple[int, int, int, int, int, int, int]

POLICY_SCALE = 256  # An entry is this many times a log-probability.

# Where each lookup starts. The functions below say how each is indexed.
LEAVING_ROWS = LAYOUT_KINDS * 128
ANSWER_ROWS = LEAVING_ROWS + 1024
SEQUEL_ROWS = ANSWER_ROWS + 512
FRONT_ROWS = SEQUEL_ROWS + 512
STRENGTH_ROWS = FRONT_ROWS + 1024
RACE_ROWS = STRENGTH_ROWS + 1024
URGENCY_ROWS = RACE_ROWS + 1024
SIGHT_ENTRIES = (URGENCY_ROWS + 1024) * ROW
NEED_ENTRIES = SIGHT_ENTRIES + 4 * 128 * 16
HEADING_ENTRIES = NEED_ENTRIES + 4 * CONDITIONS * 32
POLICY_SIZE = HEADING_ENTRIES + 2048

# A map holds a byte for each square, a margin of zeros for looking two steps off the board, and then
# each piece's condition.
_MARGIN = 32
_CONDITIONS_AT = 64 + 2 * _MARGIN
MAP_SIZE = _CONDITIONS_AT + 64


@jit.inlined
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


@jit.inlined
def trace(side: int, action: int) -> int:
    """What the policy keeps of an earlier action: whether it turned, stepped or captured, and its end."""
    return 0 if action == NO_ACTION else min(action >> 9, CAPTURE) << 6 | destination(side, action)


@jit.inlined
def _seen_from(origin: int, earlier: int) -> int:
    """A trace, with its square given as the way to it from `origin`, up to three files and ranks."""
    files = max(-3, min((earlier & 7) - (origin & 7), 3))
    ranks = max(-3, min((earlier >> 3 & 7) - (origin >> 3), 3))
    return earlier & 192 | (ranks + 3) << 3 | files + 3 if earlier else 0


@jit.inlined
def _front(other: int, side: int, origin: int) -> int:
    """Nine bits: the opponents on the next three ranks onward, within a file of `origin`."""
    window = (other << 25 - origin if origin < 25 else other >> origin - 25) if side else other >> origin + 7
    # The multiplication gathers three bits from each of three bytes.
    return (window & 0x070707) * 0x400801 >> 16 & 511


@jit.inlined
def urgency(board: Board, rules: Rules) -> int:
    """Six bits: how near each side is to winning on the home squares, and whether by captures."""
    bits = 0
    for side in range(2):
        arrivals: int = min(arrivals_needed(board, rules, side) - 1, 3) & 3
        bits = bits << 3 | arrivals << 1 | (captures_needed(board, rules, side) <= 2)
    return bits


@jit.inlined
def piece_rows(board: Board, needs: int, origin: int, facing: int, last: int, before: int) -> PieceRows:
    """The rows for the piece on `origin`, given the `urgency` and traces of the two latest actions."""
    # The masks change nothing, but tell the compiler that no index is negative.
    side, origin = board.side & 1, origin & 63
    own, other, rank = board.pieces[side], board.pieces[side ^ 1], origin >> 3
    onward = (1 << 8 * rank) - 1 if side == FROGS else -256 << 8 * rank
    return (
        LEAVING_ROWS + piece_index(side, origin, facing),
        ANSWER_ROWS + (side << 8 | _seen_from(origin, last)),
        SEQUEL_ROWS + (side << 8 | _seen_from(origin, before)),
        FRONT_ROWS + (side << 9 | _front(other, side, origin)),
        STRENGTH_ROWS + (side << 9 | count_bits(own) << 6 | count_bits(other) << 3 | rank),
        RACE_ROWS + (side << 9 | count_bits(own & onward) << 6 | count_bits(other & onward) << 3 | rank),
        URGENCY_ROWS + (side << 9 | (needs & 63) << 3 | rank),
    )


@jit.kernel
def place_entries(rules: Rules, side: int, origin: int, direction: int, steps: int) -> tuple[int, int]:
    """The entries for a turn or a step that depend only on the square and the variant."""
    square, goal, home = 1 << origin, rules.goals[side], rules.goals[side ^ 1]
    course = distance(square, goal)[0] << 2 | heading(square, direction, goal)
    guarding = (square & home != 0) << 1 | (ahead_of(square, direction) & home != 0)
    short_races = (rules.home_to_win[side] <= 2) << 1 | (rules.home_to_win[side ^ 1] <= 2)
    return (
        (rules.layout << 7 | side << 6 | origin) * ROW + 8 * steps + direction,
        HEADING_ENTRIES + ((side * 2 + steps) << 9 | course << 4 | guarding << 2 | short_races),
    )


@jit.kernel
def fit_places(policy: Array, rules: Rules, places: Array) -> None:
    """Write a row of the sums of `place_entries` for each side and square."""
    for place in range(128):
        for entry in range(ROW * (ON_BOARD >> (place & 63) & 1)):
            first, second = place_entries(rules, place >> 6, place & 63, entry & 7, entry >> 3)
            places[place, entry] = policy[first] + policy[second]


@jit.inlined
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
