"""A rating on Elo's scale, from pairs of games against opponents whose own ratings are fixed."""

import math
from collections.abc import Callable, Mapping

from frogpond.lab.estimates import Estimate, Z

# How many pairs there were, by the opponent's rating and the bot's points in both games together.
Record = Mapping[tuple[int, float], int]

_PAIR = 2  # Games.
_EVEN_PAIR = _PAIR / 4  # The variance of a pair's points, if its games are independent and even.
_PRECISION = 0.01


def expected(lead: float) -> float:
    """The score of a player who is rated this far above the opponent."""
    return 1 / (1 + math.pow(10, -lead / 400))


def estimate(record: Record, lowest: int, highest: int) -> Estimate:
    """The rating and its 95% interval, none of which lies beyond `lowest` or `highest`."""

    def surplus(rating: float) -> float:
        return sum(
            count * (points - _PAIR * expected(rating - rung)) for (rung, points), count in record.items()
        )

    def variance(rating: float, weight: Callable[[float], float] = lambda score: 1) -> float:
        scores = ((expected(rating - rung), count) for (rung, _), count in record.items())
        return sum(count * _PAIR * score * (1 - score) * weight(score) for score, count in scores)

    def unbiased_surplus(rating: float) -> float:
        """Firth's correction, which also gives a clean sweep a finite rating."""
        return surplus(rating) + variance(rating, lambda score: 0.5 - score) / variance(rating)

    value = _falls_to_zero(unbiased_surplus, lowest, highest)
    scatter = sum(
        count * (points - _PAIR * expected(value - rung)) ** 2 for (rung, points), count in record.items()
    )
    # A pair varies more than two independent games do if its opening decides both: at most twice as much.
    # One such pair is added, so that a few results, or a clean sweep, are not taken for independence.
    effect = min(max(1, (scatter + _PAIR * _EVEN_PAIR) / (variance(value) + _EVEN_PAIR)), _PAIR)

    def margin(rating: float) -> float:
        return Z * math.sqrt(effect * variance(rating))

    # The ratings that the score test accepts. Against one opponent, this is Wilson's interval.
    low = _falls_to_zero(lambda rating: surplus(rating) - margin(rating), lowest, value)
    high = _falls_to_zero(lambda rating: surplus(rating) + margin(rating), value, highest)
    return Estimate(value, low, high)


def _falls_to_zero(falling: Callable[[float], float], low: float, high: float) -> float:
    """Where a function crosses zero, or the end that is nearer to that."""
    while high - low > _PRECISION:
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > 0 else (low, middle)
    return (low + high) / 2
