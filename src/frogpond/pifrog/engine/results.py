"""What a search found."""

from dataclasses import dataclass

from frogpond.pifrog.actions import Action


@dataclass(frozen=True, slots=True)
class Line:
    """One action, and what a search expects to follow from it."""

    actions: tuple[Action, ...]
    """The principal variation: both sides' actions, starting with `best`."""
    score: int
    """For the side to move: 200 times the log-odds of winning, or near 30,000 either way when forced."""
    win_in: int | None
    """How many of its own actions the side to move needs to win; negative when it is the opponent's win."""
    depth: int
    nodes: int
    seconds: float

    @property
    def best(self) -> Action:
        return self.actions[0]
