"""mine: add puzzles until there are enough of each kind, and give all of them their themes and ratings.
prove: prove them all again, or confirm them if they are gains.
check: have the levels that did not set the ratings try them all.
"""

import argparse
import json
import random
import sys
from pathlib import Path
from statistics import fmean

from frogpond import pifrog
from frogpond.pifrog.coach.puzzles import Puzzle, collection, puzzle
from training.games import on_all_cores
from training.puzzles import difficulty, mining, plain_proofs, proofs, themes

_BANDS = 6


def mine(puzzles: list[Puzzle], seeds: range) -> None:
    for preset in pifrog.PRESETS:
        puzzles += list(mining.mine(preset, puzzles, seeds))
    unrated = [each for each in puzzles if not each.rating]
    rated = {each.id: each for each in on_all_cores(difficulty.rated, unrated)}
    whole = [rated.get(each.id, each)._replace(themes=themes.of(each)).to_json() for each in puzzles]
    lines = [
        json.dumps({name: each[name] for name in each if name != "number"}, separators=(",", ":"))
        for each in whole
    ]
    Path(puzzle.__file__).with_name(puzzle.FILE).write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")
    print(f"{len(lines)} puzzles written")


def _plainly(each: Puzzle) -> str | None:
    return proofs.fault(each, plain_proofs)


def prove(puzzles: list[Puzzle], plain: bool) -> None:
    faults = on_all_cores(_plainly if plain else proofs.fault, puzzles)
    if wrong := [f"{each.id}: {words}" for each, words in zip(puzzles, faults, strict=True) if words]:
        sys.exit("\n".join(wrong))
    print(f"{len(puzzles)} puzzles hold")


def check(puzzles: list[Puzzle]) -> None:
    puzzles.sort(key=lambda each: each.rating)
    shares = list(on_all_cores(difficulty.checked, puzzles))
    print("ratings", *difficulty.CHECKERS, sep="\t")
    for band in range(_BANDS):
        start, end = (len(puzzles) * each // _BANDS for each in (band, band + 1))
        means = (f"{fmean(column):.0%}" for column in zip(*shares[start:end], strict=True))
        print(f"{puzzles[start].rating} to {puzzles[end - 1].rating}", *means, sep="\t")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["mine", "prove", "check"])
    parser.add_argument("--games", type=int, default=1500, help="the most games to mine for each preset")
    parser.add_argument("--first-seed", type=int, default=0, help="that of the first game to mine")
    parser.add_argument(
        "--plain", type=int, metavar="N", help="prove N of up to three moves by the plain rules"
    )
    asked, puzzles = parser.parse_args(), list(collection().values())
    if asked.task == "mine":
        mine(puzzles, range(asked.first_seed, asked.first_seed + asked.games))
    elif asked.task == "check":
        check(puzzles)
    elif asked.plain:
        short = [each for each in puzzles if each.goal != "gain" and each.moves <= 3]
        prove(random.Random(0).sample(short, asked.plain), plain=True)
    else:
        prove(puzzles, plain=False)


if __name__ == "__main__":
    main()
