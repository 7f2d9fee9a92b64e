"""What the service is handed: a store, a search runner, the time, and word from other processes."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from frogpond import bots, games
from frogpond.core.bots import BotFault
from frogpond.core.errors import FrogpondError
from frogpond.core.game import Effort
from frogpond.core.state import View
from frogpond.tables.errors import table_damaged
from frogpond.tables.table import Entry, Listed, Setup, Table, rebuild

logger = logging.getLogger(__name__)

Result = TypeVar("Result")
Clock: TypeAlias = Callable[[], float]  # Seconds since 1970.
Sleep: TypeAlias = Callable[[float], Awaitable[None]]
# A bot's turn, by its effort; one search that a person has asked for; the many searches of a review;
# a search in a game that no person plays; many games of chance; or replaying a game by the plain rules.
Work: TypeAlias = Effort | Literal["advice", "review", "bots_only", "chances", "rules"]
# A job that waits for nothing but the engine. With the engine in its own process, it never waits at all.
SearchJob: TypeAlias = Callable[[], Coroutine[Any, Any, Result]]

# Past this, one replay of the game is cheaper than following each entry, and nobody would watch them all.
_MOST_STEPS = 100


class SearchRunner:
    """By default, each job is done at once, in the caller's thread."""

    async def run(self, kind: Work, job: Callable[[], Result], client: str = "") -> Result:
        """Do work that may take long, for a client who takes turns with the others. Raises BusyError."""
        return job()

    async def search(self, kind: Work, job: SearchJob[Result], client: str = "") -> Result:
        """Likewise, for a job that may use a bot or the engine."""
        return await job()

    def time_limit(self, kind: Work) -> float | None:
        """The seconds that a deep search may take if it starts now, when others wait behind it."""
        return None


class Write(NamedTuple):
    """One entry that takes a table from `before` to `after`, a table that it creates, or both."""

    time: float
    before: Table | None = None
    entry: Entry | None = None
    after: Table | None = None
    created: Table | None = None


class Found(NamedTuple):
    """Entries that the reader lacked, and the tables that they lead through, with the present one last."""

    entries: Sequence[Entry]
    steps: list[Table]
    whole: bool  # Whether the entries are the whole log.

    @staticmethod
    def worth_following(known: Table | None, version: int) -> Table | None:
        """`known`, unless it is far behind the store, or ahead of one that was restored from a backup."""
        return known if known and 0 <= version - known.version <= _MOST_STEPS else None

    @classmethod
    def since(cls, known: Table, entries: Sequence[Entry]) -> "Found":
        steps = []
        for entry in entries:
            known = known.after(entry)
            steps.append(known)
        return cls(entries, steps, False)

    @classmethod
    def from_start(cls, table_id: str, setup: Setup, log: Sequence[Entry]) -> "Found":
        return cls(log, [rebuild(table_id, setup, log)], True)


@contextmanager
def as_damage(table_id: str) -> Iterator[None]:
    """For a store, around making a table from what it has read."""
    try:
        yield
    except (FrogpondError, ValueError, LookupError, TypeError, AttributeError) as error:
        logger.error("Table %s… is damaged in the database", table_id[:8])  # The whole id is its key.
        raise table_damaged() from error


class Pulse(NamedTuple):
    """A process was there at this time, and the uptime by which clocks run was then this many seconds."""

    time: float
    uptime: float

    @property
    def left_out(self) -> float:
        return self.time - self.uptime


class Store(Protocol):
    """Any method may raise StorageError."""

    secret: bytes
    """Tables' ids are made from it."""
    shared: bool
    """Whether other processes write to it too."""

    async def commit(self, write: Write) -> bool:
        """Make a write durable. False means that someone else's came first, and nothing was written."""

    async def load(self, table_id: str, known: Table | None = None) -> Found | None:
        """What has happened at a table since `known`, or ever. None if there is no such table."""

    async def list_for(self, device: str, limit: int, offset: int = 0) -> list[Listed]:
        """A device's tables, newest first among those that wait for it, those in play, and the rest."""

    async def waiting_for_bots(self) -> dict[str, int]:
        """The version of each table at which a person waits for a bot, by id."""

    async def deadlines(self) -> dict[str, float]:
        """The `deadline` of each table that has one, by id."""

    async def pulse(self) -> Pulse | None:
        """The latest of any process."""

    async def replace_pulse(self, old: Pulse | None, new: Pulse) -> bool:
        """False means that the stored pulse is no longer `old`, and nothing was written."""

    async def expire(self, since: float, now: float) -> list[str]:
        """Delete the tables that have not changed since this time, and return their ids."""

    async def forget_deleted(self, since: float) -> None:
        """Free the ids of tables deleted before this time. Until then, no late write can bring one back."""


class Reaction(NamedTuple):
    seat: int
    picture: str


class Peers:
    """The other processes that serve the same tables. By default there are none."""

    def devices_at(self, table_id: str) -> set[str]:
        return set()

    def say_connected(self, table_id: str, device: str, connected: bool) -> None:
        pass

    def say_reaction(self, table_id: str, reaction: Reaction) -> None:
        pass

    def say_gathering_changed(self, gathering_id: str) -> None:
        pass


class OutsideBots:
    """By default there are none. A name is only ever looked up, so no table can choose what code runs."""

    async def choose(
        self, bot: str, game: str, table_id: str, view: View, client: str, budget: float | None
    ) -> tuple[str, float]:
        """An action, which may be illegal, and the seconds that it took. Raises BotFault."""
        raise BotFault("not_offered", "is no longer offered")


class Chance:
    def seed(self) -> int:
        """For the cards of a rematch or a follow-up game."""
        return secrets.randbits(128)

    def bot(self, game: str, name: str, seat: int, seconds: float | None) -> bots.Bot:
        """The bot that makes one choice for a seat. Its seed is its own, so it cannot know a hidden card."""
        seed = secrets.randbits(63)
        easiest = games.find(game).easiest_opponent(seed) if name == "random" else None
        return easiest or bots.create(game, name, seed=seed, seconds=seconds)
