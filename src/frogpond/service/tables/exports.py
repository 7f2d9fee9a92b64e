"""A table's game as a file that says who played and when, and the seats of a table opened from one."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from frogpond import bot_tags, bots, records
from frogpond.core.details import Details
from frogpond.core.errors import N_, OptionError
from frogpond.game_files import Saved
from frogpond.games import find as find_game
from frogpond.tables import setups
from frogpond.tables.errors import ConflictError
from frogpond.tables.table import Animal, Seat, Setup, Table, seat_name

_CREATURES: dict[str, Animal] = {animal.title(): animal for animal in get_args(Animal) if animal}


def record(table: Table, tags: Mapping[str, str] = {}, *, one_line: bool = False) -> str:
    if table.game.keeps_secrets and table.state.outcome is None:
        raise ConflictError(
            "still_secret", N_("the record shows every card, so it waits until the game ends")
        )
    return records.dumps_with(table.state, details(table, tags).to_json(), one_line=one_line)


def text(table: Table, tags: Mapping[str, str] = {}) -> tuple[str, str]:
    """A file's suffix, and the game as PGN-style text."""
    return as_text(Saved(table.state, details(table, tags)))


def as_text(saved: Saved) -> tuple[str, str]:
    game = find_game(saved.state.game)
    if game.coach is None:
        raise OptionError("no_text_form", N_("{game} is saved only as a record"), game=game.title)
    notation = game.coach.notation
    return notation.suffix, notation.write(saved.state, saved.details.to_tags(game.sides))


def collection(games: Sequence[tuple[Table, Mapping[str, str]]]) -> tuple[str, str]:
    """A suffix, with its dot, and the text of one file of these tables' games, each with further tags.

    Raises ConflictError if one still has secrets, so leave out an unfinished game of such a kind.
    """
    if games and all(table.game.coach for table, _ in games):
        written = [text(table, tags) for table, tags in games]
        return written[0][0], "\n".join(each for _, each in written)
    return ".jsonl", "".join(record(table, tags, one_line=True) for table, tags in games)


def details(table: Table, tags: Mapping[str, str] = {}) -> Details:
    setup = table.setup
    opened = records.fields(setup.record) if setup.record else {}
    known = Details.from_json(opened)
    date, own = known.date, dict(known.tags)
    # A finished game was not played on the day that someone opened it.
    if setup.started is not None and not (date or "Date" in own or opened.get("outcome")):
        started = datetime.datetime.fromtimestamp(setup.started, datetime.UTC)
        date, own["UTCTime"] = started.date().isoformat(), f"{started:%H:%M:%S}"
    if setup.clock:
        own["TimeControl"] = f"{setup.clock.seconds}+{setup.clock.increment}"
    seats = table.finishers or table.last_players()
    names, seated = [_name(seat) for seat in seats], [seat.bot for seat in seats]
    if opened.get("outcome") and known.players:
        seated = list(bot_tags.read(known))  # They may be another server's bots, which cannot be seated here.
    for number, whole in enumerate(known.players):
        if names[number] == seat_name(whole):
            names[number] = whole
    return Details(tuple(names), date, bot_tags.write(own, names, seated) | dict(tags))


def opened(saved: Saved, host: str) -> Setup:
    """A table that starts where a saved game stands, and keeps all that the file said of it."""
    setup = setups.from_state(saved.state, host)
    assert setup.record
    players = zip(saved.details.players, bot_tags.read(saved.details), strict=True)
    seats = tuple(_seat(name, bot, host, setup.game) for name, bot in players) or setup.seats
    state = saved.state if len(saved.state.actions) < records.MAX_ACTIONS else records.loads(setup.record)
    return replace(setup, seats=seats, record=records.dumps_with(state, saved.details.to_json()))


def _name(seat: Seat) -> str:
    return bot_tags.name_of(seat.bot, seat.stands_in_for) if seat.bot else seat.name or seat.animal.title()


def _seat(name: str, bot: str, host: str, game: str) -> Seat:
    """The host plays every seat but those of the bots that there are here."""
    if bot in bots.names(game):
        return Seat("bot", bot=bot, stands_in_for=seat_name(bot_tags.stood_in_for(name, bot)))
    if name in _CREATURES:
        return Seat("person", animal=_CREATURES[name], device=host)
    return Seat("person", seat_name(name), device=host)
