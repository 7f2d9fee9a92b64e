"""How much each figure differs from one opening to the next. Games that share an opening tend to agree."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from frogpond.lab.statistics import estimates
from frogpond.lab.statistics.measures import Measure


@dataclass(frozen=True, slots=True)
class OpeningSpread:
    """Exact sums over the openings, so adding them up in any grouping gives the same."""

    sizes: Counter[int] = field(default_factory=Counter)
    """How many openings had each number of games. Only the last can have fewer than the others."""
    squares: Mapping[Measure, Fraction] = field(default_factory=dict)
    """Of each opening's total."""
    weighted: Mapping[Measure, Fraction] = field(default_factory=dict)
    """Of each opening's total times its number of games."""

    @classmethod
    def of(cls, games: Sequence[Iterable[tuple[Measure, Fraction]]], size: int) -> OpeningSpread:
        """From what each game adds to the measures. Each run of `size` games shares an opening."""
        openings = [games[first : first + size] for first in range(0, len(games), size)]
        totals = [
            (measure, total, len(opening))
            for opening in openings
            for measure, total in added(*opening).items()
        ]
        return cls(
            Counter(map(len, openings)),
            added((measure, total * total) for measure, total, _ in totals),
            added((measure, total * count) for measure, total, count in totals),
        )

    def __add__(self, other: OpeningSpread) -> OpeningSpread:
        return OpeningSpread(
            self.sizes + other.sizes,
            added(self.squares.items(), other.squares.items()),
            added(self.weighted.items(), other.weighted.items()),
        )

    def design_effect(self, measure: Measure, mean: Fraction, variance: Fraction) -> float:
        """How many games are worth one independent game: from 1 to as many as share an opening.

        `mean` and `variance` are one game's. This is Korn and Graubard's effective sample size. Where the
        sample cannot tell, as when every game ended alike, an opening counts as one game.
        """
        openings, games = self.sizes.total(), sum(size * count for size, count in self.sizes.items())
        if not openings:
            return 1
        if openings == 1 or not variance:
            return games / openings
        scatter = (
            self.squares.get(measure, 0)
            - 2 * mean * self.weighted.get(measure, 0)
            + mean * mean * sum(size * size * count for size, count in self.sizes.items())
        )
        effect = float(scatter / (games * variance)) * openings / (openings - 1)
        doubt = (estimates.student(openings - 1) / estimates.Z) ** 2
        return min(max(1, effect * doubt), games / openings)


def added(*parts: Iterable[tuple[Measure, Fraction]]) -> dict[Measure, Fraction]:
    totals: dict[Measure, Fraction] = defaultdict(Fraction)
    for part in parts:
        for measure, amount in part:
            totals[measure] += amount
    return dict(totals)
