"""What a comparison found in each cell of its grid."""

from dataclasses import dataclass, field

from frogpond.core.errors import FrogpondError
from frogpond.core.state import Json
from frogpond.lab.result import Result
from frogpond.lab.statistics.estimates import Estimate, difference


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

    def differences(self, cell: Cell) -> dict[str, Estimate]:
        """A cell's figures less those of the first that was played, by their names as CSV columns.

        Empty for that cell itself, and for one with no result.
        """
        first = next((each for each in self.cells if each.result), cell)
        if cell is first or cell.result is None or first.result is None:
            return {}
        own, base = _named(cell.result), _named(first.result)
        return {name: difference(figure, base[name]) for name, figure in own.items() if name in base}

    @property
    def interrupted(self) -> bool:
        return any(not cell.refusal and (not cell.result or cell.result.interrupted) for cell in self.cells)


def _named(result: Result) -> dict[str, Estimate]:
    return {
        **{f"score_by_seat_{seat}": score for seat, score in enumerate(result.score_by_seat)},
        **{f"score_by_bot_{bot}": score for bot, score in enumerate(result.score_by_bot)},
        "ties": result.ties,
        **{"actions_per_game" if unit == "actions" else unit: mean for unit, mean in result.means.items()},
        **{f"within_{name}": mean for name, mean in result.within.items()},
    }
