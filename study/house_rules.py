"""Which layout and house rules bring PiFroG's sides closest to even.

The best of sixteen noisy samples would mostly be the luckiest. So each change is judged on all the games,
half with it and half without, and those that measurably help are then played together in fresh games.
"""

import itertools
import math

from frogpond.core.state import Json
from frogpond.lab import Estimate
from study.sampling import Sampler, pooled

CHANGES: Json = {"layout": "staggered", "crush_needs_gap": True, "max_jumps": 3, "frogs_win_draws": True}


def measure(sampler: Sampler) -> Json:
    screened = [
        _played(sampler, "screening", {name: CHANGES[name] for name in names}, sampler.size.screening)
        for count in range(len(CHANGES) + 1)
        for names in itertools.combinations(CHANGES, count)
    ]
    effects = {name: _effect(screened, name) for name in CHANGES}
    fairest = {name: CHANGES[name] for name, effect in effects.items() if effect["helps"]}
    return {
        "screened": screened,
        "effects": list(effects.values()),
        "fairest": _played(sampler, "check", fairest, sampler.size.check),
    }


def _played(sampler: Sampler, stage: str, options: Json, levels: dict[str, int]) -> Json:
    samples = [
        {"level": level, **sampler.pifrog(games, level, stage=stage, **options)}
        for level, games in levels.items()
    ]
    return {"options": options, "levels": samples}


def _effect(screened: list[Json], name: str) -> Json:
    without, changed = (
        pooled(
            (sample["pigs"], sample["games"])
            for row in screened
            if (name in row["options"]) == wanted
            for sample in row["levels"]
        )
        for wanted in (False, True)
    )
    shift, margin = changed.value - without.value, math.hypot(changed.margin, without.margin)
    return {
        "options": {name: CHANGES[name]},
        "without": without,
        "with": changed,
        "shift": Estimate(shift, shift - margin, shift + margin),
        "helps": abs(without.value - 0.5) - abs(changed.value - 0.5) > margin,
    }
