"""PiFroG under the usual rules: Pigs against Frogs as strength rises, and the first move."""

from frogpond import pifrog
from frogpond.core.state import Json
from frogpond.pifrog import engine
from frogpond.pifrog.board import SIDES
from study.sampling import Sampler, pooled

_OPENINGS = 3


def measure(sampler: Sampler) -> Json:
    levels = [{"level": level, **sampler.pifrog(games, level)} for level, games in sampler.size.sides.items()]
    return {
        "random": sampler.pifrog(sampler.size.frogiz, "random"),
        "levels": levels,
        "games": sum(level["games"] for level in levels),
        "starter": pooled((level["starter"], level["games"]) for level in levels),
        "modest": sampler.size.modest,
        "nodes": sampler.size.opening_nodes,
        "openings": [_openings(side, sampler.size.opening_nodes) for side in SIDES],
    }


def _openings(side: str, nodes: int) -> Json:
    view = pifrog.new_game(setup="forward", first=side).view()
    lines = engine.analyse(view, nodes=nodes, lines=_OPENINGS)
    return {"side": side, "lines": [{"action": str(line.best), "score": line.score} for line in lines]}
