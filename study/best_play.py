"""How well Frogiz can be played: short games solved by the plain rules, and rollouts on whole ones."""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean, stdev

from frogpond import frogiz
from frogpond.core.coroutines import run_now
from frogpond.core.state import Json
from frogpond.frogiz import rules
from frogpond.frogiz.actions import DISCARD, TAKE, Action
from frogpond.frogiz.bots import Greedy
from frogpond.frogiz.cards import FROG, GARBAGE, NUMBERS, Card
from frogpond.frogiz.chances import host
from frogpond.frogiz.chances.odds import Forecaster, shares
from frogpond.frogiz.rules import Slot, Tableau
from frogpond.lab.statistics.estimates import Z
from study.sampling import Sampler

CHOICES = ("take", "swap", "frog")
Pick = Callable[[list[float], str], float]
"""From seat 0's value after each action, `greedy`'s first, and the kind of choice."""

_GREEDY: Pick = lambda values, _: values[0]  # noqa: E731
# How seat 0 plays. Seat 1 is `greedy`, except in the last.
WAYS: dict[str, Pick] = {
    "greedy": _GREEDY,
    "best against greedy": lambda values, _: max(values),
    **{
        f"worst {name}": lambda values, kind, name=name: min(values) if kind == name else values[0]
        for name in CHOICES
    },
    "both best": lambda values, _: max(values),
}
Values = tuple[float, ...]
Unseen = tuple[tuple[Card, int], ...]
_JUNK = GARBAGE[0]


def kind_of(actions: tuple[Action, ...]) -> str:
    return "take" if TAKE in actions else "swap" if DISCARD in actions else "frog"


class _TurnedOverError(Exception):
    """The rules want one more card than has been chosen so far."""


class Solver:
    """Seat 0's exact share of the point in a game for two, in each of WAYS.

    Cards that fit no row are all one to it, and only the garbage pile's top card is kept. So it knows no
    reshuffle, which short rows reach only if players pass over nearly all the cards that they need.
    """

    def __init__(self, options: frogiz.Options) -> None:
        self._options = options
        self.known: dict[object, Values] = {}

    def of(self, tableau: Tableau) -> Values:
        """For any tableau of a real game."""
        if tableau.advanced is not None:
            return self._value(tableau, ())
        useful = (*NUMBERS[: max(map(len, tableau.rows))], FROG)

        def merged(card: Card) -> Card:
            return card if card in useful else _JUNK

        unseen = Counter(map(merged, rules.candidates(tableau, Slot(0, 1)).elements()))
        hand, top = tableau.hand and merged(tableau.hand), tuple(map(merged, tableau.garbage[-1:]))
        return self._value(tableau._replace(hand=hand, garbage=top), tuple(sorted(unseen.items())))

    def _value(self, tableau: Tableau, unseen: Unseen) -> Values:
        if tableau.advanced is not None:
            if outcome := rules.outcome(tableau):
                return (shares(outcome.winners, 2)[0],) * len(WAYS)
            if (start := (rules.next_lengths(tableau), tableau.turn)) not in self.known:
                self.known[start] = self.of(rules.deal(self._options, 1, *start))
            return self.known[start]
        actions = rules.legal_actions(tableau)
        key = tableau.rows, tableau.turn, tableau.hand, tableau.round_winner, len(actions), unseen
        key += (tableau.garbage[-1] if TAKE in actions else "",)  # type: ignore[assignment]
        if key not in self.known:
            self.known[key] = self._choose(tableau._replace(garbage=tableau.garbage[-1:]), unseen, actions)
        return self.known[key]

    def _choose(self, tableau: Tableau, unseen: Unseen, actions: tuple[Action, ...]) -> Values:
        if tableau.draw_pile == 0:
            return (0.5,) * len(WAYS)
        after = [
            self._after(tableau, unseen, action) for action in sorted(actions, key=lambda each: each != TAKE)
        ]
        if len(after) == 1:
            return after[0]
        if tableau.turn == 1:
            return (*after[0][:-1], min(each[-1] for each in after))
        return tuple(
            pick(list(own), kind_of(actions)) for pick, *own in zip(WAYS.values(), *after, strict=True)
        )

    def _after(
        self, tableau: Tableau, unseen: Unseen, action: Action, cards: tuple[Card, ...] = ()
    ) -> Values:
        """The mean over the cards that the action turns over, after these first ones."""
        chosen = iter(cards)

        def reveal(_: Tableau, __: Slot | None) -> Card:
            for card in chosen:
                return card
            raise _TurnedOverError

        try:
            following = rules.play(tableau, action, reveal)
        except _TurnedOverError:
            total, sums = sum(copies for _, copies in unseen), [0.0] * len(WAYS)
            for at, (card, copies) in enumerate(unseen):
                left = (*unseen[:at], *([(card, copies - 1)] if copies > 1 else []), *unseen[at + 1 :])
                values = self._after(tableau, left, action, (*cards, card))
                sums = [each + value * copies / total for each, value in zip(sums, values, strict=True)]
            return tuple(sums)
        return self._value(following, unseen)


