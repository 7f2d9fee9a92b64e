"""The shares and means that a simulation found."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

from frogpond.core.state import GENERAL_ENDINGS, Json
from frogpond.lab.estimates import Estimate, mean, share
from frogpond.lab.plan import ALTERNATE, Plan
from frogpond.lab.tally import Tally, seats_in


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
    seconds: float = field(compare=False)
    """The time spent playing, without starting workers or compiling."""
    interrupted: bool = field(compare=False)

    @classmethod
    def of(cls, plan: Plan, tally: Tally, seconds: float, interrupted: bool = False) -> Self:
        """The tally must hold at least one game."""
        games, endings = tally.games, tally.endings
        ties = sum(count for (_, mask), count in tally.outcomes.items() if mask.bit_count() != 1)
        reasons = dict.fromkeys([*plan.rules.endings, *GENERAL_ENDINGS, *sorted(endings)])
        options = plan.options | ({"first": ALTERNATE} if plan.firsts else {})
        return cls(
            game=plan.game,
            options=options | ({"long": plan.long} if plan.simulator.long_game_follows else {}),
            bots=tuple(entrant.name for entrant in plan.entrants),
            rotated=len(plan.seatings) > 1,
            opening=plan.opening,
            seed=plan.seed,
            games=games,
            ties=share(ties, games),
            sole_wins_by_seat=_shares(plan, tally, _sole_win, by_bot=False),
            sole_wins_by_bot=_shares(plan, tally, _sole_win, by_bot=True),
            score_by_seat=_shares(plan, tally, _points, by_bot=False),
            score_by_bot=_shares(plan, tally, _points, by_bot=True),
            both_legs=share(tally.both_legs, games) if plan.long else None,
            endings={reason: share(endings[reason], games) for reason in reasons if reason in endings},
            lengths={unit: dict(sorted(counts.items())) for unit, counts in tally.lengths.items()},
            seconds=seconds,
            interrupted=interrupted,
        )

    @property
    def actions(self) -> int:
        """In all the games together."""
        return sum(length * count for length, count in self.lengths["actions"].items())

    @property
    def means(self) -> dict[str, Estimate]:
        """The mean of a game, in each unit of `lengths`."""
        return {unit: mean(counts) for unit, counts in self.lengths.items()}

    @property
    def actions_per_game(self) -> Estimate:
        return self.means["actions"]

    @property
    def rounds(self) -> Estimate | None:
        return self.means.get("rounds")

    @property
    def turns(self) -> Estimate | None:
        return self.means.get("turns")


def _shares(plan: Plan, tally: Tally, worth: Callable[..., Fraction], by_bot: bool) -> tuple[Estimate, ...]:
    totals = [Fraction()] * plan.players
    for (seating, mask), count in tally.outcomes.items():
        for seat, entrant in enumerate(plan.seatings[seating]):
            totals[entrant if by_bot else seat] += count * worth(seat, seats_in(mask), plan.players)
    return tuple(share(float(total), tally.games) for total in totals)


def _sole_win(seat: int, winners: list[int], players: int) -> Fraction:
    return Fraction(winners == [seat])


def _points(seat: int, winners: list[int], players: int) -> Fraction:
    return Fraction(seat in winners, len(winners)) if winners else Fraction(1, players)
