"""A learner's steps a second against each kind of opponent: in a batch, and in Gymnasium's environment."""

import statistics
from collections.abc import Callable
from typing import Any

import gymnasium

import frogpond.adapters.gymnasium  # noqa: F401  # It registers the environments.
from benchmarks.adapter_batch import steps_a_second
from frogpond.adapters.batch import PiFroGBatch

SIZE = 256
REPEATS = 5


def batch_steps(**arguments: Any) -> Callable[[], object]:
    batch = PiFroGBatch(SIZE, seed=1, **arguments)
    return lambda: batch.step(batch.random_actions())


def gymnasium_steps(**arguments: Any) -> Callable[[], object]:
    env: Any = gymnasium.make("frogpond/PiFroG-v0", **arguments).unwrapped
    env.reset(seed=1)

    def run() -> None:
        if env.step(env.np_random.choice(env.action_masks().nonzero()[0]))[2]:
            env.reset()

    return run


def main() -> None:
    for opponent, setup in (
        ("random", "choose"),
        ("level1", "forward"),
        ("level1", "choose"),
        ("level3", "choose"),
    ):
        speeds = []
        for make, size in (batch_steps, SIZE), (gymnasium_steps, 1):
            run = make(opponent=opponent, setup=setup)
            for _ in range(100):  # The games of a new batch are all in step, and end together.
                run()
            speeds.append(statistics.mean(steps_a_second(run, size) for _ in range(REPEATS)))
        print(f"{opponent}, setup={setup}: batch {speeds[0]:,.0f}, Gymnasium {speeds[1]:,.0f} steps a second")


if __name__ == "__main__":
    main()
