"""What a challenge asks for, and how it is played.

Every action is the real game's. The one difference is that the other side passes, unless it can capture.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from frogpond.pifrog import rules
from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import Square
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position
from frogpond.pifrog.threats import captures, with_turn

OPTIONS = Options(repetition_limit=None, quiet_limit=None)


class Task(NamedTuple):
    goal: Literal["reach", "capture", "protect"]
    marks: tuple[Square, ...]
    """The squares to stand on, the pieces to capture, or the friends to make safe."""

    @property
    def friends(self) -> tuple[Square, ...]:
        """They wait for help: they do not act, and the other side does not capture them."""
        return self.marks if self.goal == "protect" else ()

    def legal_actions(self, position: Position) -> list[Action]:
        return [each for each in rules.legal_actions(position, OPTIONS) if each.origin not in self.friends]

    def left(self, position: Position) -> list[Square]:
        """The marks that are not yet dealt with."""
        own, others = position.pieces[position.side], position.pieces[1 - position.side]
        if self.goal == "reach":
            return [square for square in self.marks if square not in own]
        if self.goal == "capture":
            return [square for square in self.marks if square in others]
        threatened = {square for _, prey in threats(position) for square in prey}
        return [square for square in self.marks if square in threatened]

    def punishment(self, position: Position) -> Action | None:
        """The capture that the other side makes here, if it has one."""
        return next((action for action, prey in threats(position) if prey[-1] not in self.friends), None)


def after(position: Position, action: Action) -> Position:
    """The position after a legal action and a pass."""
    return Position(rules.play(position, action, OPTIONS).pieces, position.side, 0)


def passed(position: Position) -> Position:
    return with_turn(position, 1 - position.side)


def threats(position: Position) -> Iterator[tuple[Action, tuple[Square, ...]]]:
    """Each capture that the side which is not to move could make, with the squares of its prey."""
    return captures(position, 1 - position.side, OPTIONS)
