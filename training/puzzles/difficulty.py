"""A puzzle's rating, from how often the levels solve it."""

import zlib
from collections.abc import Sequence

from frogpond import bots
from frogpond.core.coroutines import run_now
from frogpond.pifrog.coach.puzzles import Puzzle, attempt

_EASIEST = 700
# Each level's tries, and the stretch of the ladder's scale that it stands for. The even levels are the check.
_SETTERS = {"level1": (12, 600), "level3": (12, 700), "level5": (8, 1000), "level7": (2, 600)}
CHECKERS = ("level2", "level4", "level6")


def solves(puzzle: Puzzle, level: str, seed: int) -> bool:
    bot = bots.create("pifrog", level, seed=zlib.crc32(f"{puzzle.id} {level} {seed}".encode()))
    state = puzzle.start()
    while True:
        state = state.play(bot.choose(state.view(puzzle.side)))
        right, reply, _ = run_now(attempt(puzzle, list(map(str, state.actions))))
        if reply is None:
            return right
        state = state.play(reply)


def share(puzzle: Puzzle, level: str, tries: int) -> float:
    return sum(solves(puzzle, level, seed) for seed in range(tries)) / tries


def rated(puzzle: Puzzle) -> Puzzle:
    """Each level adds its stretch, times the share of its tries that fail."""
    failed = sum(stretch * (1 - share(puzzle, level, tries)) for level, (tries, stretch) in _SETTERS.items())
    return puzzle._replace(rating=_EASIEST + 10 * round(failed / 10))


def checked(puzzle: Puzzle) -> Sequence[float]:
    return [share(puzzle, level, 2) for level in CHECKERS]
