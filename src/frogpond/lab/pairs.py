"""One bot against the rungs of a ladder, in pairs of games: a random opening, played from both sides."""

import dataclasses
from collections.abc import Iterator
from typing import NamedTuple

from frogpond import bots
from frogpond.core.simulation import Ladder, Rung
from frogpond.lab import plan as plans
from frogpond.lab.entrants import Entrant
from frogpond.lab.measures import seats_in
from frogpond.lab.workers import Workers


class Pair(NamedTuple):
    rung: int
    """The opponent's place on the ladder."""
    points: tuple[float, ...]
    """The bot's, in each game: 1, 0.5 or 0."""


@dataclasses.dataclass(frozen=True, slots=True)
class RungEntrant(Entrant):
    """A rung keeps its strength, whatever time the other bot is given."""

    rung: Rung | None = None

    def create(self, game: str, seed: int, seconds: float | None) -> bots.Bot:
        if self.rung and self.rung.stand_in:
            stand_in: bots.Bot = self.rung.stand_in(seed)
            return stand_in
        return bots.create(game, self.name, seed=seed)


def planned(game: str, ladder: Ladder, bot: Entrant, seed: int, seconds: float | None) -> list[plans.Plan]:
    """A plan for each rung. They share their openings, so give each pair a number of its own."""
    options = ladder.options | {"first": plans.ALTERNATE}
    plan = plans.checked(
        game, options, "random", seed=seed, rotate=True, long=False, seconds=seconds, opening=ladder.opening
    )
    return [
        dataclasses.replace(
            plan, entrants=(bot, RungEntrant(rung.name, rung=rung)), seatings=((0, 1), (1, 0))
        )
        for rung in ladder.rungs
    ]


def play(crew: Workers, rung: int, numbers: range) -> Iterator[Pair]:
    """The pairs with these numbers, in order. The crew must have the plans of `planned`."""
    for promise in [crew.submit(rung, range(2 * number, 2 * number + 2), True) for number in numbers]:
        games = promise().games
        assert games is not None
        # The bot has seat 0 in the first game, and seat 1 in the second.
        winners = enumerate(map(seats_in, games.rows["winners"].tolist()))
        yield Pair(rung, tuple(float(won == [seat]) if len(won) == 1 else 0.5 for seat, won in winners))
