"""Random play through the checked API, against python-chess in the same run."""

import random
import statistics
import time
from collections.abc import Callable

import chess

from frogpond import pifrog

SECONDS = 1.0
REPEATS = 7
CHESS_PLIES = 200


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
    return board.ply()


def plies_a_second(game: Callable[[random.Random], int]) -> float:
    rng, plies, start = random.Random(1), 0, time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS:
        plies += game(rng)
    return plies / elapsed


def main() -> None:
    # Alternating the two spreads any change in the machine's load over both.
    runs = [(plies_a_second(pifrog_game), plies_a_second(chess_game)) for _ in range(REPEATS)]
    ours, peer = map(statistics.median, zip(*runs, strict=True))
    print(f"PiFroG        {ours:9,.0f} plies a second")
    print(f"python-chess  {peer:9,.0f} plies a second")
    print(f"ratio         {ours / peer:9.2f}")


if __name__ == "__main__":
    main()
