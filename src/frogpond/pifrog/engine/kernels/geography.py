"""How a square and a facing lie toward the home squares, whatever the layout."""

from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.machine import count_bits
from frogpond.pifrog.engine.kernels.rules import ON_BOARD, ahead_of

FARTHER, LEVEL, NEARER, STRAIGHT_THERE = range(4)
_FARTHEST = 7


@jit.inlined
def around(squares: int) -> int:
    """These squares, and all that touch them."""
    beside = (squares | squares << 1 | squares >> 1) & ON_BOARD
    return (beside | beside << 8 | beside >> 8) & ON_BOARD


@jit.kernel
def distance(origin: int, targets: int) -> tuple[int, int]:
    """The steps from a one-square bitboard to the nearest target, and the targets within one more."""
    steps = 0
    while not origin & targets and steps < _FARTHEST:
        origin, steps = around(origin), steps + 1
    return steps, count_bits(around(origin) & targets)


@jit.kernel
def heading(origin: int, direction: int, targets: int) -> int:
    """What walking this way does to the distance to the targets. From one to another is STRAIGHT_THERE."""
    ahead, steps = ahead_of(origin, direction), distance(origin, targets)[0]
    if not ahead:
        return FARTHER
    end = ahead
    for _ in range(steps - 1):
        end = ahead_of(end, direction)
    if end & targets:
        return STRAIGHT_THERE
    change = distance(ahead, targets)[0] - steps
    return NEARER if change < 0 else LEVEL if change == 0 else FARTHER
