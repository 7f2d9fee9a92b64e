"""A player's puzzle rating, and the puzzle that comes next."""

import math
import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from frogpond.core.coach import PuzzleChoice, PuzzleResult, Theme
from frogpond.core.options import one_of
from frogpond.pifrog.coach.puzzles.puzzle import Puzzle, collection
from frogpond.pifrog.options import PRESETS

# A newcomer starts at the rating of the first level, and could be far from it.
_START, _DOUBT = 1000, 400
_HALF_LIFE = 30  # A result counts half as much after this many more.
_EASIER_BY = 100  # So that a player solves more than half.
_NEAR = 50  # Puzzles this near to the aim are as good as one another.
_STRIDE = 7919  # A prime, so that the days go through every puzzle before one comes again.


def rating(results: Sequence[PuzzleResult]) -> int:
    """The likeliest by Elo's curve, for results that come oldest first."""
    puzzles = collection()
    known = [(puzzles[each["id"]].rating, each["right"]) for each in results if each["id"] in puzzles]

    def pull(guess: float) -> float:
        surprise = sum(
            (right - 1 / (1 + 10 ** ((difficulty - guess) / 400))) * 0.5 ** (age / _HALF_LIFE)
            for age, (difficulty, right) in enumerate(reversed(known))
        )
        return float(surprise * math.log(10) / 400 - (guess - _START) / _DOUBT**2)

    return 10 * bisect_left(range(0, 5000, 10), True, key=lambda guess: pull(guess) <= 0)


def kinds(puzzle: Puzzle) -> tuple[str, ...]:
    """All that a player can pick it by."""
    return f"win_in_{puzzle.moves}" if puzzle.goal == "win" else puzzle.goal, *puzzle.themes


def choose(
    preset: str, theme: str | None, results: Sequence[PuzzleResult], solved: Sequence[str], day: int
) -> PuzzleChoice:
    """Puzzles that were tried lately come last, and solved ones just before them."""
    one_of("preset", preset, PRESETS)
    puzzles = [each for each in collection().values() if each.preset == preset]
    done, lately = set(solved), {each["id"]: age for age, each in enumerate(results, 1)}
    counts = Counter(kind for each in puzzles for kind in kinds(each))
    counts_done = Counter(kind for each in puzzles if each.id in done for kind in kinds(each))
    own = rating(results)

    def order(puzzle: Puzzle) -> tuple[int, bool, int, int]:
        distance = abs(puzzle.rating - own + _EASIER_BY) // _NEAR
        return lately.get(puzzle.id, 0), puzzle.id in done, distance, zlib.crc32(puzzle.id.encode())

    wanted = theme and one_of("theme", theme, counts)
    daily = [each.id for each in puzzles if each.goal == "win" and each.moves in (2, 3)]
    return PuzzleChoice(
        rating=own,
        next=min((each for each in puzzles if not wanted or wanted in kinds(each)), key=order).id,
        daily=daily[day * _STRIDE % len(daily)],
        themes=[Theme(name=name, count=count, solved=counts_done[name]) for name, count in counts.items()],
        numbers=[collection()[name].number if name in collection() else 0 for name in solved],
    )
