"""A gathering as one device may see it. The API's schema and the scripts' types follow from these shapes."""

from collections.abc import Callable
from typing import Annotated, TypedDict

from frogpond.core.state import Json
from frogpond.gatherings import commands
from frogpond.gatherings.gathering import Board, Format, Gathering, Status
from frogpond.gatherings.standings import TIE_BREAKS, TieBreak, points_for, standings
from frogpond.tables.table import Animal, SeatKind


class PlayerShown(TypedDict):
    kind: SeatKind
    name: str
    animal: Animal
    bot: str
    status: Status
    paired: Annotated[bool, "Whether they have been in any round."]


class ResultShown(TypedDict):
    winners: Annotated[list[int], "Seats."]
    reason: str
    points: Annotated[list[float], "By seat."]


class BoardShown(TypedDict):
    table: str
    players: Annotated[list[int], "By seat."]
    stand_ins: Annotated[list[str], "By seat: the bot that plays for its player, or nothing."]
    result: ResultShown | None


class RoundShown(TypedDict):
    number: int
    boards: list[BoardShown]
    byes: list[int]


class StandingShown(TypedDict):
    rank: int
    player: int
    points: float
    tie_breaks: list[float]
    games: int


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
    options: Json
    clock: Json | None
    players: Annotated[list[PlayerShown], "By number, with those who have left."]
    round: Annotated[RoundShown | None, "The latest."]
    can_start_round: Annotated[bool, "Whether there is another to play once this one is over."]
    hide_standings: bool
    tie_breaks: list[TieBreak]
    standings: Annotated[list[StandingShown], "Empty while they are hidden from the caller."]


class GatheringShown(GatheringSummary, SharedPart):
    you: Annotated[int | None, "The caller's number as a player."]
    table: Annotated[str | None, "Where the caller should be playing now."]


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
        "options": plan.options,
        "clock": plan.clock,
        "players": [
            {
                "kind": player.seat.kind,
                "name": player.seat.name,
                "animal": player.seat.animal,
                "bot": player.seat.bot,
                "status": player.status,
                "paired": number in paired,
            }
            for number, player in enumerate(gathering.players)
        ],
        "round": round_shown(gathering, len(gathering.rounds) - 1, table_id) if gathering.rounds else None,
        "can_start_round": commands.can_start_round(gathering),
        "hide_standings": gathering.hide_standings,
        "tie_breaks": list(TIE_BREAKS[plan.format]),
        "standings": [
            {"rank": rank, "player": player, "points": points, "tie_breaks": [*tie_breaks], "games": games}
            for rank, player, points, tie_breaks, games in standings(gathering)
        ],
    }


def snapshot(gathering: Gathering, shared: SharedPart, device: str | None) -> GatheringShown:
    you, latest = gathering.player_on(device), shared["round"]
    tables = (
        board["table"]
        for board in (latest["boards"] if latest else [])
        if you is not None
        and board["result"] is None
        and (you, "") in zip(board["players"], board["stand_ins"], strict=True)
    )
    return {
        **summary(gathering, device),
        **shared,
        "standings": shared["standings"] if sees_standings(gathering, device) else [],
        "you": you,
        "table": next(tables, None),
    }


def sees_standings(gathering: Gathering, device: str | None) -> bool:
    """The same goes for earlier rounds and the games' file, from which the standings would follow."""
    return not gathering.hide_standings or device in gathering.organisers


def round_shown(gathering: Gathering, number: int, table_id: Callable[[int, int], str]) -> RoundShown:
    boards, byes = gathering.rounds[number]
    shown = [_board(board, table_id(number, each)) for each, board in enumerate(boards)]
    return {"number": number, "boards": shown, "byes": [*byes]}


def _board(board: Board, table: str) -> BoardShown:
    players, stand_ins, result = board
    shown: BoardShown = {"table": table, "players": [*players], "stand_ins": [*stand_ins], "result": None}
    if result:
        points = [points_for(result, seat) for seat in range(len(players))]
        shown["result"] = {"winners": [*result.winners], "reason": result.reason, "points": points}
    return shown
