"""A gathering as one device may see it. The API's schema and the scripts' types follow from these shapes."""

from collections.abc import Callable
from typing import Annotated, TypedDict

from frogpond.core.state import Json
from frogpond.gatherings import commands, lessons, plans, returns
from frogpond.gatherings.gathering import Board, Format, Gathering, Status
from frogpond.gatherings.lessons import LessonReport
from frogpond.gatherings.standings import TIE_BREAKS, TieBreak, standings
from frogpond.tables.table import Animal, Seat, SeatKind


class Sitter(TypedDict):
    kind: SeatKind
    name: str
    animal: Animal
    bot: str


class SeatAtBoard(Sitter):
    stands_in_for: Annotated[str, "The player whose result it is. A bot in a leaver's seat plays for nobody."]


class PlayerShown(Sitter):
    status: Status
    paired: Annotated[bool, "Whether they have been in any round."]


class ResultShown(TypedDict):
    winners: Annotated[list[int], "Seats."]
    reason: str
    points: Annotated[list[float], "By seat: what its player earned."]


class BoardShown(TypedDict):
    table: str
    players: Annotated[list[int], "By seat."]
    stand_ins: Annotated[list[str], "By seat: the bot that plays for its player, or nothing."]
    seats: Annotated[list[SeatAtBoard], "Who sits there, as at the table."]
    waits: Annotated[
        bool, "Whether it is a second game that is still to begin. Its table is made when it does."
    ]
    result: ResultShown | None


class RoundShown(TypedDict):
    number: int
    boards: Annotated[list[BoardShown], "One a game. A pair's second game follows its first."]
    byes: list[int]


class StandingShown(TypedDict):
    rank: int
    player: int
    points: float
    tie_breaks: list[float]
    games: int


class LikelyReturn(TypedDict):
    newcomer: int
    players: Annotated[list[int], "Those whom the newcomer may be."]


class GatheringSummary(TypedDict):
    id: str
    name: str
    game: str
    rounds: Annotated[int, "How many have started."]
    finished: bool
    organiser: Annotated[bool, "Whether the caller is one."]


class SharedPart(TypedDict):
    """What is the same for every caller, and takes work."""

    version: int
    format: Format
    shares_wins: Annotated[bool, "Whether a game can have several winners."]
    games_per_round: int
    options: Json
    clock: Json | None
    players: Annotated[list[PlayerShown], "By number, with those who have left."]
    round: Annotated[RoundShown | None, "The latest."]
    can_start_round: Annotated[bool, "Whether there is another to play once this one is over."]
    is_lesson: Annotated[bool, "Whether each child's tries are sent to the organiser."]
    hide_standings: bool
    link_kept: Annotated[bool, "Whether an organiser has kept the private link."]
    tie_breaks: list[TieBreak]
    standings: Annotated[list[StandingShown], "Empty while they are hidden from the caller."]


class GatheringShown(GatheringSummary, SharedPart):
    you: Annotated[int | None, "The caller's number as a player."]
    yours: Annotated[list[int], "The same, and any others who share the device."]
    your_ids: Annotated[list[str], "The `player` id that each of those joined with."]
    lesson: Annotated[LessonReport | None, "Only an organiser is shown it."]
    table: Annotated[str | None, "Where the caller should be playing now."]
    away: Annotated[list[int], "The people who have given no sign lately. Only an organiser is told."]
    likely_returns: Annotated[list[LikelyReturn], "Only an organiser is asked."]


def summary(gathering: Gathering, device: str | None) -> GatheringSummary:
    return {
        "id": gathering.id,
        "name": gathering.plan.name,
        "game": gathering.plan.game,
        "rounds": len(gathering.rounds),
        "finished": gathering.finished,
        "organiser": device in gathering.organisers,
    }


def shared_part(gathering: Gathering, table_id: Callable[[int, int], str]) -> SharedPart:
    plan, paired = gathering.plan, gathering.paired
    return {
        "version": gathering.version,
        "format": plan.format,
        "shares_wins": plans.shares_wins(plan),
        "games_per_round": plan.games_per_round,
        "options": plan.options,
        "clock": plan.clock,
        "players": [
            {**_sitter(player.seat), "status": player.status, "paired": number in paired}
            for number, player in enumerate(gathering.players)
        ],
        "round": round_shown(gathering, len(gathering.rounds) - 1, table_id) if gathering.rounds else None,
        "can_start_round": commands.can_start_round(gathering),
        "is_lesson": gathering.lesson is not None,
        "hide_standings": gathering.hide_standings,
        "link_kept": gathering.link_kept,
        "tie_breaks": list(TIE_BREAKS[plan.format]),
        "standings": [
            {"rank": rank, "player": player, "points": points, "tie_breaks": [*tie_breaks], "games": games}
            for rank, player, points, tie_breaks, games in standings(gathering)
        ],
    }


def snapshot(
    gathering: Gathering, shared: SharedPart, device: str | None, presence: returns.Presence | None
) -> GatheringShown:
    """`presence` is for an organiser."""
    likely = returns.likely(gathering, presence) if presence else {}
    yours, latest = gathering.players_on(device), shared["round"]
    tables = (
        board["table"]
        for board in (latest["boards"] if latest else [])
        if not (board["result"] or board["waits"])
        and any(
            player in yours and not bot
            for player, bot in zip(board["players"], board["stand_ins"], strict=True)
        )
    )
    return {
        **summary(gathering, device),
        **shared,
        "standings": shared["standings"] if sees_standings(gathering, device) else [],
        "you": yours[0] if yours else None,
        "yours": yours,
        "your_ids": [gathering.players[each].seat.player for each in yours],
        "lesson": lessons.report(gathering) if gathering.lesson and device in gathering.organisers else None,
        "table": next(tables, None),
        "away": returns.away(gathering, presence) if presence else [],
        "likely_returns": [{"newcomer": number, "players": players} for number, players in likely.items()],
    }


def sees_standings(gathering: Gathering, device: str | None) -> bool:
    """The same goes for earlier rounds and the games' file, from which the standings would follow."""
    return not gathering.hide_standings or device in gathering.organisers


def round_shown(gathering: Gathering, number: int, table_id: Callable[[int, int], str]) -> RoundShown:
    played = gathering.rounds[number]
    shown = [
        _board(gathering, board, table_id(number, each), played.waits(each))
        for each, board in enumerate(played.boards)
    ]
    return {"number": number, "boards": shown, "byes": [*played.byes]}


def _board(gathering: Gathering, board: Board, table: str, waits: bool) -> BoardShown:
    shown: BoardShown = {
        "table": table,
        "players": [*board.players],
        "stand_ins": [*board.stand_ins],
        "seats": [
            {**_sitter(seat), "stands_in_for": seat.stands_in_for} for seat in gathering.seats_at(board)
        ],
        "waits": waits,
        "result": None,
    }
    if result := board.result:
        points = [board.points(seat) for seat in range(len(board.players))]
        shown["result"] = {"winners": [*result.winners], "reason": result.reason, "points": points}
    return shown


def _sitter(seat: Seat) -> Sitter:
    return {"kind": seat.kind, "name": seat.name, "animal": seat.animal, "bot": seat.bot}
