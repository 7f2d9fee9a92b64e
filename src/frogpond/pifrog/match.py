"""Ruling: a match is two games, in which the players swap sides and the same side moves first."""

from dataclasses import dataclass

from frogpond.core.errors import wrong_type
from frogpond.core.state import Outcome


@dataclass(frozen=True, slots=True)
class MatchScore:
    """Player 0 has the pigs in the first game, and player 1 has them in the second."""

    points: tuple[float, float]
    finished: bool
    winners: tuple[int, ...]
    """The player with more points in a finished match; empty for a tie."""
    true_pifrog: int | None
    """The player who won with both teams."""


def match_score(first: Outcome | None, second: Outcome | None = None) -> MatchScore:
    """The standing after the games that have ended: a win is a point, and a draw half."""
    for name, given in ("first", first), ("second", second):
        if not isinstance(given, Outcome | None):
            raise wrong_type(name, "an Outcome or None", given)
    points = [0.0, 0.0]
    for swapped, outcome in enumerate((first, second)):
        if outcome is None or not outcome.counts:
            continue
        for seat in (0, 1):
            points[seat ^ swapped] += (seat in outcome.winners) if outcome.winners else 0.5
    finished = first is not None and second is not None
    winners = tuple(player for player in (0, 1) if finished and points[player] > points[1 - player])
    title = points.index(2) if 2 in points else None
    return MatchScore((points[0], points[1]), finished, winners, title)
