"""The puzzles: `puzzle` reads them, `attempts` judges a try, and `choosing` finds a player's next."""

from frogpond.pifrog.coach.puzzles.attempts import attempt, refutation
from frogpond.pifrog.coach.puzzles.choosing import choose
from frogpond.pifrog.coach.puzzles.puzzle import Puzzle, collection

__all__ = ["Puzzle", "attempt", "choose", "collection", "refutation"]
