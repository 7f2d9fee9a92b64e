"""Play the engine against itself, and keep each position with what its search and its game came to."""

import argparse
import random
import time
from pathlib import Path

import numpy as np

from frogpond.core.jit import Array
from frogpond.pifrog import rules
from frogpond.pifrog.board import DIRECTIONS, PIGS
from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.constants import DECIDED, NETWORKS, NO_LIMIT
from frogpond.pifrog.engine.kernels.memory import record_type
from frogpond.pifrog.engine.kernels.rules import (
    BOARD,
    MAX_ACTIONS,
    RULES,
    list_actions,
    list_moves,
    play,
    winning_action,
)
from frogpond.pifrog.engine.kernels.search import think
from frogpond.pifrog.engine.native import NativeSearcher
from frogpond.pifrog.engine.setup import onward_facings
from frogpond.pifrog.engine.tuning import Tuning
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position
from training import variants

# `score` and `action` are its search's. `followed` is false if the game ended there, or a random action was
# played. `value` and `earlier`, the two actions before this position, are left for training.learn.
SAMPLE = record_type(
    ("board", BOARD),
    ("rules", RULES),
    ("value", np.float32),
    ("score", np.int16),
    ("action", np.int16),
    ("followed", np.bool_),
    ("earlier", np.int16, 2),
)

RECENT = 12  # Going back to one of this many last positions counts as a draw, which keeps a game moving.
STALLED = 60  # A game is given up after this many actions with no capture.
EXPLORATION = 0.02  # The share of random actions, which bring up positions that good play avoids.
HANDICAPS = ((0, 0),) * 9 + ((1, 0),) * 3 + ((2, 0), (1, 1))  # Pigs and frogs left out.


def varied_start(rng: random.Random, family: str) -> tuple[Position, Options]:
    """Some pieces are turned, and some may be missing, which evens out a lopsided variant."""
    options = Options.checked(variants.draw(rng, family) | {"setup": "forward", "quiet_limit": None})
    position, turned = rules.opening(options), rng.random()
    sides = []
    for side, missing in enumerate(rng.choice(HANDICAPS)):
        squares = list(position.pieces[side]) if rng.random() < 0.5 else options.homes[side]
        count = options.pieces[side] - min(missing, options.captures_to_win[1 - side] - 1)
        pieces = {}
        for square in sorted(rng.sample(squares, count)):
            onward = onward_facings(options, side, square)
            others = onward if rng.random() < 0.9 else list(DIRECTIONS)
            pieces[square] = rng.choice(others) if rng.random() < turned else onward[0]
        sides.append(pieces)
    return position._replace(pieces=(sides[0], sides[1])), options


def play_game(searcher: NativeSearcher, rng: random.Random, nodes: int, family: str) -> Array:
    position, options = varied_start(rng, family)
    searcher.set_position(position, options)
    searcher.forget()
    work, board, game_rules = searcher.work, searcher.board, searcher.work["rules"]
    work["node_limit"], work["deadline"] = nodes, NO_LIMIT
    work["spent"][:RECENT] = 0
    actions = np.zeros(MAX_ACTIONS, np.int32)
    for _ in range(rng.randrange(10)):
        if winning_action(board, game_rules, board["side"]):
            break
        if count := list_moves(board, game_rules, board["pieces"][board["side"]], actions):
            play(board, int(actions[rng.randrange(count)]), board)
            if board["quiet"] == 0:
                break

    boards, chosen, scores, explored = [], [], [], []
    while board["quiet"] < STALLED:
        work["age"] += 1
        action = think(work, searcher.network)
        boards.append(board.tobytes())
        chosen.append(action)
        scores.append(int(work["score"]))
        decided = abs(scores[-1]) > DECIDED
        explored.append(not decided and rng.random() < EXPLORATION)
        if decided:
            break
        if explored[-1]:
            action = int(actions[rng.randrange(list_actions(board, game_rules, actions))])
        work["spent"][len(boards) % RECENT], work["spent_count"] = board["key"], RECENT
        play(board, action, board)
    samples = np.zeros(len(boards), SAMPLE)
    samples["board"], samples["rules"] = np.frombuffer(b"".join(boards), BOARD), game_rules
    samples["action"], samples["score"] = chosen, scores
    samples["followed"][:-1] = np.logical_not(explored[:-1])
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS, help="whose layouts to play")
    parser.add_argument("output", type=Path, help="a .npy file")
    parser.add_argument("--weights", type=Path, help="play with these, and not the shipped ones")
    parser.add_argument("--positions", type=int, default=500_000)
    parser.add_argument("--nodes", type=int, default=1_500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, games, positions = random.Random(arguments.seed), [], 0
    network = weights.load(arguments.weights or weights.SHIPPED[arguments.network])
    searcher = NativeSearcher(nodes=8 * arguments.nodes, tuning=Tuning(contempt=0), network=network)
    while positions < arguments.positions:
        games.append(play_game(searcher, rng, arguments.nodes, arguments.network))
        positions += len(games[-1])
    np.save(arguments.output, np.concatenate(games))
    ends = np.array([game[-1]["score"] * (1 if game[-1]["board"]["side"] == PIGS else -1) for game in games])
    pigs, frogs = np.mean(ends > DECIDED), np.mean(ends < -DECIDED)
    print(f"{len(games)} games in {time.process_time():.0f} s: Pigs won {pigs:.0%}, Frogs {frogs:.0%}")


if __name__ == "__main__":
    main()
