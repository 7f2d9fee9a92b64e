"""A gathering, as it is stored. Players, rounds and boards are known by their numbers, from 0."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, astuple, dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from frogpond import bots
from frogpond.core.state import Json, Outcome
from frogpond.tables.table import Seat

MOST_PLAYERS = 64
MOST_ROUNDS = 100

Format: TypeAlias = Literal["swiss", "round_robin", "mixed"]
# A latecomer waits to be let in. One who turned out to be an earlier player on a new device is "merged".
Status: TypeAlias = Literal["in", "waiting", "out", "merged"]


@dataclass(frozen=True, slots=True)
class Plan:
    """What the organiser chose when making the gathering."""

    name: str
    game: str
    options: Json
    format: Format
    table_size: int
    clock: Json | None
    games_per_round: int = 1  # With two, each pair plays again with the sides swapped.


class Task(NamedTuple):
    """What a teacher sets: a step of the game's drill, and a value for its option. None is not set."""

    step: str | None = None
    length: int | None = None


@dataclass(frozen=True, slots=True)
class Player:
    seat: Seat
    status: Status
    joined: float = 0.0  # When their present device did, in seconds since 1970.
    identified: bool = False  # Whether the organiser has said if they were here before.
    task: Task = field(default_factory=Task)  # In a lesson, where it differs from the class's.
    tries: dict[str, int] = field(default_factory=dict)  # In a lesson, by outcome and topic, like "found:3".
    counted: tuple[
        int, ...
    ] = ()  # The round and the action of the latest of those, so that a retry is known.


class Board(NamedTuple):
    players: tuple[int, ...]  # By seat.
    stand_ins: tuple[str, ...]  # By seat: the bot that plays for its player, if any.
    result: Outcome | None = None
    left: tuple[int, ...] = ()  # The seats whose players have left. The bot there plays for nobody.

    @classmethod
    def of(cls, *players: int) -> Board:
        return cls(players, ("",) * len(players))

    def with_stand_in(self, player: int, bot: str, *, left: bool = False) -> Board:
        seat = self.players.index(player)
        others = tuple(each for each in self.left if each != seat)
        return self._replace(
            stand_ins=_with(self.stand_ins, seat, bot), left=(*others, seat) if left else others
        )

    def points(self, seat: int) -> float:
        """What the seat's player has earned."""
        if self.result is None or not self.result.counts or seat in self.left:
            return 0
        return float(seat in self.result.winners) if self.result.winners else 0.5


class Round(NamedTuple):
    boards: tuple[Board, ...]  # One a game. A pair's second game follows its first.
    byes: tuple[int, ...] = ()

    @property
    def players(self) -> list[int]:
        return sorted({*self.byes, *(player for board in self.boards for player in board.players)})

    @property
    def is_over(self) -> bool:
        return all(board.result for board in self.boards)

    def waits(self, number: int) -> bool:
        """Whether this board's game is still to begin, since its players are at their first."""
        board, before = self.boards[number], self.boards[number - 1]
        return number > 0 and board.players[0] in before.players and not (board.result or before.result)


@dataclass(frozen=True)
class Gathering:
    id: str
    plan: Plan
    organisers: tuple[str, ...]  # Devices.
    hide_standings: bool = False
    finished: bool = False
    link_kept: bool = False  # Whether an organiser has put the private link somewhere safe.
    players: tuple[Player, ...] = ()
    rounds: tuple[Round, ...] = ()
    requests: tuple[str, ...] = ()  # The keys of the latest requests carried out, so that a retry is known.
    version: int = 0
    lesson: Task | None = None  # The class's, if this is a lesson.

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

    def players_on(self, device: str | None) -> list[int]:
        """Children can share a device. Those who are playing come first."""
        own = (number for number, player in enumerate(self.players) if player.seat.device == device)
        return sorted(own, key=lambda number: self.players[number].status == "out")

    def task_of(self, player: int) -> Task:
        own, shared = self.players[player].task, self.lesson or Task()
        return Task(own.step or shared.step, own.length or shared.length)

    def open_boards(self) -> Iterator[tuple[int, Board]]:
        """Those with no result yet. Only the latest round can have any."""
        for number, board in enumerate(self.rounds[-1].boards if self.rounds else ()):
            if board.result is None:
                yield number, board

    def seats_at(self, board: Board) -> tuple[Seat, ...]:
        def seat_at(number: int) -> Seat:
            own, bot = self.players[board.players[number]].seat, board.stand_ins[number]
            name = "" if number in board.left else own.name or bots.titles().get(own.bot, own.bot)
            if self.lesson and not own.bot:
                own = replace(own, lesson=self.task_of(board.players[number]).step or "")
            return Seat("bot", bot=bot, stands_in_for=name) if bot else own

        return tuple(map(seat_at, range(len(board.players))))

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
            "lesson": self.lesson and list(self.lesson),
            "players": [asdict(player) | {"task": list(player.task)} for player in self.players],
            "rounds": [[list(map(_board_to_json, each.boards)), each.byes] for each in self.rounds],
        }

    @classmethod
    def from_json(cls, data: Json) -> Gathering:
        players = tuple(map(_player_from_json, data["players"]))
        fields: Json = data | {
            "plan": Plan(**data["plan"]),
            "organisers": tuple(data["organisers"]),
            "players": players,
            "rounds": tuple(
                Round(tuple(_board_from_json(board, players) for board in boards), tuple(byes))
                for boards, byes in data["rounds"]
            ),
            "requests": tuple(data["requests"]),
            "lesson": data.get("lesson") and Task(*data["lesson"]),
        }
        return cls(**fields)


def _with(items: tuple[Any, ...], number: int, new: object) -> tuple[Any, ...]:
    return (*items[:number], new, *items[number + 1 :])


def _player_from_json(data: Json) -> Player:
    fields: Json = data | {
        "seat": Seat(**data["seat"]),
        "task": Task(*data.get("task", ())),
        "counted": tuple(data.get("counted", ())),
    }
    return Player(**fields)


def _board_to_json(board: Board) -> list[Any]:
    return [board.players, board.stand_ins, board.result and astuple(board.result), board.left]


def _board_from_json(data: list[Any], everyone: tuple[Player, ...]) -> Board:
    players, stand_ins, result, *more = data
    if more:
        left = more[0]
    else:
        # Release 052db6a did not store who had left. For a game that is still on, it shows in their status.
        absent = (seat for seat, player in enumerate(players) if everyone[player].status != "in")
        left = () if result else absent
    return Board(
        tuple(players), tuple(stand_ins), result and Outcome(tuple(result[0]), result[1]), tuple(left)
    )
