"""`simulate` beside OpenSpiel's crazy_eights, beside the bare PiFroG kernel, and on two cores beside one.

It needs Linux and the `openspiel` extra. The one-core figures are CPU times, with everything that `simulate`
does counted. The two-core figures are by the clock, so they need an idle machine.
Figures count actions, except for the bytes of SHA-256.

With `--against FOLDER`, the same runs of `simulate` are timed here and in another checkout instead.
"""

import argparse
import hashlib
import random
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

from benchmarks.engine_speed import random_speed
from benchmarks.peers import installed
from frogpond import lab
from training.other_checkout import HERE, checkout, run_in_checkout

ROLLOUTS = 3000

Comparison = tuple[str, Callable[[], float], Callable[[], float]]


def one_core(game: str, games: int, bots: str, setup: dict[str, str]) -> float:
    """Actions a second."""
    start = time.process_time()
    result = lab.simulate(game, games, bots, seed=1, jobs=1, **setup)  # type: ignore[arg-type]
    return result.actions / (time.process_time() - start)


def on_cores(jobs: int, game: str, games: int, bots: str) -> float:
    result = lab.simulate(game, games, bots, seed=1, jobs=jobs)
    return result.actions / result.seconds


@cache
def _dealt_crazy_eights() -> tuple[Any, float]:
    """A game after its deal, and the mean number of actions that random play takes from there."""
    pyspiel = installed.module("pyspiel", "open-spiel")
    rng, dealt, lengths = random.Random(1), pyspiel.load_game("crazy_eights").new_initial_state(), []
    while dealt.is_chance_node():
        dealt.apply_action(rng.choice(dealt.legal_actions()))
    for _ in range(2000):
        state = dealt.clone()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        lengths.append(state.move_number() - dealt.move_number())
    return dealt, statistics.mean(lengths)


def crazy_eights() -> float:
    """Its C++ rollouts. The cards that chance deals count as actions, which Frogiz's do not."""
    pyspiel, (dealt, length) = installed.module("pyspiel", "open-spiel"), _dealt_crazy_eights()
    # Python reaches the rollouts only through MCTS. Two simulations play from the root and from one ply on.
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    bot, start = (
        pyspiel.MCTSBot(dealt.get_game(), evaluator, 2.0, 2, 100, False, 1, False),
        time.process_time(),
    )
    bot.step(dealt)
    return ROLLOUTS * (2 * length - 1) / (time.process_time() - start)


def hashing(threads: int) -> float:
    """Bytes a second, in threads that share nothing: what the machine itself gains from a second core."""
    blocks, start = [bytes(1 << 20)] * 1000, time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(hashlib.sha256, blocks))
    return sum(map(len, blocks)) / (time.perf_counter() - start)


def _scaling(game: str, games: int, bots: str) -> tuple[Callable[[], float], Callable[[], float]]:
    return partial(on_cores, 2, game, games, bots), partial(on_cores, 1, game, games, bots)


COMPARISONS: dict[str, Comparison] = {
    "frogiz": (
        "greedy Frogiz, crazy_eights",
        partial(one_core, "frogiz", 200_000, "greedy", {}),
        crazy_eights,
    ),
    "pifrog": (
        "random PiFroG through simulate, the bare kernel",
        partial(one_core, "pifrog", 200_000, "random", {"setup": "forward"}),
        random_speed,
    ),
    "machine": ("SHA-256 on two cores, on one", partial(hashing, 2), partial(hashing, 1)),
    "threads": ("greedy Frogiz on two cores, on one", *_scaling("frogiz", 400_000, "greedy")),
    "processes": ("PiFroG's level3 on two cores, on one", *_scaling("pifrog", 100, "level3")),
}


# Each checkout runs these through its own command, which is all that two versions are sure to share.
RUNS = {
    "frogiz": ("the Frogiz kernel on one core", "frogiz --games 400000 --jobs 1"),
    "pifrog": ("the PiFroG kernel on one core", "pifrog --games 200000 --bots random --jobs 1"),
    "threads": ("the Frogiz kernel on two cores", "frogiz --games 800000 --jobs 2"),
    "processes": ("PiFroG's level3 in two processes", "pifrog --games 600 --bots level3 --jobs 2"),
}


def in_checkout(folder: Path, words: str) -> float:
    """Actions a second, by the `seconds` that the command reports."""
    result = run_in_checkout(folder, f"simulate {words} --seed 1 --json")
    return float(result["actions"] / result["seconds"])


def against(folder: Path) -> dict[str, Comparison]:
    return {
        name: (
            f"{title}, here and in {folder}",
            partial(in_checkout, HERE, words),
            partial(in_checkout, folder, words),
        )
        for name, (title, words) in RUNS.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=COMPARISONS)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--against", type=checkout, metavar="FOLDER", help="another checkout of Frogpond")
    arguments = parser.parse_args()
    comparisons = COMPARISONS
    if folder := arguments.against:
        comparisons = {"machine": COMPARISONS["machine"], **against(folder)}
    for name in arguments.only or comparisons:
        title, ours, peer = comparisons[name]
        # Alternating the two spreads any change in the machine's load over both. The first pair compiles.
        pairs = [(ours(), peer()) for _ in range(1 + arguments.repeats)][1:]
        mine, theirs = map(statistics.median, zip(*pairs, strict=True))
        ratio = statistics.median(one / other for one, other in pairs)
        print(f"{title}: {mine:,.0f} and {theirs:,.0f} a second, ratio {ratio:.2f}", flush=True)


if __name__ == "__main__":
    main()
