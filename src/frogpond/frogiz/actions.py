"""Frogiz actions and their notation."""

from dataclasses import dataclass
from typing import Literal

from frogpond.core.errors import N_, NotationError, quoted
from frogpond.frogiz.cards import LONGEST_ROW


@dataclass(frozen=True, slots=True, repr=False)
class Action:
    """`draw`, `take`, `place:N`, `discard` or `deal`. Only `place` has a slot, counted from 1."""

    kind: Literal["draw", "take", "place", "discard", "deal"]
    slot: int = 0

    def __str__(self) -> str:
        return f"{self.kind}:{self.slot}" if self.slot else self.kind

    def __repr__(self) -> str:
        return f"<frogiz.Action {self}>"


DRAW, TAKE, DISCARD, DEAL = Action("draw"), Action("take"), Action("discard"), Action("deal")
PLACE = {slot: Action("place", slot) for slot in range(1, LONGEST_ROW + 1)}
ACTIONS = (DRAW, TAKE, DISCARD, DEAL, *PLACE.values())
_BY_TEXT = {str(action): action for action in ACTIONS}


def parse(action: object) -> Action:
    if isinstance(action, Action | str) and (known := _BY_TEXT.get(str(action).strip().lower())):
        return known
    raise NotationError(
        "unreadable_action",
        N_("{text} is not a Frogiz action; write draw, take, place:1 to place:8, discard or deal"),
        text=quoted(action),
    )
