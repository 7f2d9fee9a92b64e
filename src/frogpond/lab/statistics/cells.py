"""What a comparison found in each cell of its grid."""

from dataclasses import dataclass, field

from frogpond.core.errors import FrogpondError
from frogpond.core.state import Json
from frogpond.lab.result import Result


@dataclass(frozen=True, slots=True)
class Cell:
    """It has a result or a refusal, unless Ctrl-C came before its first game was finished."""

    number: int
    """Its place in the grid, from 1."""
    values: Json
    """Its value on each axis."""
    result: Result | None
    refusal: FrogpondError | None = field(compare=False)
    """Why its options cannot go together."""


@dataclass(frozen=True, repr=False)
class Findings:
    game: str
    seed: int
    games: int
    """How many were asked for in each cell."""
    cells: tuple[Cell, ...]
    """Every combination, with the last axis varying fastest."""

    @property
    def axes(self) -> tuple[str, ...]:
        return tuple(self.cells[0].values)

    @property
    def interrupted(self) -> bool:
        return any(not cell.refusal and (not cell.result or cell.result.interrupted) for cell in self.cells)
