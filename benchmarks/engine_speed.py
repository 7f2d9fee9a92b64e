"""The engine's speed beside Fairy-Stockfish's and OpenSpiel's, and the memory that a search takes.

The peers play other games, so the ratios compare implementations only roughly. All times are CPU times.
It needs Linux, `fairy-stockfish` and the `open_spiel` package.
"""

import re
import resource
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyspiel  # type: ignore[import-not-found, unused-ignore]

from frogpond import pifrog
from frogpond.pifrog import bots, engine
from frogpond.pifrog.engine import encoding
from frogpond.pifrog.engine.kernels.jit import Array, allocate, kernel
from frogpond.pifrog.engine.kernels.playout import DICE, Dice, random_game
from frogpond.pifrog.engine.kernels.rules import BOARD, RULES, Board, Rules, copy_board

REPEATS = 5
POSITIONS = (
    "a1n,b1n,c1n,d1n,e1n,f1n,g1n/a7s,b7s,c7s,d7s,e7s,f7s,g7s/pigs/0",
    "a1n,b3n,c3n,d4n,e3n,f2nw,g1n/a7s,b5s,c6s,d6s,e5sw,f6s,g7sw/frogs/18",
    "a2ne,b4n,c3n,d4ne,e2n,f4nw,g6n/a6se,b5se,c5s,d6s,e5sw,f5s,g3sw/frogs/0",
    "b2ne,c3n,d3n,e2n,f2n/b6s,c6s,d5s,e6sw,f5s/pigs/0",
)
NODES = 2_000_000
RANDOM_GAMES, ROLLOUTS = 200_000, 10_000


def search_speed() -> float:
    views, start = [pifrog.from_position(position).view() for position in POSITIONS], time.process_time()
    return sum(engine.analyse(view, nodes=NODES)[0].nodes for view in views) / (time.process_time() - start)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fairy_speed() -> float:
    """Its own chess benchmark on one thread, less the time that it takes to start."""
    program = shutil.which("fairy-stockfish") or "/usr/games/fairy-stockfish"
    before = _children_seconds()
    subprocess.run([program, "quit"], capture_output=True, check=True)
    between = _children_seconds()
    report = subprocess.run([program, "bench", "16", "1", "11"], capture_output=True, text=True, check=True)
    nodes = int(re.findall(r"Nodes searched\s*: (\d+)", report.stderr)[0])
    return nodes / (_children_seconds() - between - (between - before))


@kernel
def _random_games(start: Board, board: Board, rules: Rules, dice: Dice, keys: Array, actions: Array) -> int:
    plies = 0
    for _ in range(RANDOM_GAMES):
        copy_board(start, board)
        plies += random_game(board, rules, dice, keys, actions)[0]
    return plies


def random_speed() -> float:
    """Whole games under the default rules, both draw rules included."""
    view, opening, rules = pifrog.new_game(setup="forward").view(), allocate(BOARD), allocate(RULES)
    encoding.write_board(view._position, opening)
    encoding.write_rules(view.options, rules)
    keys, actions, start = np.zeros(2000, np.int64), np.zeros(2000, np.int16), time.process_time()
    plies = _random_games(opening, allocate(BOARD), rules, allocate(DICE), keys, actions)
    return plies / (time.process_time() - start)


def open_spiel_speed() -> float:
    """Its C++ rollouts do not count their plies, so other random games supply the mean length."""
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
    print(f"{unit}/s: Frogpond {mine / 1e6:.2f} M, {name} {theirs / 1e6:.2f} M, ratio {mine / theirs:.1f}")


def main() -> None:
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
