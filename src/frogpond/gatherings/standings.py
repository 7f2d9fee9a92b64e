"""Points and tie-breaks. docs/gatherings.md defines them for players."""

from collections import defaultdict
from typing import Literal, NamedTuple, TypeAlias

from frogpond.gatherings.gathering import NOT_PLAYED, Format, Gathering, Result

TieBreak: TypeAlias = Literal["buchholz", "sonneborn_berger", "wins", "beaten"]

TIE_BREAKS: dict[Format, tuple[TieBreak, ...]] = {
    "swiss": ("buchholz", "sonneborn_berger", "wins"),
    "round_robin": ("sonneborn_berger", "wins"),
    "mixed": ("beaten", "buchholz"),
}


class Standing(NamedTuple):
    rank: int  # From 1. Players who are level on everything share one.
    player: int
    points: float
    tie_breaks: tuple[float, ...]
    games: int


class _Game(NamedTuple):
    """One player's part in a round. A bye has no opponents."""

    points: float
    opponents: tuple[int, ...] = ()
    beaten: int = 0


def points_for(result: Result, seat: int) -> float:
    if result.reason == NOT_PLAYED:
        return 0
    return float(seat in result.winners) if result.winners else 0.5


def bye_points(gathering: Gathering, player: int) -> float:
    """In a round robin everyone meets everyone all the same. A bot rests only so that a person need not."""
    return float(gathering.plan.format == "swiss" and not gathering.players[player].seat.bot)


def standings(gathering: Gathering) -> list[Standing]:
    """Everyone who is playing or has played, best first. Halves and quarters are exact as floats."""
    games = _games(gathering)
    players = sorted({*gathering.active, *gathering.paired})
    points = {player: float(sum(game.points for game in games[player])) for player in players}

    def tie_breaks(player: int) -> tuple[float, ...]:
        own = games[player]
        # A bye counts as a game against someone as good as oneself, so that it neither helps nor harms.
        faced = [sum(points[other] for other in game.opponents or [player]) for game in own]
        every: dict[TieBreak, float] = {
            "buchholz": sum(faced),
            "sonneborn_berger": sum(game.points * theirs for game, theirs in zip(own, faced, strict=True)),
            "wins": sum(game.beaten > 0 for game in own),
            "beaten": sum(game.beaten for game in own),
        }
        return tuple(float(every[name]) for name in TIE_BREAKS[gathering.plan.format])

    merits = {player: (points[player], tie_breaks(player)) for player in players}
    order = sorted(players, key=merits.__getitem__, reverse=True)
    ranked = [merits[player] for player in order]
    return [
        Standing(
            ranked.index(merits[player]) + 1,
            player,
            *merits[player],
            sum(bool(game.opponents) for game in games[player]),
        )
        for player in order
    ]


def _games(gathering: Gathering) -> dict[int, list[_Game]]:
    games: dict[int, list[_Game]] = defaultdict(list)
    for each in gathering.rounds:
        for player in each.byes:
            if points := bye_points(gathering, player):
                games[player].append(_Game(points))
        for players, _, result in each.boards:
            if result is None or result.reason == NOT_PLAYED:
                continue
            for seat, player in enumerate(players):
                beaten = len(players) - len(result.winners) if seat in result.winners else 0
                others = players[:seat] + players[seat + 1 :]
                games[player].append(_Game(points_for(result, seat), others, beaten))
    return games
