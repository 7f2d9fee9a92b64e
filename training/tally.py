"""The statistics of a match. A pair of games is one sample, since its two games share an opening."""

import math
from dataclasses import dataclass, field

_NINETY_FIVE = 1.96  # Standard errors.
# A sequential test stops at this log-likelihood ratio, and then errs one time in twenty either way.
DECISIVE = math.log(0.95 / 0.05)


def elo(score: float) -> float:
    return 400 * math.log10(score / (1 - score)) if 0 < score < 1 else math.copysign(math.inf, score - 0.5)


@dataclass
class Tally:
    """The first player's points: in each pair, as Pigs and then as Frogs."""

    pairs: list[tuple[float, float]] = field(default_factory=list)

    @property
    def score(self) -> float:
        return sum(map(sum, self.pairs)) / (2 * len(self.pairs))

    @property
    def _variance(self) -> float:
        """Of a pair's score. One won and one lost pair are imagined, so a run of equal pairs proves less."""
        mean, scores = self.score, [0.0, 1.0, *(sum(pair) / 2 for pair in self.pairs)]
        return sum((score - mean) ** 2 for score in scores) / len(scores)

    @property
    def margin(self) -> float:
        """Half the width of the score's 95% confidence interval."""
        return _NINETY_FIVE * math.sqrt(self._variance / len(self.pairs))

    def evidence(self, low: float, high: float) -> float:
        """The log-likelihood ratio of a gain of `high` Elo to one of `low`, by the normal approximation."""
        worse, better = (1 / (1 + 10 ** (-gain / 400)) for gain in (low, high))
        return len(self.pairs) * (better - worse) * (2 * self.score - worse - better) / (2 * self._variance)

    def __str__(self) -> str:
        score, margin = self.score, self.margin
        pigs, frogs = (
            "+{} ={} -{}".format(*(points.count(result) for result in (1, 0.5, 0)))
            for points in zip(*self.pairs, strict=True)
        )
        return (
            f"{score:.1%} ± {margin:.1%} in {len(self.pairs)} pairs, "
            f"Elo {elo(score):+.0f} ({elo(score - margin):+.0f} to {elo(score + margin):+.0f}); "
            f"as Pigs {pigs}, as Frogs {frogs}"
        )
