"""Counting the race for home: the steps and turns that a side needs, if nothing stands in its way."""

from functools import cache

from frogpond.pifrog.board import DIRECTIONS, RAYS, Facing, Square
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position
from frogpond.pifrog.state import State


def count(position: Position, side: int, options: Options) -> int | None:
    """None if it has too few pieces left to win that way."""
    pieces, needed = list(position.pieces[side].items()), options.home_to_win[side]
    least = {0: 0}  # By the set of pieces that have been given a square, as bits.
    for home in options.homes[1 - side]:
        for taken, moves in list(least.items()):
            for number, (square, facing) in enumerate(pieces if taken.bit_count() < needed else ()):
                if not taken >> number & 1:
                    more, total = taken | 1 << number, moves + moves_to(square, facing)[home]
                    least[more] = min(total, least.get(more, total))
    return min((moves for taken, moves in least.items() if taken.bit_count() == needed), default=None)


def lead(state: State, side: int) -> int | None:
    """How many fewer moves a side needs than its opponent."""
    own, other = (count(state.board, each, state.options) for each in (side, 1 - side))
    return None if own is None or other is None else other - own


@cache
def moves_to(square: Square, facing: Facing) -> dict[Square, int]:
    """How many moves a piece needs to reach each square of an empty board."""
    found: dict[Square, int] = {}
    reached, seen, moves = {(square, facing)}, set[tuple[Square, Facing]](), 0
    while reached:
        found = dict.fromkeys((each for each, _ in reached), moves) | found
        seen |= reached
        stepped = {(ahead, way) for each, way in reached for ahead in RAYS[each][way][:1]}
        turned = {(each, way) for each, _ in reached for way in DIRECTIONS}
        reached, moves = (stepped | turned) - seen, moves + 1
    return found
