"""Random play through the checked API, against python-chess and OpenSpiel's checkers in the same run."""

import random
import statistics
import time
from collections.abc import Callable

from benchmarks.peers import installed
from frogpond import pifrog

chess, pyspiel = installed.module("chess", "chess"), installed.module("pyspiel", "open-spiel")

SECONDS = 1.0
REPEATS = 7
CHESS_PLIES = 200
_CHECKERS = pyspiel.load_game("checkers")


def pifrog_game(rng: random.Random) -> int:
    state, plies = pifrog.new_game(setup="forward"), 0
    while state.outcome is None:
        state = state.play(rng.choice(state.legal_actions()))
        plies += 1
    return plies


def chess_game(rng: random.Random) -> int:
    board = chess.Board()
    # Leaving out python-chess's draw checks makes it the harder peer.
    while board.ply() < CHESS_PLIES and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return int(board.ply())


def checkers_game(rng: random.Random) -> int:
    state, plies = _CHECKERS.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        plies += 1
    return plies


def plies_a_second(game: Callable[[random.Random], int]) -> float:
    rng, plies, start = random.Random(1), 0, time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS:
        plies += game(rng)
    return plies / elapsed


def main() -> None:
    games = {"PiFroG": pifrog_game, "python-chess": chess_game, "OpenSpiel's checkers": checkers_game}
    # Taking them by turns spreads any change in the machine's load over all.
    runs = [[plies_a_second(game) for game in games.values()] for _ in range(REPEATS)]
    speeds = [statistics.median(each) for each in zip(*runs, strict=True)]
    for name, speed in zip(games, speeds, strict=True):
        print(f"{name:22}{speed:9,.0f} plies a second; PiFroG makes {speeds[0] / speed:.2f} times that")


if __name__ == "__main__":
    main()
