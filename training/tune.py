"""Tune the search's constants together, by SPSA: each pair of games nudges them all toward its winner's."""

import argparse
import random

from frogpond.pifrog.engine.constants import NETWORKS
from frogpond.pifrog.engine.native import NativeSearcher
from frogpond.pifrog.engine.tuning import Tuning
from training.duel import level_start, play_pair

# How far each constant is moved, either way, for a pair of games. It should cost a few points of Elo.
STEPS = {
    "aspiration": 15,
    "standing_margin": 15,
    "futility_base": 35,
    "futility_margin": 20,
    "futile_actions": 1,
    "null_reduction": 80,
    "late_base": 1,
    "late_growth": 25,
    "doubt_base": 45,
    "doubt_growth": 18,
    "reduction_base": 40,
    "reduction_growth": 18,
    "reduction_doubt": 20,
    "history_limit": 180,
    "history_rate": 3,
    "killer_bonus": 200,
    "correction_rate": 4,
}
RATE = 0.025  # The share of a step by which one won game moves a constant, at first.


def tune(start: Tuning, pairs: int, nodes: int, rng: random.Random) -> Tuning:
    values = {name: float(getattr(start, name)) for name in STEPS}
    judge = NativeSearcher(nodes=nodes)

    def moved(shifts: dict[str, int], sign: int) -> NativeSearcher:
        changed = {name: max(round(values[name] + sign * shift), 0) for name, shift in shifts.items()}
        return NativeSearcher(nodes=nodes, tuning=start._replace(**changed))

    for pair in range(pairs):
        shifts = {name: rng.choice((-step, step)) for name, step in STEPS.items()}
        opening = level_start(judge, rng, rng.choice(NETWORKS))
        lead = sum(play_pair(moved(shifts, 1), moved(shifts, -1), opening, nodes)) - 1
        for name, shift in shifts.items():
            values[name] = max(values[name] + RATE * (1 - 0.8 * pair / pairs) * lead * shift, 0)
    return start._replace(**{name: round(value) for name, value in values.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=5000)
    parser.add_argument("--nodes", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    tuned = tune(Tuning(), arguments.pairs, arguments.nodes, random.Random(arguments.seed))
    print(",".join(f"{name}={getattr(tuned, name)}" for name in STEPS))


if __name__ == "__main__":
    main()