def measure(sampler: Sampler) -> Json:
    with ProcessPoolExecutor(1) as other_core:
        games = other_core.map(_game, map(sampler.seed, range(sampler.size.rollout_games)))
        solved = list(_solved(sampler.size.solved_rows))
        totals = list(games)
    whole = [
        {
            "kind": kind,
            **{name: _mean([each[kind, name] for each in totals]) for name in ("choices", "gain", "cost")},
        }
        for kind in CHOICES
    ]
    return {"solved": solved, "games": len(totals), "whole": whole}


def _solved(lengths: Iterable[tuple[int, int]]) -> Iterator[Json]:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))
    solver = Solver(frogiz.Options())
    for rows in lengths:
        by_starter = [solver.of(frogiz.new_game(row=rows, first=first).tableau) for first in (0, 1)]
        means = dict(zip(WAYS, map(fmean, zip(*by_starter, strict=True)), strict=True))
        yield {"rows": list(rows), "positions": len(solver.known), **means}


def _game(seed: int) -> defaultdict[tuple[str, str], float]:
    sums: defaultdict[tuple[str, str], float] = defaultdict(float)
    for kind, gain, cost in _decisions(seed):
        for name, amount in ("choices", 1), ("gain", gain), ("cost", cost):
            sums[kind, name] += amount
    return sums


def _decisions(seed: int) -> Iterator[tuple[str, float, float]]:
    """At each of seat 0's choices in a `greedy` game: what rollouts gain, and what another action costs.

    One set of rollouts picks the action, and another values it. Otherwise luck would pass for a gain.
    """
    kernels, chance = run_now(host.kernels()), random.Random(seed)
    picking, valuing = (Forecaster(kernels, 10_000, 1000, seed + each) for each in (0, 1))
    state, bot = frogiz.new_game(seed=seed, first=seed % 2), Greedy()
    while (seat := state.to_move) is not None:
        view, actions = state.view(seat), state.legal_actions()
        usual = bot.choose(view)
        if seat == 0 and len(actions) > 1:
            others = [action for action in actions if action != usual]

            def value(forecaster: Forecaster, action: Action | None, view: frogiz.View = view) -> float:
                return run_now(forecaster.scores(view, action))[0][0]

            best = max([None, *others], key=lambda action: value(picking, action))
            plain = value(valuing, None)
            yield (
                kind_of(actions),
                value(valuing, best) - plain,
                plain - value(valuing, chance.choice(others)),
            )
        state = state.play(usual)


def _mean(values: list[float]) -> list[float]:
    mean, margin = fmean(values), Z * stdev(values) / len(values) ** 0.5
    return [mean, mean - margin, mean + margin]
