"""Quick games between two searchers, refereed by the kernels, for when thousands are needed."""

import random
from collections import Counter
from collections.abc import Sequence

from frogpond.core.coroutines import run_now
from frogpond.pifrog.engine.constants import DECIDED, NO_LIMIT
from frogpond.pifrog.engine.kernels.rules import copy_board, play
from frogpond.pifrog.engine.kernels.search import think
from frogpond.pifrog.engine.native import NativeSearcher
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position
from training.selfplay import STALLED, varied_start

_LEVEL = 160  # A start that scores beyond this tells little about who plays it.
_WON = 800  # A game ends once both sides score it beyond this.


def level_start(judge: NativeSearcher, rng: random.Random, family: str) -> tuple[Position, Options]:
    while True:
        start = varied_start(rng, family)
        judge.set_position(*start)
        if abs(run_now(judge.search(None, 1000)).score) < _LEVEL:
            return start


def _points_for_pigs(sides: Sequence[NativeSearcher], start: tuple[Position, Options], nodes: int) -> float:
    position, options = start
    for side, searcher in enumerate(sides):
        searcher.set_position(position._replace(side=side), options)
        searcher.forget()
        searcher.work["node_limit"], searcher.work["deadline"] = nodes, NO_LIMIT
    side, last, seen = position.side, 0, Counter[int]()
    while (board := sides[side].board)["quiet"] < STALLED:
        key, work = int(board["key"]), sides[side].work
        seen[key] += 1
        if seen[key] == 3:
            break
        if seen[key] == 2:
            for searcher in sides:
                searcher.work["spent"][searcher.work["spent_count"]] = key
                searcher.work["spent_count"] += 1
        work["age"] += 1
        action, score = think(work, sides[side].network), int(work["score"])
        if abs(score) > DECIDED or (min(abs(score), abs(last)) > _WON and score * last < 0):
            return float((score > 0) != side)
        play(board, action, board)
        side, last = 1 - side, score
        copy_board(board, sides[side].board)
    return 0.5


def play_pair(
    first: NativeSearcher, second: NativeSearcher, start: tuple[Position, Options], nodes: int
) -> tuple[float, float]:
    """The first searcher's points as Pigs, and then as Frogs."""
    return _points_for_pigs((first, second), start, nodes), 1 - _points_for_pigs(
        (second, first), start, nodes
    )
