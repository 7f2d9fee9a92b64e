"""The even preset in fresh games, since the best of a grid is partly the luckiest."""

from frogpond import pifrog
from frogpond.core.state import Json
from study.sampling import OPENING, Sampler


def measure(sampler: Sampler) -> Json:
    options, size = pifrog.PRESETS["even"], sampler.size
    levels = []
    for level, games in size.even.items():
        clock = {"seconds": size.seconds} if level == "level8" else {}
        levels.append({"level": level, **sampler.pifrog(games, level, opening=OPENING, **clock, **options)})
    ((level, games),) = size.even_unvaried.items()
    return {
        "options": options,
        "opening": OPENING,
        "seconds": size.seconds,
        "levels": levels,
        "unvaried": {"level": level, **sampler.pifrog(games, level, **options)},
    }
