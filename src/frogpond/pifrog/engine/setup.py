"""Choosing a set-up, one placement at a time."""

import random

from frogpond.pifrog import rules
from frogpond.pifrog.actions import FACE, Action
from frogpond.pifrog.board import FORWARD, PIGS, RAYS, Facing, Square, steps_between
from frogpond.pifrog.engine.searcher import Searcher
from frogpond.pifrog.options import Options
from frogpond.pifrog.state import View

_VARIETY = 8  # A placement may be chosen when it scores within this of the best: a point in a hundred.
_FEWEST_NODES = 1_500  # A smaller search's scores differ by chance more than placements do.
_MOST_SHARED = 4096

_found: dict[tuple[Options, str], dict[Action, int]] = {}


def onward_facings(options: Options, side: int, square: Square) -> list[Facing]:
    """The facings in which a piece walks toward the opponent's home squares. Forward comes first."""

    def way_left(origin: Square) -> int:
        return min(steps_between(origin, target) for target in options.homes[1 - side])

    ahead = {facing: ray[0] for facing, ray in RAYS[square].items() if ray}
    least = min(map(way_left, ahead.values()))
    onward = [facing for facing in ahead if way_left(ahead[facing]) == least]
    return sorted(onward, key=lambda facing: facing != FORWARD[side])


def _candidates(view: View, side: int) -> list[Action]:
    """The next placement of the `forward` set-up; then that piece turned onward, or on a spare square."""
    options, usual = view.options, rules.finish_forward(view.board, view.options).pieces[side]
    square = next(square for square in usual if square not in view.board.pieces[side])
    facings = dict.fromkeys((FORWARD[side], *onward_facings(options, side, square)))
    spare = [other for other in options.homes[side] if other not in usual]
    return [
        *(FACE[square][facing] for facing in facings),
        *(FACE[other][onward_facings(options, side, other)[0]] for other in spare),
    ]


async def place(
    view: View,
    searcher: Searcher,
    rng: random.Random,
    seconds: float | None,
    nodes: int,
    habit: int,
    *,
    shared: bool = False,
) -> Action:
    """Place one piece, by searching the game that each choice would start.

    Pieces that are not placed yet are taken to face forward, so each choice fits those before it, and
    Frogs' choices answer the whole of Pigs' set-up. It leaves `forward` only for a gain above `habit`.
    """
    scores = await (_shared_scores(view, searcher) if shared else _scores(view, searcher, seconds, nodes))
    usual = next(iter(scores))
    return max(
        scores, key=lambda action: scores[action] + rng.uniform(0, _VARIETY) + habit * (action == usual)
    )


async def _scores(view: View, searcher: Searcher, seconds: float | None, nodes: int) -> dict[Action, int]:
    side = view.to_move or PIGS
    candidates, scores = _candidates(view, side), {}
    for action in candidates:
        start = rules.finish_forward(rules.play(view.board, action, view.options), view.options)
        searcher.set_position(start, view.options)
        budget = max(nodes // len(candidates), _FEWEST_NODES)
        line = await searcher.search(seconds and seconds / len(candidates), budget)
        scores[action] = line.score if side == start.side else -line.score
    return scores


async def _shared_scores(view: View, searcher: Searcher) -> dict[Action, int]:
    """The lowest levels would search more for a set-up than for a whole game, so they share what they find.

    The searcher is reset before and after, so that a seed gives the same game whatever was found earlier.
    """
    key = view.options, view.position
    if (scores := _found.get(key)) is None:
        searcher.reset()
        scores = await _scores(view, searcher, None, 1)
        if len(_found) >= _MOST_SHARED:
            _found.clear()
        _found[key] = scores
    searcher.reset()
    return scores
