"""Whether a backup's games are whole, so that nothing restored can break a table or a page."""

from collections.abc import Callable
from typing import Any, TypeAlias, get_args

from frogpond import bots, games
from frogpond.core.state import Json
from frogpond.service import identity
from frogpond.tables import setups
from frogpond.tables.clock import check_control
from frogpond.tables.snapshot import snapshot
from frogpond.tables.table import BY_MESSAGE, Animal, Entry, Help, Seat, Setup, Table, begin, rebuild

Check: TypeAlias = Callable[[Any], bool]


def _typed(*types: type) -> Check:
    return lambda value: type(value) in types


def _among(*choices: object) -> Check:
    return lambda value: any(type(value) is type(choice) and value == choice for choice in choices)


def _list_of(check: Check) -> Check:
    return lambda value: isinstance(value, list) and all(map(check, value))


def _fields(**checks: Check) -> Check:
    return lambda value: (
        isinstance(value, dict) and all(name in value and checks[name](value[name]) for name in checks)
    )


def _or_null(check: Check) -> Check:
    return lambda value: value is None or check(value)


def _between(low: float, high: float) -> Check:
    return lambda value: type(value) in (int, float) and low <= value <= high


def _is_table_id(value: Any) -> bool:
    return isinstance(value, str) and identity.is_table_id(value)


_MOST_SECONDS = 2**35  # A thousand years, which any calendar and any page can show.
_SECONDS = _between(0, _MOST_SECONDS)
_UPTIME = _or_null(_between(-_MOST_SECONDS, _MOST_SECONDS))
_TEXT, _FLAG, _HELP = _typed(str), _typed(bool), _among(*get_args(Help))
_PERSON = _fields(name=_TEXT, animal=_among(*get_args(Animal)), help=_HELP)


def whole_table(data: Json, device: str) -> tuple[Table, list[Entry]] | None:
    """A saved table and its log, if it is sound. Playing it back may also raise almost any error."""
    if not _fields(id=_is_table_id, updated=_typed(int, float), log=_typed(list), setup=_typed(dict))(data):
        return None
    setup, log = Setup.from_json(data["setup"]), [Entry(*entry) for entry in data["log"]]
    if not (_is_setup(data["setup"], device) and all(_is_entry(entry, setup) for entry in log)):
        return None
    if setup.clock:
        check_control(games.find(setup.game), setup.clock)
    table = rebuild(data["id"], setup, log)
    sound = (
        table.host == device
        and _or_null(_SECONDS)(setup.started)
        and _UPTIME(setup.uptime)
        and (table.state.game, table.state.players) == (setup.game, len(setup.seats))
        and all(_is_seat(seat, setup.game, device) for seat in (*setup.seats, *table.seats))
        # With its seed missing, a game would be dealt afresh each time that it was opened.
        and begin(table.id, setup).state.initial() == table.state.initial()
    )
    # A rematch starts from these options, and every page of the table from its snapshot.
    table.game.new_game(setup.earlier_options or setup.options, len(setup.seats))
    if setup.head_start:
        setups.rematch(table)
    snapshot(table, device)
    return (table, log) if sound else None


def _is_setup(setup: Json, device: str) -> bool:
    return _fields(
        options=_typed(dict),
        host=_among(device),
        match=_FLAG,
        hints=_FLAG,
        scripted=_FLAG,
        earlier_options=_or_null(_typed(dict)),
        earlier_outcome=_or_null(
            _fields(winners=_list_of(_among(*range(len(setup["seats"])))), reason=_TEXT)
        ),
        record=_or_null(_TEXT),
    )(setup)


def _is_entry(entry: Entry, setup: Setup) -> bool:
    seat = _among(*range(len(setup.seats)))
    shapes = {
        "action": _fields(action=_TEXT),
        "seat": _fields(number=seat),
        "leave": _fields(device=_TEXT),
        "offer": _fields(command=_TEXT, seat=seat, accepted=_list_of(seat)),
        "resign": _fields(seat=seat),
        "flag": _fields(seat=seat),
        "undo": _fields(count=lambda count: type(count) is int and count > 0),
        "next": _fields(id=_is_table_id),
    }
    data = {name: value for name, value in entry.data.items() if name != "clock"}
    return (
        _TEXT(entry.request)
        and shapes.get(entry.kind, _among({}))(data)
        and ("clock" not in entry.data or _is_clock(entry.data["clock"], setup))
    )


def _is_clock(clock: Any, setup: Setup) -> bool:
    def by_seat(value: Any) -> bool:
        return _list_of(_SECONDS)(value) and len(value) == len(setup.seats)

    return (
        setup.clock is not None
        and _fields(left=by_seat, since=_UPTIME)(clock)
        and all(by_seat(clock[name]) for name in ("free", "lag_quota") if name in clock)
    )


def _is_seat(seat: Seat, game: str, device: str) -> bool:
    """Whether the pages can show it, and it is this device's, a bot's or played by message."""
    sitters = [
        ("person", "", device),
        ("person", "", BY_MESSAGE),
        *(("bot", name, "") for name in bots.names(game)),
    ]
    looks = {"name": seat.name, "animal": seat.animal, "help": seat.help}
    return (
        (seat.kind, seat.bot, seat.device) in sitters
        and _PERSON(looks)
        and _TEXT(seat.player)
        and _TEXT(seat.stands_in_for)
        and _TEXT(seat.first_device)
    )
