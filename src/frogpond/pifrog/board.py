"""The 7 by 7 board: its squares, directions and home squares."""

from typing import TypeAlias

Square: TypeAlias = str
Facing: TypeAlias = str
# One side's pieces, in the order of SQUARES. Never changed once made.
Pieces: TypeAlias = dict[Square, Facing]

PIGS, FROGS = 0, 1
SIDES = ("pigs", "frogs")
PIECES_A_SIDE = 7
CAPTURES_TO_WIN = 5
HOME_SQUARES_TO_WIN = 3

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

# Ruling: the rulebook shows the home squares only in a picture. Each layout is puddles, then waterlilies.
_LAYOUTS = {
    "row": ("a1 b1 c1 d1 e1 f1 g1", "a7 b7 c7 d7 e7 f7 g7"),
    "staggered": ("a1 b2 c1 d2 e1 f2 g1", "a7 b6 c7 d6 e7 f6 g7"),
}
HOMES = {name: tuple(tuple(sorted(side.split())) for side in sides) for name, sides in _LAYOUTS.items()}


def _ray(square: Square, facing: Facing) -> tuple[Square, ...]:
    east, north = DIRECTIONS[facing]
    file, rank = FILES.index(square[0]), RANKS.index(square[1])
    squares = []
    while 0 <= (file := file + east) < len(FILES) and 0 <= (rank := rank + north) < len(RANKS):
        squares.append(FILES[file] + RANKS[rank])
    return tuple(squares)


# The squares ahead of a piece, nearest first, up to the board's edge.
RAYS = {square: {facing: _ray(square, facing) for facing in DIRECTIONS} for square in SQUARES}
