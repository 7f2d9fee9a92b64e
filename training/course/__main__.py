"""Measure the course's figures, check what it says of them, and prove its exercises."""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean

from frogpond.pifrog.coach.course import chapter, chapters, positions
from frogpond.pifrog.coach.puzzles import Puzzle, collection
from training.course import games, proofs
from training.games import on_all_cores
from training.puzzles.proofs import fault


def exercises() -> list[Puzzle]:
    known = collection() | positions.POSITIONS
    return [known[name] for each in chapters.CHAPTERS.values() for name in each.exercises]


def measured(count: int) -> dict[str, list[float]]:
    found = defaultdict(list)
    for samples in on_all_cores(games.samples, range(count)):
        for name, value in samples:
            found[name].append(value)
    return found


def denied(figures: Mapping[str, int]) -> list[str]:
    """The course's advice that these figures do not bear out. A difference must be eight points."""
    higher_and_lower = [
        ("level", "move_down"),
        ("move_down", "piece_down"),
        ("first_near", "level"),
        ("cannot_step", "can_step"),
        ("two_threats", "one_threat"),
        ("three_defenders", "few_defenders"),
        ("frogs_on_7", "frogs_on_2"),
    ]
    return [
        f"{high} is not above {low}" for high, low in higher_and_lower if figures[high] < figures[low] + 8
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=800, help="for each figure that plays its own")
    samples = measured(parser.parse_args().games)
    figures = {name: round(100 * fmean(values)) for name, values in sorted(samples.items())}
    for name, figure in figures.items():
        print(f"{name}: {figure} in 100, from {len(samples[name])}")
    figures |= proofs.figures() | {"near": games.NEAR}
    faults = zip(exercises(), on_all_cores(fault, exercises()), strict=True)
    if wrong := [*denied(figures), *(f"{each.id}: {words}" for each, words in faults if words)]:
        sys.exit("\n".join(wrong))
    Path(chapter.__file__).with_name(chapter.FIGURES).write_text(
        json.dumps(figures, indent=2) + "\n", "utf-8"
    )


if __name__ == "__main__":
    main()
