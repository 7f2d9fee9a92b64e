"""The shares and means that a simulation found."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

from frogpond.core.state import GENERAL_ENDINGS, Json
from frogpond.lab.run.plan import ALTERNATE, Plan
from frogpond.lab.statistics import estimates
from frogpond.lab.statistics.estimates import Estimate
from frogpond.lab.statistics.measures import BOTH_LEGS, TIES, Measure, of_outcome
from frogpond.lab.statistics.opening_spread import added
from frogpond.lab.statistics.tally import Tally


@dataclass(frozen=True, repr=False)
class Figures:
    """Two are equal when they have the same games, however long each took."""

    game: str
    options: Json
    bots: tuple[str, ...]
    """One name for each seat, as they sat in the first game."""
    rotated: bool
    opening: int | None
    """How many random actions followed a random set-up, or None if the bots played every action."""
    seed: int
    games: int
    distinct_games: int
    """Without those that repeat an earlier game, with the same seating, deal and actions."""
    independent_games: float
    """The least that the run is worth: `distinct_games`, with the games of one opening counted as one."""
    ties: Estimate
    """The share of games with no sole winner."""
    sole_wins_by_seat: tuple[Estimate, ...]
    sole_wins_by_bot: tuple[Estimate, ...]
    score_by_seat: tuple[Estimate, ...]
    """Each game is worth a point, which its winners split, or all the players if it has none."""
    score_by_bot: tuple[Estimate, ...]
    both_legs: Estimate | None
    """In the long game, the share of climbs with a winner who had also won the first leg."""
    endings: dict[str, Estimate]
    """The share of games with each `outcome.reason` that came up."""
    lengths: dict[str, dict[int, int]]
    """How many games had each number of `actions`, and of any other unit that the game counts."""
    means: dict[str, Estimate]
    """The mean of a game, in each unit of `lengths`."""
    within: dict[str, Estimate]
    """The mean of each thing that the game counts within a game, such as its longest chain."""
    games_within: dict[str, dict[int, int]]
    """How many games had each number of those."""
    seconds: float = field(compare=False)
    """The time spent playing, without starting workers or compiling."""
    interrupted: bool = field(compare=False)

    @classmethod
    def of(cls, plan: Plan, tally: Tally, seconds: float, interrupted: bool = False) -> Self:
        """The tally must hold at least one game."""
        found, endings = _Estimator(plan, tally), tally.endings
        reasons = dict.fromkeys([*plan.rules.endings, *GENERAL_ENDINGS, *sorted(endings)])
        options = plan.options | ({"first": ALTERNATE} if plan.firsts else {})
        return cls(
            game=plan.game,
            options=options | ({"long": plan.long} if plan.simulator.long_game_follows else {}),
            bots=tuple(entrant.name for entrant in plan.entrants),
            rotated=len(plan.seatings) > 1,
            opening=plan.opening,
            seed=plan.seed,
            games=tally.games,
            distinct_games=found.distinct_games,
            independent_games=found.worth(TIES, Fraction(), variance=Fraction()),
            ties=found.share(TIES),
            sole_wins_by_seat=found.shares("sole_wins_by_seat"),
            sole_wins_by_bot=found.shares("sole_wins_by_bot"),
            score_by_seat=found.shares("score_by_seat"),
            score_by_bot=found.shares("score_by_bot"),
            both_legs=found.share(BOTH_LEGS) if plan.long else None,
            endings={reason: found.share(("endings", reason)) for reason in reasons if reason in endings},
            means={unit: found.mean(unit) for unit in plan.units},
            lengths={unit: dict(sorted(tally.lengths[unit].items())) for unit in plan.units},
            within={name: found.mean(name) for name in plan.simulator.within},
            games_within={name: dict(sorted(tally.lengths[name].items())) for name in plan.simulator.within},
            seconds=seconds,
            interrupted=interrupted,
        )

    @property
    def actions(self) -> int:
        """In all the games together."""
        return sum(length * count for length, count in self.lengths["actions"].items())

    @property
    def actions_per_game(self) -> Estimate:
        return self.means["actions"]

    @property
    def rounds(self) -> Estimate | None:
        return self.means.get("rounds")

    @property
    def turns(self) -> Estimate | None:
        return self.means.get("turns")


class _Estimator:
    """Each interval is as wide as for the number of independent games that the run is worth."""

    def __init__(self, plan: Plan, tally: Tally) -> None:
        self._tally, self._players, self.distinct_games = tally, plan.players, tally.distinct_games
        self._totals = added(
            (
                (measure, count * amount)
                for (seating, mask), count in tally.outcomes.items()
                for measure, amount in of_outcome(plan.seatings[seating], mask)
            ),
            ((("endings", reason), Fraction(count)) for reason, count in tally.endings.items()),
            [(BOTH_LEGS, Fraction(tally.both_legs))],
        )

    def share(self, measure: Measure) -> Estimate:
        total, games = self._totals.get(measure, Fraction()), self._tally.games
        value = total / games
        return estimates.share(float(total), games, self.worth(measure, value, value * (1 - value)))

    def shares(self, name: str) -> tuple[Estimate, ...]:
        return tuple(self.share((name, place)) for place in range(self._players))

    def mean(self, unit: str) -> Estimate:
        counts = self._tally.lengths[unit]
        return estimates.mean(counts, self.worth(("means", unit), *estimates.moments(counts)))

    def worth(self, measure: Measure, mean: Fraction, variance: Fraction) -> float:
        return max(1, self.distinct_games / self._tally.spread.design_effect(measure, mean, variance))
