"""Measure the strength of each level, by preset, side and head start, and write it for the rating."""

import argparse
import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.opponent_games import Pairing, play, score
from frogpond import pifrog
from frogpond.pifrog import head_starts, rating
from frogpond.pifrog.board import FROGS, PIGS

TARGET = Path(rating.__file__).with_name(rating.FILE)
RESULTS = Path(__file__).with_suffix(".json")
# By the stronger level of a pairing. The top ones take up to a hundred times as long over a game.
GAMES = {1: 60, 2: 60, 3: 60, 4: 60, 5: 30, 6: 14, 7: 6}
# By how far apart the levels are: the weaker one's head starts, which leave the result in some doubt.
HEAD_STARTS = {0: range(-3, 4), 1: range(-1, 4), 2: range(2, 4)}


def pairings() -> Iterator[Pairing]:
    for level in GAMES:
        for preset in pifrog.PRESETS:
            for gap, sizes in HEAD_STARTS.items():
                for steps in sizes if level > gap else ():
                    yield Pairing(preset, level - gap, level, steps)
                    if gap:
                        yield Pairing(preset, level, level - gap, -steps)


def measure() -> None:
    rows = []
    for number, pairing in enumerate(pairings()):
        games = GAMES[max(pairing.pigs, pairing.frogs)]
        points = sum(score(play(pairing, 1000 * number + game), PIGS) for game in range(games))
        rows.append([*pairing, games, points])
        print(pairing, f"Pigs scored {points} of {games}", flush=True)
    RESULTS.write_text(json.dumps(rows, separators=(",", ":")) + "\n")


def fit(rows: list[Any]) -> NDArray[np.float64]:
    """Strengths by preset, side, head start and level. Pigs' less Frogs' is the log-odds of Pigs' score.

    A pairing has too few games to stand alone, so strength is taken to change smoothly with the level.
    """
    shape = (len(pifrog.PRESETS), 2, len(head_starts.STEPS) + 1, len(GAMES))
    size = math.prod(shape)
    unit = np.eye(size).reshape(*shape, size)
    tables = dict(zip(pifrog.PRESETS, unit, strict=True))
    design = np.array(
        [
            tables[preset][PIGS, max(steps, 0), pigs - 1] - tables[preset][FROGS, max(-steps, 0), frogs - 1]
            for preset, pigs, frogs, steps, _, _ in rows
        ]
    )
    games, points = np.array([row[-2:] for row in rows]).T
    plain, gains = unit[:, :, 0], np.diff(unit, axis=2)
    # Each is what should be small, and by how much it may stray, in log-odds.
    beliefs = [
        (np.diff(plain, 2, axis=2), 0.7),
        (np.diff(gains, 1, axis=3), 0.6),
        (np.diff(gains, 2, axis=3), 0.3),
        # Only differences are measured, so level1 is put at zero, on average over the sides.
        (plain[:, :, 0].sum(axis=1), 0.01),
    ]
    prior = np.concatenate([terms.reshape(-1, size) / spread for terms, spread in beliefs])
    precision, strengths = prior.T @ prior, np.zeros(size)
    for _ in range(30):  # Newton's method.
        chance = 1 / (1 + np.exp(-design @ strengths))
        slope = design.T @ (points - games * chance) - precision @ strengths
        curve = (design.T * games * chance * (1 - chance)) @ design + precision
        strengths += np.linalg.solve(curve, slope)
    errors = (points - games * chance) ** 2 / (games * np.maximum(chance * (1 - chance), 0.01))
    print(f"{games.sum():.0f} games in {len(rows)} pairings; mean squared standard error {errors.mean():.2f}")
    return strengths.reshape(shape)


def write(strengths: NDArray[np.float64]) -> None:
    tables = dict(zip(pifrog.PRESETS, strengths.round(1).tolist(), strict=True))
    TARGET.write_text(json.dumps(tables, separators=(",", ":")) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--refit", action="store_true", help=f"play no games, and use {RESULTS.name}")
    if not parser.parse_args().refit:
        measure()
    write(fit(json.loads(RESULTS.read_bytes())))


if __name__ == "__main__":
    main()
