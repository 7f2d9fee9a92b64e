"""Measure the scale of ratings, and check that `frogpond rate` keeps the promise of its intervals."""

import argparse
import itertools
import json
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path

from frogpond import lab
from frogpond.core.state import Json
from frogpond.lab import workers
from frogpond.lab.rating import elo, rate
from frogpond.lab.run import runs
from frogpond.pifrog.simulation import LADDER

RESULTS = Path(__file__).parent.parent / "docs" / "study" / "ladder.json"
ANCHOR = 1000  # The lowest level's rating.

# The pairs of games that a level plays against the one below it. These matches set the scale.
STEPS = {
    "level2": 1000,
    "level3": 1000,
    "level4": 1000,
    "level5": 1000,
    "level6": 600,
    "level7": 150,
    "level8": 30,
}
# And against the one two below it. These only show how well ratings add up.
LEAPS = {"level3": 300, "level4": 300, "level5": 300}
# How often each level is rated as a stranger would be, with the usual number of games.
RUNS = {"level2": 60, "level3": 60, "level4": 60, "level5": 50, "level6": 20}

_PLACES = {rung.name: place for place, rung in enumerate(LADDER.rungs)}


def match(level: str, below: int, count: int, jobs: int) -> Json:
    """How many pairs gave the level 0, 0.5, 1, 1.5 and 2 points against the one this far below it."""
    rung, opponent = LADDER.rungs[_PLACES[level]], _PLACES[level] - below
    seed = zlib.crc32(f"ladder:{level}:{LADDER.rungs[opponent].name}".encode())
    plans = rate.planned("pifrog", LADDER, rate.RungEntrant(level, rung=rung), seed, None)
    with closing(workers.choose(plans, jobs, None)) as crew:
        crew.start()
        points = Counter(sum(pair.points) for pair in rate.play(crew, opponent, range(count)))
    return {"pairs": [points[halves / 2] for halves in range(5)]}


def rated(level: str, count: int, jobs: int) -> Json:
    """Each run's rating and the ends of its interval. No run shares a seed with the matches."""
    seeds = (zlib.crc32(f"coverage:{level}:{run}".encode()) for run in range(count))
    found = [lab.rate("pifrog", level, seed=seed, jobs=jobs) for seed in seeds]
    return {"runs": [[each.rating, each.low, each.high] for each in found]}


def lead(played: Json) -> lab.Estimate:
    record = {(0, halves / 2): count for halves, count in enumerate(played["pairs"])}
    return elo.estimate(record, -2000, 2000)


def scale(results: Json) -> dict[str, int]:
    """The ratings that belong in `pifrog/simulation.py`."""
    steps = (lead(results["steps"][level]).value for level in STEPS)
    ratings = itertools.accumulate(steps, initial=ANCHOR)
    return {level: int(round(rating, -1)) for level, rating in zip(_PLACES, ratings, strict=True)}


def tables(results: Json) -> list[str]:
    """The rows of the tables in docs/measurements.md."""
    ratings, names = scale(results), list(_PLACES)
    rows: list[tuple[object, ...]] = []
    for level, played in results["steps"].items():
        games = 2 * sum(played["pairs"])
        score = sum(halves / 2 * count for halves, count in enumerate(played["pairs"])) / games
        rows.append((f"`{level}`", ratings[level], f"{games:,}", f"{score:.1%}", f"{lead(played):.0f}"))
    for level, played in results["leaps"].items():
        opponent = names[_PLACES[level] - 2]
        rows.append(
            (f"`{level}` over `{opponent}`", ratings[level] - ratings[opponent], f"{lead(played):.0f}")
        )
    for level, checked in results["coverage"].items():
        found, lows, highs = zip(*checked["runs"], strict=True)
        covered = sum(low <= ratings[level] <= high for low, high in zip(lows, highs, strict=True))
        margin = (sum(highs) - sum(lows)) / 2 / len(found)
        spread = f"{min(found)} to {max(found)}"
        rows.append((f"`{level}`", ratings[level], spread, f"± {margin:.0f}", f"{covered} of {len(found)}"))
    return [f"| {' | '.join(map(str, row))} |" for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m study.ladder", description=__doc__)
    parser.add_argument("parts", nargs="*", help="steps, leaps or coverage; with none, only print the tables")
    parser.add_argument("--levels", nargs="+", choices=STEPS, default=STEPS, help="keep the others' results")
    parser.add_argument("--jobs", type=int, help="how many cores to use (default: all)")
    arguments = parser.parse_args()
    sizes, jobs = {"steps": STEPS, "leaps": LEAPS, "coverage": RUNS}, runs.checked_jobs(arguments.jobs)
    if unknown := set(arguments.parts) - set(sizes):
        parser.error(f"there is no part {min(unknown)!r}; choose from {', '.join(sizes)}")
    results = json.loads(RESULTS.read_bytes())
    for part in arguments.parts:
        for level, count in sizes[part].items():
            if level in arguments.levels:
                results[part][level] = (
                    rated(level, count, jobs)
                    if part == "coverage"
                    else match(level, 1 if part == "steps" else 2, count, jobs)
                )
                RESULTS.write_text(json.dumps(results, sort_keys=True) + "\n", encoding="utf-8")
                print(f"{part}: {level}", flush=True)
    print(*tables(results), sep="\n")


if __name__ == "__main__":
    main()
