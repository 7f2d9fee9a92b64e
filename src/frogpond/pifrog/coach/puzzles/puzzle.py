"""A puzzle, and the collection. `python -m training.puzzles` mines, proves and rates them."""

import json
from functools import cache
from importlib import resources
from typing import Literal, NamedTuple

from frogpond.core.state import Json
from frogpond.pifrog.board import SIDES
from frogpond.pifrog.options import PRESETS
from frogpond.pifrog.state import State, from_position

FILE = "puzzles.json"
# In a defence, every other action loses within the first of these, and the right one not within the second.
LOST_IN, HELD_FOR = 3, 4

Goal = Literal["win", "defend", "gain", "hold"]


class Puzzle(NamedTuple):
    id: str
    """It comes from the position and the preset alone, so a device's progress survives a new collection."""
    position: str
    moves: int
    """The solver's actions."""
    solution: tuple[str, ...]
    """Both sides' actions, ending with the solver's."""
    goal: Goal = "win"
    """Only the course has `hold`, in which any action will do that the engine cannot win against."""
    preset: str = "rulebook"
    themes: tuple[str, ...] = ()
    rating: int = 0
    number: int = 0
    """Its place in the file, which only ever grows at its end."""

    @property
    def side(self) -> int:
        return SIDES.index(self.position.split("/")[2])

    def start(self) -> State:
        return from_position(self.position, **PRESETS[self.preset])

    def to_json(self) -> Json:
        return self._asdict() | {"solution": list(self.solution), "themes": list(self.themes)}


@cache
def collection() -> dict[str, Puzzle]:
    listed = json.loads(resources.files(__package__).joinpath(FILE).read_bytes())
    return {
        each["id"]: Puzzle(
            **each
            | {"solution": tuple(each["solution"]), "themes": tuple(each.get("themes", ())), "number": number}
        )
        for number, each in enumerate(listed, 1)
    }
