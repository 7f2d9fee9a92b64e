"""The batched PiFroG environment against pgx's othello, in the same run and on one core.

Both make observations and masks, restart finished games, and choose random legal actions. Each is given
its best batch size. Needs the `benchmarks` group.
"""

import os
import statistics
import time
from collections.abc import Callable
from typing import Any

from benchmarks.peers import installed
from frogpond.adapters.batch import PiFroGBatch

SECONDS = 0.4
REPEATS = 5
SIZES = (1024, 4096)


def pifrog_steps(size: int) -> Callable[[], object]:
    batch = PiFroGBatch(size, seed=1)
    return lambda: batch.step(batch.random_actions())


def othello_steps(size: int) -> Callable[[], object]:
    pgx, jax = installed.module("pgx", "pgx"), installed.module("jax", "jax")
    auto_reset = installed.module("pgx.experimental", "pgx").auto_reset
    env = pgx.make("othello")
    step = jax.vmap(auto_reset(env.step, env.init))

    def advance(state: Any, key: Any) -> tuple[Any, Any]:
        key, choosing, resetting = jax.random.split(key, 3)
        # One random number a game, as in PiFroG's; `categorical` would take one for every action.
        counts = state.legal_action_mask.cumsum(axis=1)
        wanted = jax.random.uniform(choosing, (size, 1)) * counts[:, -1:]
        return step(state, (counts > wanted).argmax(axis=1), jax.random.split(resetting, size)), key

    compiled, key = jax.jit(advance), jax.random.PRNGKey(1)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, size))

    def run() -> None:
        nonlocal state, key
        state, key = compiled(state, key)
        state.observation.block_until_ready()

    return run


def steps_a_second(run: Callable[[], object], size: int) -> float:
    run()  # The first call compiles.
    steps, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS:
        run()
        steps += size
    return steps / elapsed


def main() -> None:
    if hasattr(os, "sched_setaffinity"):  # Before JAX is imported, and sizes its thread pool.
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    speeds = []
    for size in SIZES:
        pair = pifrog_steps(size), othello_steps(size)
        # Alternating the two spreads any change in the machine's load over both.
        runs = [[steps_a_second(run, size) for run in pair] for _ in range(REPEATS)]
        ours, peer = map(statistics.median, zip(*runs, strict=True))
        speeds.append((ours, peer))
        print(f"{size:5} games   PiFroG {ours:11,.0f}   othello {peer:9,.0f} steps a second")
    ours, peer = map(max, zip(*speeds, strict=True))
    print(f"ratio of the best of each {ours / peer:.2f}")


if __name__ == "__main__":
    main()
