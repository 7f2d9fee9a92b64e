"""Fit the curves that turn a score into each side's chance of winning: `python -m training.chances`.

Two equal, fallible players play each game. A few of its positions get a review's search, and each side's
wins are fitted to the scores by logistic regression. Every fourth game is held out, to check the fit.
"""

import argparse
import json
import os
import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from frogpond import bots, pifrog
from frogpond.pifrog import engine
from frogpond.pifrog.board import SIDES
from frogpond.pifrog.coach import chances

_PLAYER = "level4"
_POSITIONS_A_GAME = 4
_BANDS = 5

Array = NDArray[np.float64]


def samples(seed: int, preset: str) -> Iterator[tuple[int, float, bool, bool]]:
    """For some undecided positions of one game: its seed, the Pigs' lead, and whether each side won."""
    chance = random.Random(seed)
    players = [bots.create("pifrog", _PLAYER, seed=chance.getrandbits(32)) for _ in SIDES]
    state, views = pifrog.new_game(**pifrog.PRESETS[preset], first=chance.choice(SIDES)), []
    while (side := state.to_move) is not None:
        views.append(state.view(side))
        state = state.play(players[side].choose(views[-1]))
    winners = state.outcome.winners if state.outcome else ()
    for view in chance.sample([view for view in views if view.quiet is not None], _POSITIONS_A_GAME):
        (line,) = engine.analyse(view, nodes=chances.NODES)
        if line.win_in is None:
            lead = line.score if view.to_move == pifrog.PIGS else -line.score
            yield seed, lead / chances.SCALE, pifrog.PIGS in winners, pifrog.FROGS in winners


def fit(leads: Array, wins: Array) -> Array:
    """The offset and the slope, by Newton's method. A faint pull toward 0 keeps a tiny sample finite."""
    inputs, curve, pull = np.column_stack([np.ones_like(leads), leads]), np.zeros(2), 1e-3
    for _ in range(30):
        expected = predict(curve, leads)
        curvature = inputs.T * (expected * (1 - expected)) @ inputs + pull * np.eye(2)
        curve += np.linalg.solve(curvature, inputs.T @ (wins - expected) - pull * curve)
    return curve


def predict(curve: Array, leads: Array) -> Array:
    expected: Array = 1 / (1 + np.exp(-curve[0] - curve[1] * leads))
    return expected


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2400)
    parser.add_argument("--preset", choices=list(pifrog.PRESETS), default="rulebook")
    games, preset = (asked := parser.parse_args()).games, asked.preset
    with ThreadPoolExecutor(os.cpu_count()) as threads:  # Searches release the GIL.
        played = threads.map(lambda seed: list(samples(seed, preset)), range(games))
        data = np.array([sample for game in played for sample in game], float)
    learn, check = data[data[:, 0] % 4 != 0], data[data[:, 0] % 4 == 0]
    print(f"{games} games: {len(learn)} positions to fit, {len(check)} held out")
    curves = {}
    for side, name in enumerate(SIDES):
        curve = fit(learn[:, 1], learn[:, 2 + side])
        curves[name] = curve.round(4).tolist()
        expected, wins = predict(curve, check[:, 1]), check[:, 2 + side]
        for band in np.array_split(np.argsort(expected), _BANDS):
            print(f"{name}: expected to win {expected[band].mean():.0%}, won {wins[band].mean():.0%}")
    path = Path(chances.__file__).with_name(chances.FILE)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {preset: curves}) + "\n", "utf-8")


if __name__ == "__main__":
    main()
