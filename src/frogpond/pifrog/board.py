"""The 7 by 7 board: its squares and directions."""

from functools import cache
from typing import TypeAlias

Square: TypeAlias = str
Facing: TypeAlias = str
# One side's pieces, in the order of SQUARES. Never changed once made.
Pieces: TypeAlias = dict[Square, Facing]

PIGS, FROGS = 0, 1
SIDES = ("pigs", "frogs")
MOST_PIECES = 7  # On one side.

FILES, RANKS = "abcdefg", "1234567"
SQUARES = tuple(file + rank for file in FILES for rank in RANKS)

# Clockwise from north, each as (files, ranks) moved in one step.
DIRECTIONS = {
    "n": (0, 1),
    "ne": (1, 1),
    "e": (1, 0),
    "se": (1, -1),
    "s": (0, -1),
    "sw": (-1, -1),
    "w": (-1, 0),
    "nw": (-1, 1),
}
FORWARD = ("n", "s")


@cache
def steps_between(one: Square, other: Square) -> int:
    """On an empty board, with turning free."""
    return max(abs(ord(one[0]) - ord(other[0])), abs(ord(one[1]) - ord(other[1])))


def _ray(square: Square, facing: Facing) -> tuple[Square, ...]:
    east, north = DIRECTIONS[facing]
    file, rank = FILES.index(square[0]), RANKS.index(square[1])
    squares = []
    while 0 <= (file := file + east) < len(FILES) and 0 <= (rank := rank + north) < len(RANKS):
        squares.append(FILES[file] + RANKS[rank])
    return tuple(squares)


# The squares ahead of a piece, nearest first, up to the board's edge.
RAYS = {square: {facing: _ray(square, facing) for facing in DIRECTIONS} for square in SQUARES}
