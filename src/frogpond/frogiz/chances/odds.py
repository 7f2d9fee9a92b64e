"""The odds at a table. They are worked out from a view, so no face-down card can change them."""

import math
import zlib
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from frogpond.core.coroutines import run_now
from frogpond.core.errors import wrong_type
from frogpond.frogiz import encoding, rules
from frogpond.frogiz.actions import ACTIONS, Action
from frogpond.frogiz.chances import host
from frogpond.frogiz.rules import Tableau
from frogpond.frogiz.view import View

_ROUNDS, _GAMES = 8000, 5000
_SURE = 3.3  # Standard errors. A score is further from the truth about once in a thousand.


class Odds(NamedTuple):
    useful_draw: Fraction
    """The exact chance that the next draw has a place in the row of the seat to move."""
    scores: tuple[float, ...]
    """Each seat's expected share of the game's point, if everyone plays on as `greedy`."""
    margin: float
    """The scores are estimates, and 999 in 1,000 are within this of the truth."""


def odds(view: View) -> Odds:
    """The same view always gives the same answer."""
    return run_now(find_odds(view))


async def find_odds(view: View) -> Odds:
    if not isinstance(view, View):
        raise wrong_type("view", "a view of a Frogiz game", view)
    cards, useful = view.next_draw()
    share = Fraction(sum(cards[card] for card in useful), cards.total() or 1)
    return Odds(share, *await Forecaster(await host.kernels()).scores(view))


class Estimate(NamedTuple):
    scores: tuple[float, ...]
    variance: float
    """The largest of any score."""


class Forecaster:
    """Plays the rest of a round many times, and then whole games from each way that it ended.

    With `games`, each way gets that many and is played only once, so the moments of one round differ by
    little noise. Otherwise a fixed number are shared out by how likely each way is.
    """

    def __init__(
        self, kernels: host.Kernels, rounds: int = _ROUNDS, games: int | None = None, seed: int = 1
    ) -> None:
        self._kernels, self._rounds, self._games, self._seed = kernels, rounds, games, seed
        self._known: dict[tuple[tuple[int, ...], int, int], Estimate] = {}

    async def scores(self, view: View, first: Action | None = None) -> tuple[tuple[float, ...], float]:
        """With their margin. `first` is a draw, a discard or a frog's place, for the seat to move to make."""
        tableau = view.tableau
        if view.outcome:
            return shares(view.outcome.winners, tableau.options.players), 0.0
        endings = {tableau: 1.0} if tableau.advanced is not None else await self._endings(view, first)
        after = [await self._after_round(ending, weight) for ending, weight in endings.items()]
        weights = list(endings.values())
        scores, spread = _mean([each.scores for each in after], weights)
        variance = spread / self._rounds + sum(
            weight**2 * each.variance for weight, each in zip(weights, after, strict=True)
        )
        # An ending too rare to have come up leaves no trace in the variance.
        return scores, _SURE * math.sqrt(variance) + 7 / self._rounds

    async def _endings(self, view: View, first: Action | None) -> Mapping[Tableau, float]:
        work, tableau = self._kernels.work, view.tableau
        players = tableau.options.players
        encoding.write_rules(work["game"], tableau.options, ["greedy"] * players)
        encoding.write_table(work["start"], view)
        work["seat"], work["winner"] = (
            tableau.turn,
            -1 if tableau.round_winner is None else tableau.round_winner,
        )
        work["hand"] = -1 if tableau.hand is None else encoding.CODES[tableau.hand]
        work["forced"] = -1 if first is None else ACTIONS.index(first)
        await self._kernels.call("finish_rounds", self._seed, self._rounds)
        return {
            tableau._replace(turn=code >> 4, advanced=seats_in(code & 15)): count / self._rounds
            for code, count in enumerate(work["endings"].tolist())
            if count
        }

    async def _after_round(self, tableau: Tableau, weight: float) -> Estimate:
        options, work = tableau.options, self._kernels.work
        if outcome := rules.outcome(tableau):
            return Estimate(shares(outcome.winners, options.players), 0)
        lengths, games = rules.next_lengths(tableau), self._games or math.ceil(weight * _GAMES)
        if (key := (lengths, tableau.turn, games)) not in self._known:
            encoding.write_rules(work["game"], options, ["greedy"] * options.players)
            work["game"]["first"], work["game"]["row"][: options.players] = tableau.turn, lengths
            await self._kernels.call("play", zlib.crc32(repr((self._seed, key)).encode()), games)
            counts = work["endings"].tolist()[1 : 1 << options.players]
            results = [shares(seats_in(mask), options.players) for mask in range(1, 1 << options.players)]
            scores, spread = _mean(results, [count / games for count in counts])
            self._known[key] = Estimate(scores, max(spread, 1 / games) / games)
        return self._known[key]


def seats_in(mask: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(mask.bit_length()) if mask >> seat & 1)


def shares(winners: Sequence[int], players: int) -> tuple[float, ...]:
    """A game's point is split among its winners, or among everyone if it has none."""
    return tuple((seat in winners) / len(winners) if winners else 1 / players for seat in range(players))


def _mean(values: Sequence[Sequence[float]], weights: Sequence[float]) -> tuple[tuple[float, ...], float]:
    """Each seat's, and the largest variance of any seat's values."""
    by_seat = [list(zip(own, weights, strict=True)) for own in zip(*values, strict=True)]
    means = tuple(math.fsum(value * weight for value, weight in own) for own in by_seat)
    spreads = (
        math.fsum((value - mean) ** 2 * weight for value, weight in own)
        for own, mean in zip(by_seat, means, strict=True)
    )
    return means, max(spreads)
