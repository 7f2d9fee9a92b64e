"""Play the engine against itself, and keep each position with what its search and its game came to."""

import argparse
import random
import time
from pathlib import Path

import numpy as np

from frogpond.pifrog import rules
from frogpond.pifrog.board import DIRECTIONS, HOMES, PIGS
from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.kernels.jit import Array, layout
from frogpond.pifrog.engine.kernels.rules import (
    BOARD,
    MAX_ACTIONS,
    NO_LIMIT,
    RULES,
    list_actions,
    list_moves,
    play,
)
from frogpond.pifrog.engine.kernels.search import think
from frogpond.pifrog.engine.kernels.workspace import DECIDED
from frogpond.pifrog.engine.searcher import Searcher
from frogpond.pifrog.engine.tuning import Tuning
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position

# `score` and `action` are its search's. `followed` is false if the game ended there, or a random action was
# played. `value` and `earlier`, the two actions before this position, are left for training.learn.
SAMPLE = layout(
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
HANDICAPS = ((0, 0),) * 7 + ((1, 0),) * 4 + ((2, 0), (1, 1))  # Pigs and frogs left out.


def _start(rng: random.Random) -> tuple[Position, Options]:
    options = Options(
        layout="row" if rng.random() < 0.65 else "staggered",
        setup="forward",
        first=rng.choice(("pigs", "frogs")),
        crush_needs_gap=rng.random() < 0.2,
        max_jumps=rng.choice((2, 2, 2, 3)),
        quiet_limit=None,
    )
    position, turned = rules.opening(options), rng.random()
    for side, missing in enumerate(rng.choice(HANDICAPS)):
        onward = ("nw", "n", "ne") if side == PIGS else ("sw", "s", "se")
        for square in HOMES[options.layout][side]:
            if rng.random() < turned:
                position.pieces[side][square] = rng.choice(onward if rng.random() < 0.9 else list(DIRECTIONS))
        for square in rng.sample(HOMES[options.layout][side], missing):
            del position.pieces[side][square]
    return position, options


def play_game(searcher: Searcher, rng: random.Random, nodes: int) -> Array:
    position, options = _start(rng)
    searcher.set_position(position, options)
    searcher.forget()
    work, board, game_rules = searcher.work, searcher.board, searcher.work["rules"]
    work["node_limit"], work["deadline"] = nodes, NO_LIMIT
    work["spent"][:RECENT] = 0
    actions = np.zeros(MAX_ACTIONS, np.int32)
    for _ in range(rng.randrange(10)):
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
    parser.add_argument("output", type=Path, help="a .npy file")
    parser.add_argument("--weights", type=Path, default=weights.SHIPPED)
    parser.add_argument("--positions", type=int, default=500_000)
    parser.add_argument("--nodes", type=int, default=1_500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, games, positions = random.Random(arguments.seed), [], 0
    tuning = Tuning(contempt=0)
    searcher = Searcher(nodes=8 * arguments.nodes, tuning=tuning, network=weights.load(arguments.weights))
    while positions < arguments.positions:
        games.append(play_game(searcher, rng, arguments.nodes))
        positions += len(games[-1])
    np.save(arguments.output, np.concatenate(games))
    ends = np.array([game[-1]["score"] * (1 if game[-1]["board"]["side"] == PIGS else -1) for game in games])
    pigs, frogs = np.mean(ends > DECIDED), np.mean(ends < -DECIDED)
    print(f"{len(games)} games in {time.process_time():.0f} s: Pigs won {pigs:.0%}, Frogs {frogs:.0%}")


if __name__ == "__main__":
    main()
