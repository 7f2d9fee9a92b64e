"""The search for an even PiFroG: a grid of variants at one level, and then its nearest cells at a higher."""

from frogpond import lab
from frogpond.core.state import Json
from study.sampling import OPENING, Sampler

# Each ends the Pigs' fortress, so every cell has one of them.
DOORS: tuple[Json, ...] = ({"frogs_win_draws": True}, {"layout": "staggered"})
HOME = ((3, 3), (4, 3), (3, 2), (4, 2))
CAPTURES = ((5, 5), (5, 4), (5, 3), (4, 4))


def measure(sampler: Sampler) -> Json:
    (first, first_games), (second, second_games) = sampler.size.grid.items()
    variants = [
        door
        | ({"home_to_win": home} if home != HOME[0] else {})
        | ({"captures_to_win": captures} if captures != CAPTURES[0] else {})
        for door in DOORS
        for home in HOME
        for captures in CAPTURES
    ]
    cells: list[Json] = [
        {"options": options, "first": score}
        for options, score in zip(variants, _scores(sampler, first, first_games, variants), strict=True)
    ]
    nearest = sorted(cells, key=lambda cell: abs(cell["first"].value - 0.5))[: sampler.size.shortlist]
    shortlist = [cell["options"] for cell in nearest]
    for cell, score in zip(nearest, _scores(sampler, second, second_games, shortlist), strict=True):
        cell["second"] = score
    return {"levels": [first, second], "games": [first_games, second_games], "cells": cells}


def _scores(sampler: Sampler, level: str, games: int, variants: list[Json]) -> list[lab.Estimate]:
    comparison = lab.compare(
        "pifrog",
        games,
        level,
        vary={"preset": variants},
        seed=sampler.seed(level),
        jobs=sampler.jobs,
        opening=OPENING,
        first="alternate",
    )
    return [cell.result.score_by_seat[0] for cell in comparison.cells if cell.result]
