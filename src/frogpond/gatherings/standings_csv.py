"""The standings as a spreadsheet."""

import csv
import io

from frogpond.core.spreadsheet_text import as_text
from frogpond.gatherings.gathering import Gathering, Round
from frogpond.gatherings.standings import TIE_BREAKS, bye_points, standings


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
