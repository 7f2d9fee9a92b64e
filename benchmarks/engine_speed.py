"""The engine's speed beside Fairy-Stockfish's and OpenSpiel's, and the memory that a search takes.

The peers play other games, so the ratios compare implementations only roughly. All times are CPU times.
It needs Linux, `fairy-stockfish` and the `open_spiel` package.

With `--against FOLDER`, the same searches are timed here and in another checkout instead.
"""

import argparse
import re
import resource
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.engine_positions import NODES, POSITIONS
from benchmarks.peers import installed
from frogpond import pifrog
from frogpond.core.jit import Array
from frogpond.pifrog import bots, engine
from frogpond.pifrog.engine import encoding
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.memory import allocate
from frogpond.pifrog.engine.kernels.playout import DICE, Dice, random_game
from frogpond.pifrog.engine.kernels.rules import BOARD, RULES, Board, Rules, copy_board
from training.other_checkout import HERE, checkout, run_in_checkout

REPEATS = 5
RANDOM_GAMES, ROLLOUTS = 200_000, 10_000


def search_speed() -> float:
    views, start = [pifrog.from_position(position).view() for position in POSITIONS], time.process_time()
    return sum(engine.analyse(view, nodes=NODES)[0].nodes for view in views) / (time.process_time() - start)


def speed_in_checkout(folder: Path) -> float:
    """By the seconds that its own command reports, so this needs an idle machine."""
    words = [f"analyse {position} --nodes {NODES} --json" for position in POSITIONS]
    results = [run_in_checkout(folder, each) for each in words]
    return float(sum(each["nodes"] for each in results) / sum(each["seconds"] for each in results))


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fairy_speed() -> float:
    """Its own chess benchmark on one thread, less the time that it takes to start."""
    program = installed.program("fairy-stockfish", "/usr/games/fairy-stockfish")
    before = _children_seconds()
    subprocess.run([program, "quit"], capture_output=True, check=True)
    between = _children_seconds()
    report = subprocess.run([program, "bench", "16", "1", "11"], capture_output=True, text=True, check=True)
    nodes = int(re.findall(r"Nodes searched\s*: (\d+)", report.stderr)[0])
    return nodes / (_children_seconds() - between - (between - before))


@jit.kernel
def _random_games(start: Board, board: Board, rules: Rules, dice: Dice, keys: Array, actions: Array) -> int:
    plies = 0
    for _ in range(RANDOM_GAMES):
        copy_board(start, board)
        plies += random_game(board, rules, dice, keys, actions)[0]
    return plies


def random_speed() -> float:
    """Whole games under the default rules, both draw rules included."""
    view, opening, rules = pifrog.new_game(setup="forward").view(), allocate(BOARD), allocate(RULES)
    encoding.write_board(view.board, opening)
    encoding.write_rules(view.options, rules)
    keys, actions, start = np.zeros(2000, np.int64), np.zeros(2000, np.int16), time.process_time()
    plies = _random_games(opening, allocate(BOARD), rules, allocate(DICE), keys, actions)
    return plies / (time.process_time() - start)


def open_spiel_speed() -> float:
    """Its C++ rollouts do not count their plies, so other random games supply the mean length."""
    pyspiel = installed.module("pyspiel", "open-spiel")
    game, rng, lengths = pyspiel.load_game("breakthrough"), np.random.default_rng(1), []
    for _ in range(1000):
        state = game.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            state.apply_action(actions[int(rng.random() * len(actions))])
        lengths.append(len(state.history()))
    # Python reaches the rollouts only through MCTS. Two simulations play from the start and from one ply on.
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    bot, start = pyspiel.MCTSBot(game, evaluator, 2.0, 2, 100, False, 1, False), time.process_time()
    bot.step(game.new_initial_state())
    return ROLLOUTS * (2 * float(statistics.mean(lengths)) - 1) / (time.process_time() - start)


def _peak_megabytes() -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def _compare(unit: str, ours: Callable[[], float], name: str, peer: Callable[[], float]) -> None:
    # Alternating the two spreads any change in the machine's load over both.
    mine, theirs = map(statistics.median, zip(*[(ours(), peer()) for _ in range(REPEATS)], strict=True))
    print(f"{unit}/s: Frogpond {mine / 1e6:.2f} M, {name} {theirs / 1e6:.2f} M, ratio {mine / theirs:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=checkout, metavar="FOLDER", help="another checkout of Frogpond")
    if folder := parser.parse_args().against:
        _compare(
            "search nodes", partial(speed_in_checkout, HERE), str(folder), partial(speed_in_checkout, folder)
        )
        return
    bots.prepare()
    Path("/proc/self/clear_refs").write_text("5")  # Forget the peak so far, which may be a compiler's.
    loaded = _peak_megabytes()
    line = engine.analyse(pifrog.from_position(POSITIONS[0]).view(), seconds=3)[0]
    print(f"a {line.seconds:.0f} s search adds {_peak_megabytes() - loaded:.0f} MB to {loaded:.0f} MB")
    line = engine.analyse(pifrog.from_position(POSITIONS[0]).view(), seconds=1)[0]
    print(f"depth from the start in a second: {line.depth}")
    _compare("search nodes", search_speed, "Fairy-Stockfish", fairy_speed)
    _compare("random plies", random_speed, "OpenSpiel breakthrough", open_spiel_speed)


if __name__ == "__main__":
    main()
