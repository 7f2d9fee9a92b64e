"""Who plays each seat: as --seats and a save write it, and as the screen shows it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from frogpond import bots
from frogpond.cli.terminal.screen import printable
from frogpond.core.errors import OptionError, quoted
from frogpond.core.game import Game
from frogpond.core.state import View
from frogpond.service.ports import OutsideBots
from frogpond.tables.table import LONGEST_NAME, Seat

_HUMAN = "human"


def read_seat(game: str, text: object) -> Seat:
    kind, _, name = text.partition(":") if isinstance(text, str) else ("", "", "")
    kind, name = kind.strip().lower(), name.strip()
    if kind in bots.names(game) and not name:
        return Seat("bot", bot=kind)
    if kind != _HUMAN and kind and name:
        return Seat("bot", bot=str(text).strip())
    if kind != _HUMAN:
        raise OptionError(
            "seat_kind",
            "a seat is human, human:NAME or a bot ({bots}, module:Class or ugi:COMMAND), not {value}",
            bots=", ".join(bots.names(game)),
            value=quoted(text),
        )
    if len(name) > LONGEST_NAME or printable(name) != name:
        raise OptionError(
            "seat_name",
            "a name is at most {limit} printable characters, not {value}",
            limit=LONGEST_NAME,
            value=quoted(name),
        )
    return Seat("person", name=name)


def own_bots(seats: Sequence[Seat]) -> list[str]:
    """Those that are code to run. No built-in bot has a colon in its name."""
    return [seat.bot for seat in seats if ":" in seat.bot]


def seat_text(seat: Seat) -> str:
    return seat.bot or (f"{_HUMAN}:{seat.name}" if seat.name else _HUMAN)


def named(seats: Sequence[Seat], players: Sequence[str]) -> tuple[Seat, ...]:
    """The seats, with a record's names on those that people play."""
    names = [printable(name)[:LONGEST_NAME].strip() for name in players] or [""] * len(seats)
    return tuple(
        seat if seat.bot else replace(seat, name=name) for seat, name in zip(seats, names, strict=True)
    )


def people(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if not seat.bot]


def player_names(game: Game, seats: Sequence[Seat]) -> list[str]:
    """What to call each seat. No two are the same."""
    alone = len(people(seats)) == 1
    names = [printable(seat.bot) or seat.name or ("you" if alone else "") for seat in seats]
    if game.sides:
        return [side + (name and f" ({name})") for side, name in zip(game.sides, names, strict=True)]
    names = [
        name if seat.name or ":" in name else name.title() for name, seat in zip(names, seats, strict=True)
    ]
    return [
        f"Seat {number}" if not name else name if names.count(name) == 1 else f"{name} (seat {number})"
        for number, name in enumerate(names)
    ]


if TYPE_CHECKING:
    from frogpond.external_bots.table_bot import TableBot


class OwnBots(OutsideBots):
    def __init__(self, seed: int | None, seconds: float | None) -> None:
        self._seed, self._seconds = seed, seconds
        self._bots: dict[str, TableBot] = {}

    def load(self, game: str, sources: Iterable[str]) -> None:
        """Only a flag's text may come here, never a file's. Raises OptionError for a bot that is unusable."""
        for source in dict.fromkeys(sources):
            from frogpond.external_bots.table_bot import TableBot  # It loads NumPy.

            self._bots[source] = TableBot(source, self._seconds)
            self._bots[source].check(game)

    async def choose(
        self, bot: str, game: str, table_id: str, view: View, client: str, budget: float | None
    ) -> tuple[str, float]:
        seed = None if self._seed is None else (self._seed + (view.seat or 0)) & 0xFFFFFFFF
        return self._bots[bot].choose(game, table_id, view, budget, seed)

    def close(self) -> None:
        for bot in self._bots.values():
            bot.close()
