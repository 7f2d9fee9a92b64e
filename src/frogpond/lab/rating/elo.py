"""A rating on Elo's scale, from pairs of games against opponents whose own ratings are fixed."""

import math
from collections.abc import Callable, Mapping

from frogpond.lab.statistics.estimates import Estimate, Z

# How many pairs there were, by the opponent's rating and the bot's points in both games together.
Record = Mapping[tuple[int, float], int]

_PAIR = 2  # Games.
_EVEN_PAIR = _PAIR / 4  # The variance of a pair's points, if its games are independent and even.
_PRECISION = 0.01


def expected(lead: float) -> float:
    """The score of a player who is rated this far above the opponent."""
    return 1 / (1 + math.pow(10, -lead / 400))


def rating(record: Record, lowest: int, highest: int) -> float:
    """The likeliest, with Firth's correction of its bias, which also keeps that of a clean sweep finite."""

    def corrected_surplus(guess: float) -> float:
        skew = _variance(record, guess, lambda score: 0.5 - score)
        return _surplus(record, guess) + skew / _variance(record, guess)

    return _falls_to_zero(corrected_surplus, lowest, highest)


def estimate(record: Record, lowest: int, highest: int) -> Estimate:
    """The rating and its 95% interval, none of which lies beyond `lowest` or `highest`."""
    value = rating(record, lowest, highest)
    scatter = sum(
        count * (points - _PAIR * expected(value - rung)) ** 2 for (rung, points), count in record.items()
    )
    # A pair varies more than two independent games do if its opening decides both: at most twice as much.
    # One such pair is added, so that a few results, or a clean sweep, are not taken for independence.
    effect = min(max(1, (scatter + _PAIR * _EVEN_PAIR) / (_variance(record, value) + _EVEN_PAIR)), _PAIR)

    def margin(guess: float) -> float:
        return Z * math.sqrt(effect * _variance(record, guess))

    # The ratings that the score test accepts. Against one opponent, this is Wilson's interval.
    low = _falls_to_zero(lambda guess: _surplus(record, guess) - margin(guess), lowest, value)
    high = _falls_to_zero(lambda guess: _surplus(record, guess) + margin(guess), value, highest)
    return Estimate(value, low, high)


def _surplus(record: Record, guess: float) -> float:
    """The points beyond those that this rating would expect."""
    return sum(count * (points - _PAIR * expected(guess - rung)) for (rung, points), count in record.items())


def _variance(record: Record, guess: float, weight: Callable[[float], float] = lambda score: 1) -> float:
    """Of the points at this rating, if games were independent. `weight` gets a game's expected score."""
    scores = ((expected(guess - rung), count) for (rung, _), count in record.items())
    return sum(count * _PAIR * score * (1 - score) * weight(score) for score, count in scores)


def _falls_to_zero(falling: Callable[[float], float], low: float, high: float) -> float:
    """Where a function crosses zero, or the end that is nearer to that."""
    while high - low > _PRECISION:
        middle = (low + high) / 2
        low, high = (middle, high) if falling(middle) > 0 else (low, middle)
    return (low + high) / 2
