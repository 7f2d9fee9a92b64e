"""Choosing a set-up, one placement at a time, with nothing remembered between them."""

import random

from frogpond.pifrog.actions import FACE, Action
from frogpond.pifrog.board import DIRECTIONS, FORWARD, HOMES, PIGS, RAYS, SIDES, Facing, Square
from frogpond.pifrog.engine.searcher import Searcher
from frogpond.pifrog.position import Position
from frogpond.pifrog.view import View

_VARIETY = 12  # A facing may be chosen when it scores within this of the best: 1.5 points in a hundred.


def _onward(side: int, square: Square) -> list[Facing]:
    """The facings from which a piece can walk toward the opponent."""
    north = 1 if side == PIGS else -1
    return [facing for facing, (_, ranks) in DIRECTIONS.items() if ranks == north and RAYS[square][facing]]


def place(view: View, searcher: Searcher, rng: random.Random, seconds: float | None, nodes: int) -> Action:
    """Fill the next home square, by searching the game that each facing would start.

    Pieces that are not placed yet are taken to face forward, so each choice fits those before it, and
    Frogs' choices answer the whole of Pigs' set-up.
    """
    side, homes, placed = view.to_move or PIGS, HOMES[view.options.layout], (view.pigs, view.frogs)
    square = next(square for square in homes[side] if square not in placed[side])
    pieces = [dict.fromkeys(homes[each], FORWARD[each]) | placed[each] for each in range(2)]
    first, facings = SIDES.index(view.options.first), _onward(side, square)

    def promise(facing: Facing) -> float:
        pieces[side][square] = facing
        searcher.set_position(Position((pieces[0], pieces[1]), first, 0), view.options)
        score = searcher.search(seconds and seconds / len(facings), nodes // len(facings) + 1).score
        return (score if side == first else -score) + rng.uniform(0, _VARIETY)

    return FACE[square][max(facings, key=promise)]
