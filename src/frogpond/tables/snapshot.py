"""A table as one device may see it."""

from collections.abc import Collection

from frogpond.core.state import Json
from frogpond.tables import requests
from frogpond.tables.table import Listing, Table


def summary(table: Listing, device: str | None, connected: Collection[str] = ()) -> Json:
    """What a list of tables shows of this one."""
    return {
        "id": table.id,
        "game": table.game,
        "version": table.version,
        "actions": table.actions,
        "to_move": table.to_move,
        "outcome": table.outcome,
        "seats": [
            {
                "kind": seat.kind,
                "name": seat.name,
                "animal": seat.animal,
                "help": seat.help,
                "bot": seat.bot,
                "yours": seat.device == device,
                "connected": seat.kind == "bot" or seat.device in connected,
            }
            for seat in table.seats
        ],
        "next": table.next,
    }


def snapshot(table: Table, device: str | None, connected: Collection[str] = ()) -> Json:
    state, setup = table.state, table.setup
    mine = table.seats_of(device)
    view = state.view(state.to_move if state.to_move in mine else mine[0] if mine else None)
    outcomes = [setup.earlier_outcome, state.outcome] if setup.earlier_outcome else [state.outcome]
    return summary(table.listing, device, connected) | {
        "legal_actions": [str(action) for action in view.legal_actions()],
        "view": view.to_json(),
        "events": state.events,
        "commands": requests.available(table, device),
        "offer": table.offer and table.offer._asdict(),
        "score": table.game.score(outcomes) if setup.match else None,
        "host": device == table.host,
        "hints": requests.allows_hints(table),
        "bots_ready": table.game.is_ready(),
    }
