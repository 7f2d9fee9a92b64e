"""Counts of what happened. They are whole numbers, so adding them up in any grouping gives the same."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frogpond.lab.run import repeats
from frogpond.lab.run.plan import Plan
from frogpond.lab.statistics import measures
from frogpond.lab.statistics.measures import Measure
from frogpond.lab.statistics.opening_spread import OpeningSpread


class Games(NamedTuple):
    rows: NDArray[np.void]
    reasons: Sequence[str]


def row_type(units: Sequence[str]) -> np.dtype[np.void]:
    """One game. The winners are a bit for each seat, and the ending is a place in `Games.reasons`."""
    return np.dtype([(name, np.int32) for name in ("winners", "first_winners", "ending", *units)])


@dataclass(frozen=True, slots=True)
class Tally:
    """Its size is bounded by the longest game and `repeats.MOST_REMEMBERED`, however many there were."""

    games: int = 0
    outcomes: Counter[tuple[int, int]] = field(default_factory=Counter)
    """The games with each seating and set of winners."""
    endings: Counter[str] = field(default_factory=Counter)
    lengths: dict[str, Counter[int]] = field(default_factory=dict)
    both_legs: int = 0
    """The games in which a winner of the first leg is also a winner of the last."""
    seen: repeats.Seen = field(default_factory=dict)
    """A game that is not counted here is taken to be like no other."""
    spread: OpeningSpread = field(default_factory=OpeningSpread)
    """Empty unless games share their openings."""

    @classmethod
    def of(cls, plan: Plan, games: Games, first: int, fingerprints: Sequence[bytes]) -> Tally:
        """The tally of consecutive games, from number `first` on, which must be the first of its opening."""
        rows, seatings = games.rows, len(plan.seatings)
        sharing = range(len(rows) if plan.games_per_opening > 1 else 0)
        outcomes = {
            ((first + offset) % seatings, winners): count
            for offset in range(seatings)
            for winners, count in _counted(rows["winners"][offset::seatings]).items()
        }
        return cls(
            len(rows),
            Counter(outcomes),
            Counter({games.reasons[ending]: count for ending, count in _counted(rows["ending"]).items()}),
            {name: _counted(rows[name]) for name in plan.counts},
            int(np.count_nonzero(rows["winners"] & rows["first_winners"])),
            Counter(fingerprints),
            OpeningSpread.of([_measured(plan, games, place) for place in sharing], plan.games_per_opening),
        )

    @property
    def distinct_games(self) -> int:
        return self.games - sum(self.seen.values()) + len(self.seen)

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.games + other.games,
            self.outcomes + other.outcomes,
            self.endings + other.endings,
            {name: self.lengths.get(name, Counter()) + counts for name, counts in other.lengths.items()},
            self.both_legs + other.both_legs,
            repeats.merged(self.seen, other.seen),
            self.spread + other.spread,
        )


def _measured(plan: Plan, games: Games, place: int) -> Iterator[tuple[Measure, Fraction]]:
    row = games.rows[place]
    yield from measures.of_outcome(plan.seatings[place % len(plan.seatings)], int(row["winners"]))
    yield measures.BOTH_LEGS, Fraction(bool(row["winners"] & row["first_winners"]))
    yield ("endings", games.reasons[row["ending"]]), Fraction(1)
    yield from ((("means", unit), Fraction(int(row[unit]))) for unit in plan.counts)


def _counted(values: NDArray[np.int32]) -> Counter[int]:
    counts = np.bincount(values)
    (seen,) = counts.nonzero()
    return Counter(dict(zip(seen.tolist(), counts[seen].tolist(), strict=True)))
