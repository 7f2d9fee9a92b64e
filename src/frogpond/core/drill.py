"""What a class can practise while it plays a game, and what its teacher is told of that."""

from typing import NamedTuple


class Drill(NamedTuple):
    steps: tuple[str, ...]
    """The ways to practise, easiest first. The game's scripts know what each means."""
    topics: tuple[str, ...]
    outcomes: tuple[str, ...]
    """How one try at a topic can go. The first is success, and the second failure."""
    option: str
    """The one that holds a number for each seat, and that makes a child's game shorter or longer."""
