"""Points and tie-breaks. docs/reference/gatherings.md defines them for players."""

import csv
import io
from collections import Counter
from typing import Literal, NamedTuple, TypeAlias

from frogpond.core.spreadsheet_text import as_text
from frogpond.gatherings.gathering import Format, Gathering, Round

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


class _Part(NamedTuple):
    """One player's part in a round. A bye has no opponents."""

    points: float = 0
    opponents: tuple[int, ...] = ()
    games: int = 0
    wins: int = 0
    beaten: int = 0


def bye_points(gathering: Gathering, player: int) -> float:
    """In a round robin everyone meets everyone all the same. A bot rests only so that a person need not."""
    earns = gathering.plan.format == "swiss" and not gathering.players[player].seat.bot
    return float(earns * gathering.plan.games_per_round)


def standings(gathering: Gathering) -> list[Standing]:
    """Everyone who is playing or has played, best first. Halves and quarters are exact as floats."""
    players = [
        player
        for player in sorted({*gathering.active, *gathering.paired})
        if gathering.players[player].status != "merged"
    ]
    by_round = [_parts(gathering, each) for each in gathering.rounds]
    parts = {player: [each[player] for each in by_round if player in each] for player in players}
    points = {player: float(sum(part.points for part in parts[player])) for player in players}
    missed = _rounds_after_leaving(gathering)
    # As in FIDE's tie-breaks, the rounds that a leaver missed are draws for those who met them.
    drawn_round = gathering.plan.games_per_round / 2
    worth = {player: points[player] + missed[player] * drawn_round for player in players}

    def tie_breaks(player: int) -> tuple[float, ...]:
        own = parts[player]
        # A bye counts as a game against someone as good as oneself, so that it neither helps nor harms.
        # So does a game against the lost device of a player who was paired twice.
        faced = [
            sum(worth.get(other, points[player]) for other in part.opponents)
            if part.opponents
            else points[player]
            for part in own
        ]
        every: dict[TieBreak, float] = {
            "buchholz": sum(faced),
            "sonneborn_berger": sum(part.points * theirs for part, theirs in zip(own, faced, strict=True)),
            "wins": sum(part.wins for part in own),
            "beaten": sum(part.beaten for part in own),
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
            sum(part.games for part in parts[player]),
        )
        for player in order
    ]


def _parts(gathering: Gathering, played: Round) -> dict[int, _Part]:
    parts = {player: _Part(points) for player in played.byes if (points := bye_points(gathering, player))}
    for board in played.boards:
        players, result = board.players, board.result
        if result is None or not result.counts:
            continue
        for seat, player in enumerate(players):
            so_far, points = parts.get(player, _Part()), board.points(seat)
            won = points == 1
            parts[player] = _Part(
                so_far.points + points,
                players[:seat] + players[seat + 1 :],
                so_far.games + 1,
                so_far.wins + won,
                so_far.beaten + won * (len(players) - len(result.winners)),
            )
    return parts


def _rounds_after_leaving(gathering: Gathering) -> Counter[int]:
    """By player, the finished rounds since the last that they were in."""
    over = sum(each.is_over for each in gathering.rounds)
    last = {player: number for number, each in enumerate(gathering.rounds) for player in each.players}
    return Counter({player: max(0, over - 1 - number) for player, number in last.items()})


def standings_csv(gathering: Gathering) -> str:
    """The name comes first and is quoted, so that it stays one cell where Excel splits at semicolons."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rounds = [f"round_{number + 1}" for number in range(len(gathering.rounds))]
    tie_break_names = TIE_BREAKS[gathering.plan.format]
    writer.writerow(["name", "rank", "points", *tie_break_names, "games", "status", *rounds])
    by_round = [_points_in(gathering, each) for each in gathering.rounds]
    for rank, number, points, tie_breaks, games in standings(gathering):
        player = gathering.players[number]
        figures = [rank, *map(_plain, (points, *tie_breaks)), games]
        earned = [_plain(each[number]) if number in each else "" for each in by_round]
        writer.writerow([as_text(player.seat.name or player.seat.bot), *figures, player.status, *earned])
    return text.getvalue()


def _points_in(gathering: Gathering, played: Round) -> dict[int, float]:
    points = {player: bye_points(gathering, player) for player in played.byes}
    for board in played.boards:
        for seat, player in enumerate(board.players if board.result else ()):
            points[player] = points.get(player, 0) + board.points(seat)
    return points


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
