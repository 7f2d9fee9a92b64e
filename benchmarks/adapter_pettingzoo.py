"""Random play in the PettingZoo environments, against its own connect_four in the same run.

Needs the `pettingzoo` extra and the `benchmarks` group.
"""

import random
import statistics
import time
from typing import Any

import numpy as np
import pettingzoo

from benchmarks.peers import installed
from frogpond.adapters.pettingzoo import frogiz_v0, pifrog_v0

SECONDS = 0.5
REPEATS = 7
PEER = "connect_four"


def turns_a_second(env: Any) -> float:
    """The loop of PettingZoo's own `performance_benchmark`: observe, choose from the mask, step."""
    rng, turns, start = random.Random(1), 0, time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS:
        env.reset(seed=turns)
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            env.step(None if terminated or truncated else rng.choice(np.flatnonzero(seen["action_mask"])))
            turns += 1
    return turns / elapsed


def main() -> None:
    installed.module("pygame", "pygame-ce")  # The peer imports it.
    envs = {
        PEER: pettingzoo.make("aec", "classic/connect_four-v3"),
        "pifrog_v0": pifrog_v0.env(),
        "frogiz_v0": frogiz_v0.env(),
        "frogiz_v0, 4 players": frogiz_v0.env(players=4),
    }
    # Taking turns spreads any change in the machine's load over all of them.
    runs = [[turns_a_second(env) for env in envs.values()] for _ in range(REPEATS)]
    speeds = dict(zip(envs, map(statistics.median, zip(*runs, strict=True)), strict=True))
    for name, speed in speeds.items():
        print(f"{name:22} {speed:9,.0f} turns a second  {speed / speeds[PEER]:5.2f} times {PEER}")


if __name__ == "__main__":
    main()
