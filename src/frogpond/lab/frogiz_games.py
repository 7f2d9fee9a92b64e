"""Frogiz between built-in bots, in the kernel."""

from typing import cast

import numpy as np

from frogpond import frogiz
from frogpond.frogiz import kernels
from frogpond.lab.plan import Plan
from frogpond.lab.tally import GAME, REASONS, Games


def play(plan: Plan, numbers: range) -> Games:
    options, seeds = cast(frogiz.State, plan.start()).options, plan.randomness(numbers)[:, 0]
    games = np.zeros(len(numbers), GAME)
    games["ending"] = REASONS.index("row")
    for offset in range(len(plan.seatings)):
        alike = slice(offset, None, len(plan.seatings))
        names = [entrant.name for entrant in plan.seated(numbers.start + offset)]
        results = kernels.play_games(options, names, seeds[alike], long=plan.long)
        for name in results.dtype.names or ():
            games[name][alike] = results[name]
    return games
