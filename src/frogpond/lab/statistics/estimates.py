"""Figures from a sample, with their 95% confidence intervals."""

import math
from collections.abc import Mapping
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
# Student's t for 1 to 4 degrees of freedom, where the series in `student` is too rough.
_FEW = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    """A measured value, and the ends of its 95% confidence interval."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """Half the interval's width."""
        return (self.high - self.low) / 2

    def __float__(self) -> float:
        return self.value

    def __format__(self, spec: str) -> str:
        """`f"{estimate:.1%}"` gives `48.3% (48.0% to 48.6%)`."""
        value, low, high = (format(number, spec or ".4g") for number in self)
        return f"{value} ({low} to {high})" if math.isfinite(self.margin) else value

    def __str__(self) -> str:
        return format(self)


def share(count: float, games: int, worth: float | None = None) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1. It is a little wide if `count` has part points.

    Games that are not independent are `worth` fewer that are.
    """
    value, weight = count / games, Z * Z / (worth or games)
    centre = (value + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * (value * (1 - value) + weight / 4)) / (1 + weight)
    return Estimate(value, centre - margin if count else 0.0, centre + margin if count < games else 1.0)


def mean(counts: Mapping[int, int], worth: float | None = None) -> Estimate:
    """Student's interval, from the number of games with each value. One game's `worth` gives no bounds."""
    worth = worth or sum(counts.values())
    value, variance = map(float, moments(counts))
    margin = student(int(worth) - 1) * math.sqrt(variance / (worth - 1)) if worth >= 2 else math.inf
    return Estimate(value, value - margin, value + margin)


def difference(one: Estimate, other: Estimate) -> Estimate:
    """`one` less `other`, by Newcombe's method, which takes them to be independent."""
    value = one.value - other.value
    below = math.hypot(one.value - one.low, other.high - other.value)
    return Estimate(value, value - below, value + math.hypot(one.high - one.value, other.value - other.low))


def moments(counts: Mapping[int, int]) -> tuple[Fraction, Fraction]:
    """The mean and the variance. They are exact, and so the same in whatever order games were counted."""
    games = sum(counts.values())
    value = Fraction(sum(value * count for value, count in counts.items()), games)
    return value, Fraction(sum(value * value * count for value, count in counts.items()), games) - value**2


def student(freedom: int) -> float:
    """The 97.5th percentile, by the Cornish-Fisher series."""
    if freedom <= len(_FEW):
        return _FEW[freedom - 1]
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))
