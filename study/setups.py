"""PiFroG's set-ups: the engine ranks them, and games put its ranking to the test."""

import itertools
import random
import statistics
from collections.abc import Iterator
from functools import partial

from frogpond import bots, pifrog
from frogpond.core.state import Json
from frogpond.pifrog import engine
from frogpond.pifrog.board import DIRECTIONS, FORWARD, PIGS, RAYS, SIDES
from frogpond.pifrog.layouts import homes
from study.sampling import Sampler, score_of

Setup = tuple[str, ...]  # The facings from file a to file g.

_HOMES = homes("row")
_MIRROR = str.maketrans("ew", "we")


class Placed:
    """Sets up as it is told, or at random, and then plays as a level."""

    def __init__(self, level: str, setup: Setup | None, seed: int) -> None:
        self._bot = bots.create("pifrog", level, seed=seed)
        self._setup = setup or random.Random(seed).choices(list(DIRECTIONS), k=len(_HOMES[PIGS]))

    def choose(self, view: pifrog.View) -> object:
        if view.quiet is not None:
            return self._bot.choose(view)
        side = view.to_move or PIGS
        placed = len((view.pigs, view.frogs)[side])
        return f"{_HOMES[side][placed]}={self._setup[placed]}"


def measure(sampler: Sampler) -> Json:
    ((level, games),) = sampler.size.setups.items()
    found: Json = {"level": level, "games": games, "nodes": sampler.size.setup_nodes, "rows": []}
    for side, name in enumerate(SIDES):
        candidates = list(itertools.islice(onward_setups(side), sampler.size.setups_searched))
        ranked = sorted(candidates, key=partial(_promise, side, found["nodes"]), reverse=True)
        found["searched"] = len(ranked)
        tried = {
            "The engine's best": ranked[0],
            "All forward": (FORWARD[side],) * len(_HOMES[side]),
            "The engine's worst": ranked[-1],
            "At random": None,
            "All backward": (FORWARD[1 - side],) * len(_HOMES[side]),
        }
        for title, setup in tried.items():
            seats = [partial(Placed, level, setup) if seat == side else level for seat in range(2)]
            score = score_of(side, sampler.pifrog(games, seats, stage=title)["pigs"])
            found["rows"].append({"side": name, "title": title, "setup": setup, "score": score})
    return found


def onward_setups(side: int) -> Iterator[Setup]:
    """Those in which every piece can step toward the opponent, with one of each mirrored pair."""
    facings = [
        [facing for facing in DIRECTIONS if facing.startswith(FORWARD[side]) and RAYS[square][facing]]
        for square in _HOMES[side]
    ]
    for setup in itertools.product(*facings):
        if setup <= tuple(facing.translate(_MIRROR) for facing in reversed(setup)):
            yield setup


def _promise(side: int, nodes: int, setup: Setup) -> float:
    """The engine's score for `side` against an opponent who faces forward, with either side to move."""
    facings = [setup if each == side else FORWARD[each] * len(setup) for each in range(2)]
    pieces = "/".join(
        ",".join(map("".join, zip(_HOMES[each], facings[each], strict=True))) for each in range(2)
    )
    scores = [
        engine.analyse(pifrog.from_position(f"{pieces}/{first}/0").view(), nodes=nodes)[0].score
        for first in SIDES
    ]
    return statistics.mean((scores[side], -scores[1 - side]))
