"""A table as one device may see it."""

from collections.abc import Collection, Sequence

from frogpond.core.state import Json
from frogpond.tables import requests
from frogpond.tables.table import Listing, Seat, Table


def summary(table: Listing, device: str | None, connected: Collection[str] = ()) -> Json:
    """What a list of tables shows of this one."""
    return _heading(table) | {"seats": _seats(table.seats, device, connected)}


def snapshot(table: Table, device: str | None, connected: Collection[str] = ()) -> Json:
    return for_everyone(table) | for_device(table, device, connected)


def for_everyone(table: Table) -> Json:
    """The part of a snapshot that is the same for every device, and so need be made only once."""
    state, setup = table.state, table.setup
    outcomes = [setup.earlier_outcome, state.outcome] if setup.earlier_outcome else [state.outcome]
    return _heading(table.listing) | {
        "events": state.events,
        "offer": table.offer and table.offer._asdict(),
        "score": table.game.score(outcomes) if setup.match else None,
        "hints": requests.allows_hints(table),
        "bots_ready": table.game.is_ready(),
    }


def for_device(table: Table, device: str | None, connected: Collection[str]) -> Json:
    mine, turn = table.seats_of(device), table.state.to_move
    view = table.state.view(turn if turn in mine else mine[0] if mine else None)
    return {
        "seats": _seats(table.seats, device, connected),
        "legal_actions": list(map(str, view.legal_actions())),
        "view": view.to_json(),
        "commands": requests.available(table, device),
        "host": device == table.host,
    }


def _heading(table: Listing) -> Json:
    return {
        "id": table.id,
        "game": table.game,
        "version": table.version,
        "actions": table.actions,
        "to_move": table.to_move,
        "outcome": table.outcome,
        "next": table.next,
    }


def _seats(seats: Sequence[Seat], device: str | None, connected: Collection[str]) -> list[Json]:
    return [
        {
            "kind": seat.kind,
            "name": seat.name,
            "animal": seat.animal,
            "help": seat.help,
            "bot": seat.bot,
            "yours": seat.device == device,
            "connected": seat.kind == "bot" or seat.device in connected,
        }
        for seat in seats
    ]
