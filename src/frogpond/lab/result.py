"""What a simulation found."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from frogpond.core.extras import require
from frogpond.core.state import Json
from frogpond.lab import estimates, spreadsheets
from frogpond.lab.estimates import Estimate
from frogpond.lab.plan import Plan
from frogpond.lab.tally import LENGTHS, REASONS, Tally, seats_in


@dataclass(frozen=True, repr=False)
class Result:
    """Made by `simulate`. Two results are equal when they have the same games, however long each took."""

    _plan: Plan
    _tally: Tally
    seconds: float = field(compare=False)
    """The time spent playing, without starting workers or compiling."""
    interrupted: bool = field(default=False, compare=False)

    @property
    def game(self) -> str:
        return self._plan.game

    @property
    def options(self) -> Json:
        return self._plan.options | ({"long": self._plan.long} if self.game == "frogiz" else {})

    @property
    def bots(self) -> tuple[str, ...]:
        """One name for each seat, as they sat in the first game."""
        return tuple(entrant.name for entrant in self._plan.entrants)

    @property
    def rotated(self) -> bool:
        return len(self._plan.seatings) > 1

    @property
    def seed(self) -> int:
        return self._plan.seed

    @property
    def games(self) -> int:
        return self._tally.games

    @property
    def actions(self) -> int:
        """In all the games together."""
        return sum(length * count for length, count in self._tally.lengths["actions"].items())

    @property
    def ties(self) -> Estimate:
        """The share of games with no sole winner."""
        count = sum(count for (_, mask), count in self._tally.outcomes.items() if mask.bit_count() != 1)
        return estimates.share(count, self.games)

    @property
    def sole_wins_by_seat(self) -> tuple[Estimate, ...]:
        return self._shares(_sole_win, by_bot=False)

    @property
    def sole_wins_by_bot(self) -> tuple[Estimate, ...]:
        return self._shares(_sole_win, by_bot=True)

    @property
    def score_by_seat(self) -> tuple[Estimate, ...]:
        """Each game is worth a point, which its winners split, or all the players if it has none."""
        return self._shares(_points, by_bot=False)

    @property
    def score_by_bot(self) -> tuple[Estimate, ...]:
        return self._shares(_points, by_bot=True)

    @property
    def both_legs(self) -> Estimate | None:
        """In the long game, the share of climbs with a winner who had also won the first leg."""
        return estimates.share(self._tally.both_legs, self.games) if self._plan.long else None

    @property
    def endings(self) -> dict[str, Estimate]:
        """The share of games with each `outcome.reason` that came up."""
        counts = sorted(self._tally.endings.items())
        return {REASONS[ending]: estimates.share(count, self.games) for ending, count in counts}

    @property
    def lengths(self) -> dict[str, dict[int, int]]:
        """How many games had each number of `actions`, and in Frogiz of `rounds` and `turns`."""
        units = LENGTHS if self.game == "frogiz" else ("actions",)
        return {unit: dict(sorted(self._tally.lengths[unit].items())) for unit in units}

    @property
    def actions_per_game(self) -> Estimate:
        return estimates.mean(self._tally.lengths["actions"])

    @property
    def rounds(self) -> Estimate | None:
        """The mean in a game of Frogiz."""
        return estimates.mean(self._tally.lengths["rounds"]) if self.game == "frogiz" else None

    @property
    def turns(self) -> Estimate | None:
        """The mean in a game of Frogiz. A turn runs from a draw or take to its discard."""
        return estimates.mean(self._tally.lengths["turns"]) if self.game == "frogiz" else None

    def to_json(self) -> Json:
        """Each estimate is a plain number, and `intervals` holds its ends under the same name."""
        measured = {name: found for name in _ESTIMATES if (found := getattr(self, name)) is not None}
        return {
            **{name: getattr(self, name) for name in _FACTS},
            "bots": list(self.bots),
            **{name: _each(found, float) for name, found in measured.items()},
            "intervals": {name: _each(found, _ends) for name, found in measured.items()},
            "lengths": {
                unit: {str(length): count for length, count in counts.items()}
                for unit, counts in self.lengths.items()
            },
        }

    def to_csv(self) -> str:
        """A row for each figure."""
        return spreadsheets.summary(self.to_json())

    def to_html(self) -> str:
        """A page with charts that needs no other file. It needs the `lab` extra."""
        require("matplotlib", "lab")
        from frogpond.lab import report

        return report.page(self)

    def __repr__(self) -> str:
        return f"<lab.Result {self.games:,} games of {self.game}: {', '.join(self.bots)}>"

    def _shares(self, worth: Callable[[int, list[int], int], Fraction], by_bot: bool) -> tuple[Estimate, ...]:
        players = self._plan.players
        totals = [Fraction()] * players
        for (seating, mask), count in self._tally.outcomes.items():
            for seat, entrant in enumerate(self._plan.seatings[seating]):
                totals[entrant if by_bot else seat] += count * worth(seat, seats_in(mask), players)
        return tuple(estimates.share(float(total), self.games) for total in totals)


_FACTS = ("game", "options", "rotated", "seed", "games", "actions", "seconds", "interrupted")
_ESTIMATES = (
    "ties",
    "sole_wins_by_seat",
    "sole_wins_by_bot",
    "score_by_seat",
    "score_by_bot",
    "both_legs",
    "endings",
    "rounds",
    "turns",
    "actions_per_game",
)


def _sole_win(seat: int, winners: list[int], players: int) -> Fraction:
    return Fraction(winners == [seat])


def _points(seat: int, winners: list[int], players: int) -> Fraction:
    return Fraction(seat in winners, len(winners)) if winners else Fraction(1, players)


def _ends(estimate: Estimate) -> list[float | None]:
    return [end if math.isfinite(end) else None for end in (estimate.low, estimate.high)]


def _each(
    found: Estimate | tuple[Estimate, ...] | dict[str, Estimate], read: Callable[[Estimate], object]
) -> object:
    if isinstance(found, Estimate):
        return read(found)
    return (
        {name: read(one) for name, one in found.items()}
        if isinstance(found, dict)
        else list(map(read, found))
    )
