"""Counts of what happened. They are whole numbers, so adding them up in any grouping gives the same."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from frogpond.core.state import Reason

REASONS: tuple[Reason, ...] = get_args(Reason)
# One game. The winners are a bit for each seat, and the ending is a place in REASONS.
GAME = np.dtype(
    [(name, np.int32) for name in ("winners", "first_winners", "ending", "actions", "rounds", "turns")]
)
Games: TypeAlias = NDArray[np.void]

LENGTHS = ("actions", "rounds", "turns")


def seats_in(mask: int) -> list[int]:
    return [seat for seat in range(mask.bit_length()) if mask >> seat & 1]


@dataclass(frozen=True, slots=True)
class Tally:
    """Its size is bounded by the longest game, however many there were."""

    games: int = 0
    outcomes: Counter[tuple[int, int]] = field(default_factory=Counter)
    """The games with each seating and set of winners."""
    endings: Counter[int] = field(default_factory=Counter)
    lengths: dict[str, Counter[int]] = field(default_factory=lambda: {name: Counter() for name in LENGTHS})
    both_legs: int = 0
    """The games in which a winner of the first leg is also a winner of the last."""

    @classmethod
    def of(cls, games: Games, first: int, seatings: int) -> Tally:
        """The tally of consecutive games, from number `first` on."""
        outcomes = {
            ((first + offset) % seatings, winners): count
            for offset in range(seatings)
            for winners, count in _counted(games["winners"][offset::seatings]).items()
        }
        return cls(
            len(games),
            Counter(outcomes),
            _counted(games["ending"]),
            {name: _counted(games[name]) for name in LENGTHS},
            int(np.count_nonzero(games["winners"] & games["first_winners"])),
        )

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.games + other.games,
            self.outcomes + other.outcomes,
            self.endings + other.endings,
            {name: self.lengths[name] + other.lengths[name] for name in LENGTHS},
            self.both_legs + other.both_legs,
        )


def _counted(values: NDArray[np.int32]) -> Counter[int]:
    counts = np.bincount(values)
    (seen,) = counts.nonzero()
    return Counter(dict(zip(seen.tolist(), counts[seen].tolist(), strict=True)))
