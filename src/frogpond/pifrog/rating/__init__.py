"""A player's rating, and the opponent that gives them an even game.

A device keeps its players' latest results. From them comes a belief about where a player stands among the
levels, so newly measured strengths apply to old results too.
"""

import json
import math
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import resources
from typing import NamedTuple

from frogpond.core.game import Opponent
from frogpond.core.state import Json
from frogpond.pifrog import head_starts, rules
from frogpond.pifrog.options import PRESETS, Options
from frogpond.pifrog.state import State

# By preset, the log-odds of each side, head start and level. `benchmarks.opponent_strengths` writes it.
FILE = "strengths.json"

_LEVELS = range(1, 9)
_HEAD_STARTS = sorted(range(-len(head_starts.STEPS), len(head_starts.STEPS) + 1), key=abs)
# Where a player may stand, in tenths of a level: from well below the first to above the last.
_PLACES = [tenths / 10 for tenths in range(-10, 91)]
# Log-odds a level, beyond those measured. level8 thinks too long to be measured, and beats level7 easily.
_STEP_BELOW, _STEP_ABOVE = 1.5, 3
_FADING = 0.97  # Each later game makes a result count this much less, since children get better.
_FLUKES = 0.02  # The share of results that say nothing of skill, as when a small sister takes over.
_RARITY = 0.75  # For a stranger, each level is this much less likely than the one below.
_BOLDEST_RISE = 2  # Above the best level beaten, so that one win is not punished.
_COST_OF_A_STEP = 0.07  # A step of head start must bring the expected score this much nearer to a half.
_WIDEST_GAP = 2  # Head starts were measured between levels at most this far apart.
_FEWEST_ACTIONS_TO_RESIGN = 30  # Sooner, set-up included, it is a change of plan and not a defeat.
_PLAYED_OUT = ("captures", "home", "repetition", "quiet")
_IMMATERIAL = {"first": "pigs", "setup": "choose"}  # These change nothing measurable.


class Pairing(NamedTuple):
    preset: str
    side: int
    level: int
    head_start: int
    """The player's steps, or, below zero, the bot's."""


def rated(state: State, side: int, bot: str) -> Json | None:
    level = {f"level{level}": level for level in _LEVELS}.get(bot)
    measured = _measured_rules(state.options, side)
    if not (state.outcome and level and measured) or state.initial().board != rules.opening(state.options):
        return None
    winners, reason = state.outcome.winners, state.outcome.reason
    resigned = reason == "resignation" and len(state.actions) >= _FEWEST_ACTIONS_TO_RESIGN
    if not resigned and reason not in _PLAYED_OUT:
        return None
    score = int(side in winners) if winners else 0.5
    return {"preset": measured[0], "side": side, "level": level, "headStart": measured[1], "score": score}


def even_opponent(results: Sequence[Json], options: Json | None, match: bool) -> Opponent | None:
    """Whom this player should score nearest to a half against: as Pigs, or with each side in a match."""
    games = list(_sound(results))
    if options is None:
        measured = (games[-1][0].preset, 0) if games else None
    else:
        measured = _measured_rules(Options.checked(options), 0)
    if not measured or measured[1]:
        return None
    preset, sides = measured[0], (0, 1) if match else (0,)
    ceiling = max([1, *(pairing.level + _BOLDEST_RISE for pairing, score in games if score)])
    belief = [(min(place, ceiling), chance) for place, chance in zip(_PLACES, _chances(games), strict=True)]
    middle = max(1, sum(place * chance for place, chance in belief))
    # The last level's strength is a guess, so it waits until the one before has been outgrown.
    highest = min(ceiling, max(_LEVELS[-2], round(middle)))
    levels = [level for level in _LEVELS if level <= highest and abs(level - middle) <= _WIDEST_GAP]

    def cost(level: int, steps: int) -> float:
        pairings = [Pairing(preset, side, level, steps) for side in sides]
        score = sum(chance * expected_score(place, each) for each in pairings for place, chance in belief)
        return abs(score / len(sides) - 0.5) + _COST_OF_A_STEP * abs(steps)

    level, steps = min(
        ((level, steps) for level in levels for steps in _HEAD_STARTS), key=lambda each: cost(*each)
    )
    return {"bot": f"level{level}", "head_start": steps, "options": dict(PRESETS[preset])}


def expected_score(place: float, pairing: Pairing) -> float:
    """That of someone who plays like a level, or like something between two."""
    by_side = _strengths()[pairing.preset]
    own = _strength_at(by_side[pairing.side][max(pairing.head_start, 0)], place)
    other = _strength_at(by_side[1 - pairing.side][max(-pairing.head_start, 0)], pairing.level)
    return 1 / (1 + math.exp(other - own))


def _sound(results: Sequence[Json]) -> Iterator[tuple[Pairing, float]]:
    """A result that was damaged in the device's storage is left out."""
    allowed = {"preset": list(PRESETS), "side": (0, 1), "level": _LEVELS, "headStart": _HEAD_STARTS}
    for result in results:
        if all(result.get(name) in allowed[name] for name in allowed) and result.get("score") in (0, 0.5, 1):
            preset, *numbers = (result[name] for name in allowed)
            yield Pairing(preset, *map(int, numbers)), result["score"]


def _chances(games: Sequence[tuple[Pairing, float]]) -> list[float]:
    """How likely each of `_PLACES` is, after these games."""
    weights = []
    for place in _PLACES:
        evidence = 0.0
        for pairing, score in games:
            chance = _FLUKES / 2 + (1 - _FLUKES) * expected_score(place, pairing)
            evidence = evidence * _FADING + score * math.log(chance) + (1 - score) * math.log(1 - chance)
        weights.append(_RARITY ** max(place, 1) * math.exp(evidence))
    total = sum(weights)
    return [weight / total for weight in weights]


def _measured_rules(options: Options, side: int) -> tuple[str, int] | None:
    """The preset and the head start that these options come to, if there are any."""
    given = Options.checked(options.to_json() | _IMMATERIAL)
    for preset, changes in PRESETS.items():
        level = Options.checked(changes)
        for steps in _HEAD_STARTS:
            lowered = head_starts.targets(level, side if steps > 0 else 1 - side, abs(steps)) if steps else {}
            if given == Options.checked(changes | lowered):
                return preset, steps
    return None


def _strength_at(by_level: list[float], place: float) -> float:
    if place <= 1:
        return by_level[0] - (1 - place) * _STEP_BELOW
    if place >= len(by_level):
        return by_level[-1] + (place - len(by_level)) * _STEP_ABOVE
    below = int(place)
    return by_level[below - 1] + (place - below) * (by_level[below] - by_level[below - 1])


@cache
def _strengths() -> dict[str, list[list[list[float]]]]:
    return dict(json.loads(resources.files(__package__).joinpath(FILE).read_bytes()))
