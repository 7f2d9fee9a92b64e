"""A gathering, as it is stored. Players, rounds and boards are known by their numbers, from 0."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from frogpond.core.state import Json
from frogpond.tables.table import Seat

MOST_PLAYERS = 64
MOST_ROUNDS = 100

Format: TypeAlias = Literal["swiss", "round_robin", "mixed"]
# A latecomer waits to be let in. One who turned out to be an earlier player on a new device is "merged".
Status: TypeAlias = Literal["in", "waiting", "out", "merged"]

# The reasons for a result that no game gave.
DECIDED, NOT_PLAYED, WITHDRAWAL = "decided", "not_played", "withdrawal"


@dataclass(frozen=True, slots=True)
class Plan:
    """What the organiser chose when making the gathering."""

    name: str
    game: str
    options: Json
    format: Format
    table_size: int
    clock: Json | None


@dataclass(frozen=True, slots=True)
class Player:
    seat: Seat
    status: Status


class Result(NamedTuple):
    winners: tuple[int, ...]  # Seats. With none, it is a draw, unless it was not played.
    reason: str


class Board(NamedTuple):
    players: tuple[int, ...]  # By seat.
    stand_ins: tuple[str, ...]  # By seat: the bot that plays for its player, if any.
    result: Result | None = None

    @classmethod
    def of(cls, *players: int) -> Board:
        return cls(players, ("",) * len(players))

    def with_stand_in(self, player: int, bot: str) -> Board:
        seats = zip(self.players, self.stand_ins, strict=True)
        return self._replace(stand_ins=tuple(bot if each == player else old for each, old in seats))


class Round(NamedTuple):
    boards: tuple[Board, ...]
    byes: tuple[int, ...] = ()

    @property
    def players(self) -> list[int]:
        return sorted([*self.byes, *(player for board in self.boards for player in board.players)])


@dataclass(frozen=True)
class Gathering:
    id: str
    plan: Plan
    organisers: tuple[str, ...]  # Devices.
    hide_standings: bool = False
    finished: bool = False
    players: tuple[Player, ...] = ()
    rounds: tuple[Round, ...] = ()
    requests: tuple[str, ...] = ()  # The keys of the latest requests carried out, so that a retry is known.
    version: int = 0

    @property
    def devices(self) -> set[str]:
        """Everyone who has this gathering on their list."""
        present = (player.seat.device for player in self.players if player.status in ("in", "waiting"))
        return {*self.organisers, *present} - {""}

    @property
    def active(self) -> list[int]:
        """Those who play in the next round."""
        return [number for number, player in enumerate(self.players) if player.status == "in"]

    @property
    def paired(self) -> set[int]:
        """Those who have been in any round."""
        return {player for each in self.rounds for player in each.players}

    def player_on(self, device: str | None) -> int | None:
        return next((n for n, player in enumerate(self.players) if player.seat.device == device), None)

    def open_boards(self) -> Iterator[tuple[int, Board]]:
        """Those with no result yet. Only the latest round can have any."""
        for number, board in enumerate(self.rounds[-1].boards if self.rounds else ()):
            if board.result is None:
                yield number, board

    def seats_at(self, board: Board) -> tuple[Seat, ...]:
        return tuple(
            Seat("bot", bot=bot) if bot else self.players[player].seat
            for player, bot in zip(board.players, board.stand_ins, strict=True)
        )

    def with_player(self, number: int, player: Player) -> Gathering:
        """A number one past the last adds a player."""
        return replace(self, players=_with(self.players, number, player))

    def with_board(self, number: int, board: Board, round_number: int = -1) -> Gathering:
        old = self.rounds[round_number]
        new = old._replace(boards=_with(old.boards, number, board))
        return replace(self, rounds=_with(self.rounds, round_number % len(self.rounds), new))

    def to_json(self) -> Json:
        return vars(self) | {
            "plan": asdict(self.plan),
            "players": list(map(asdict, self.players)),
            "rounds": [[list(map(_board_to_json, each.boards)), each.byes] for each in self.rounds],
        }

    @classmethod
    def from_json(cls, data: Json) -> Gathering:
        fields: Json = data | {
            "plan": Plan(**data["plan"]),
            "organisers": tuple(data["organisers"]),
            "players": tuple(Player(Seat(**each["seat"]), each["status"]) for each in data["players"]),
            "rounds": tuple(
                Round(tuple(map(_board_from_json, boards)), tuple(byes)) for boards, byes in data["rounds"]
            ),
            "requests": tuple(data["requests"]),
        }
        return cls(**fields)


def _with(items: tuple[Any, ...], number: int, new: object) -> tuple[Any, ...]:
    return (*items[:number], new, *items[number + 1 :])


def _board_to_json(board: Board) -> list[Any]:
    return [board.players, board.stand_ins, board.result and list(board.result)]


def _board_from_json(data: list[Any]) -> Board:
    players, stand_ins, result = data
    return Board(tuple(players), tuple(stand_ins), result and Result(tuple(result[0]), result[1]))
