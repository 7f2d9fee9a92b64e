"""The unit of work: a run of consecutive games, played and counted wherever it is sent."""

import time
from collections.abc import Callable
from typing import NamedTuple

from frogpond import games
from frogpond.lab import referee
from frogpond.lab.plan import Plan
from frogpond.lab.tally import Games, Tally


class Batch(NamedTuple):
    tally: Tally
    seconds: float
    games: Games | None


def in_kernel(plan: Plan) -> bool:
    """Whether whole games run in compiled code, which also lets go of the GIL."""
    if plan.game == "frogiz":
        return plan.built_in and "decks" not in plan.options
    return plan.built_in and all(entrant.name == "random" for entrant in plan.entrants)


def prepare(plan: Plan) -> None:
    """Compile or load what the plan needs, so that the clock need not count it."""
    game = games.find(plan.game)
    if in_kernel(plan):
        _player(plan)(plan, range(0))
    elif any(entrant.factory is None and game.effort(entrant.name) != "instant" for entrant in plan.entrants):
        game.prepare()


def play(plan: Plan, numbers: range, itemised: bool) -> Batch:
    """Only an `itemised` batch brings each game back, besides their tally."""
    start = time.perf_counter()
    played = _player(plan)(plan, numbers)
    tally = Tally.of(played, numbers.start, len(plan.seatings))
    return Batch(tally, time.perf_counter() - start, played if itemised else None)


def _player(plan: Plan) -> Callable[[Plan, range], Games]:
    # Each kernel is imported only when it is wanted, since that loads Numba and may compile.
    if not in_kernel(plan):
        return referee.play
    if plan.game == "frogiz":
        from frogpond.lab import frogiz_games

        return frogiz_games.play
    from frogpond.lab import pifrog_games

    return pifrog_games.play
