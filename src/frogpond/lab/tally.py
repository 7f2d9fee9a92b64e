"""Counts of what happened. They are whole numbers, so adding them up in any grouping gives the same."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Games(NamedTuple):
    rows: NDArray[np.void]
    reasons: Sequence[str]


def row_type(units: Sequence[str]) -> np.dtype[np.void]:
    """One game. The winners are a bit for each seat, and the ending is a place in `Games.reasons`."""
    return np.dtype([(name, np.int32) for name in ("winners", "first_winners", "ending", *units)])


def seats_in(mask: int) -> list[int]:
    return [seat for seat in range(mask.bit_length()) if mask >> seat & 1]


@dataclass(frozen=True, slots=True)
class Tally:
    """Its size is bounded by the longest game, however many there were."""

    games: int = 0
    outcomes: Counter[tuple[int, int]] = field(default_factory=Counter)
    """The games with each seating and set of winners."""
    endings: Counter[str] = field(default_factory=Counter)
    lengths: dict[str, Counter[int]] = field(default_factory=dict)
    both_legs: int = 0
    """The games in which a winner of the first leg is also a winner of the last."""

    @classmethod
    def of(cls, games: Games, first: int, seatings: int, units: Sequence[str]) -> Tally:
        """The tally of consecutive games, from number `first` on."""
        rows = games.rows
        outcomes = {
            ((first + offset) % seatings, winners): count
            for offset in range(seatings)
            for winners, count in _counted(rows["winners"][offset::seatings]).items()
        }
        return cls(
            len(rows),
            Counter(outcomes),
            Counter({games.reasons[ending]: count for ending, count in _counted(rows["ending"]).items()}),
            {name: _counted(rows[name]) for name in units},
            int(np.count_nonzero(rows["winners"] & rows["first_winners"])),
        )

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.games + other.games,
            self.outcomes + other.outcomes,
            self.endings + other.endings,
            {name: self.lengths.get(name, Counter()) + counts for name, counts in other.lengths.items()},
            self.both_legs + other.both_legs,
        )


def _counted(values: NDArray[np.int32]) -> Counter[int]:
    counts = np.bincount(values)
    (seen,) = counts.nonzero()
    return Counter(dict(zip(seen.tolist(), counts[seen].tolist(), strict=True)))
