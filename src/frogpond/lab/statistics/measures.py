"""What one game adds to each figure. A measure is a field of `Figures`, and a place or a name in it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypeAlias

Measure: TypeAlias = tuple[str, int | str]

TIES: Measure = ("ties", "")
BOTH_LEGS: Measure = ("both_legs", "")


def seats_in(mask: int) -> list[int]:
    return [seat for seat in range(mask.bit_length()) if mask >> seat & 1]


def of_outcome(seating: tuple[int, ...], mask: int) -> Iterator[tuple[Measure, Fraction]]:
    """`mask` has a bit for each seat that won. Measures that gain nothing are left out."""
    winners = seats_in(mask)
    sharers = winners or range(len(seating))
    for seat in sharers:
        yield ("score_by_seat", seat), Fraction(1, len(sharers))
        yield ("score_by_bot", seating[seat]), Fraction(1, len(sharers))
    if len(winners) == 1:
        yield ("sole_wins_by_seat", winners[0]), Fraction(1)
        yield ("sole_wins_by_bot", seating[winners[0]]), Fraction(1)
    else:
        yield TIES, Fraction(1)
