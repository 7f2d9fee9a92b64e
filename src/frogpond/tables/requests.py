"""Who may ask for what at a table, and the log entry that each request comes to."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from frogpond.core.errors import N_, game_over
from frogpond.core.state import Outcome
from frogpond.tables import seating, setups
from frogpond.tables.errors import ConflictError, NotAllowedError, not_available, not_your_seat
from frogpond.tables.table import BY_MESSAGE, MAX_ACTIONS, BotFailure, Entry, Seat, Setup, Table

# Offers and changes of seat could otherwise lengthen a log without end.
MAX_COMMANDS = 2 * MAX_ACTIONS


class Change(NamedTuple):
    """An entry for the log. One that leads to a new table brings that table's set-up."""

    entry: Entry
    next: Setup | None = None
    searched: float = 0.0  # The seconds that a bot took over its action.
    time_left: float | None = None  # What a person's own device showed on their clock as they acted.


# What a request comes to at a table: a change, None if it is already so, or an error that refuses it.
Decision: TypeAlias = Callable[[Table], Change | None]


def check_version(table: Table, version: int | None) -> None:
    if version is not None and version != table.version:
        raise ConflictError("stale_version", N_("the game has moved on"), version=table.version)


def own_seats(table: Table, device: str | None) -> list[int]:
    seats = table.seats_of(device)
    if not seats:
        raise NotAllowedError("not_seated", N_("you have no seat at this table"))
    return seats


def turn(table: Table, device: str | None, version: int | None = None) -> int:
    """The seat to move, provided that it is this device's."""
    seats = own_seats(table, device)
    check_version(table, version)
    if table.state.to_move is None:
        raise game_over()
    if table.state.to_move not in seats:
        raise NotAllowedError("not_your_turn", N_("it is not your turn"))
    return table.state.to_move


def act(
    table: Table, device: str | None, action: str, version: int, time_left: float | None = None
) -> Change:
    turn(table, device, version)
    return Change(Entry("action", {"action": action.strip().lower()}), time_left=time_left)


def act_for_bot(table: Table, seen: Table, action: str, searched: float = 0.0) -> Change | None:
    """A bot's action, unless the game or its seat has changed since the table that it saw."""
    unchanged = (table.played, table.actions, table.bot_to_move) == (
        seen.played,
        seen.actions,
        seen.bot_to_move,
    )
    return Change(Entry("action", {"action": action}), searched=searched) if unchanged else None


def fail_for_bot(table: Table, seen: Table, failure: BotFailure) -> Change | None:
    """A bot's failure, unless its turn has passed, as it may have through another process."""
    stands = act_for_bot(table, seen, "") and not (table.state.outcome or table.stalled)
    return Change(Entry("bot_failed", failure._asdict())) if stands else None


def join(table: Table, guest: Seat, seat: int | None = None) -> Change:
    _check_room_in_log(table)
    return Change(seating.join(table, guest, seat))


def claim(table: Table, device: str, seat: int) -> Change | None:
    _check_room_in_log(table)
    entry = seating.claim(table, device, seat)
    return Change(entry) if entry else None


def move_seat(table: Table, seat: int, device: str) -> Change | None:
    _check_room_in_log(table)
    entry = seating.move(table, seat, device)
    return Change(entry) if entry else None


def decide(table: Table, outcome: Outcome) -> Change | None:
    """An organiser's decision. It stops a game that is on, and replaces any result."""
    decided = table.state.decide(outcome).outcome
    assert decided
    return None if decided == table.state.outcome else Change(Entry("decide", decided.to_json()))


def forget_next(table: Table, deleted: str) -> Change | None:
    return Change(Entry("next_deleted", {})) if table.next == deleted else None


def leave(table: Table, device: str | None) -> Change:
    if device not in table.devices:
        own_seats(table, device)
    if table.setup.gathering and table.state.outcome is None:
        raise ConflictError(
            "in_gathering", N_("this game is part of a gathering; ask its organiser to end it")
        )
    return Change(Entry("leave", {"device": device}))


def allows_hints(table: Table) -> bool:
    return table.setup.hints or (len(table.devices) == 1 and all(seat.kind != "open" for seat in table.seats))


def available(table: Table, device: str | None) -> list[str]:
    """The commands that this device may give now. Giving one that is on offer accepts it."""
    seats = table.seats_of(device)
    commands = []
    if table.state.outcome is None:
        if seats:
            commands.append("resign")
        # A bot plays on, and an empty seat cannot agree.
        if seats and all(seat.kind == "person" for seat in table.seats):
            commands.append("draw")
        if any(seat in table.undoable for seat in seats) or (
            seats and table.offer and table.offer.command == "undo"
        ):
            commands.append("undo")
        if device == table.host:
            commands += ["give_to_bot"] if table.setup.scripted else ["give_to_bot", "free_seat"]
    elif table.next is None and (seats or table.devices == {device}):
        commands.append("rematch")
        if setups.follow_up_options(table) is not None:
            commands.append(table.game.follow_up_name)
    if table.offer and seats:
        commands.append("decline")
    if table.by_message:  # No link carries an offer.
        return [name for name in commands if name in ("resign", "give_to_bot", "rematch")]
    return [name for name in commands if _suits_gathering(table, name)] if table.setup.gathering else commands


def _suits_gathering(table: Table, command: str) -> bool:
    """The organiser decides who plays whom, and no player may change a result alone at others' cost."""
    if command == "resign":
        return len(table.seats) == 2
    if command == "undo":
        return all(seat.device for seat in table.seats)
    return command in ("draw", "decline")


def seat_command(
    table: Table, device: str | None, name: str, seat: int | None, bot: str | None, presence: seating.Presence
) -> Change:
    if name == "withdraw_claim":
        return Change(seating.withdraw_claim(table, device))
    if device not in table.devices:
        own_seats(table, device)
    _check_room_in_log(table)
    return Change(seating.command(table, device, name, seat, bot, presence))


def command(
    table: Table, device: str | None, name: str, seat: int | None, *, answering: bool
) -> Change | None:
    """What a table command comes to, or None if it is already so. An answer never makes an offer."""
    if device not in table.devices:
        own_seats(table, device)
    if table.next is not None and name in ("rematch", table.game.follow_up_name):
        return None
    if answering and (table.offer is None or name not in (table.offer.command, "decline")):
        raise ConflictError("offer_lapsed", N_("that offer no longer stands"))
    if name not in available(table, device):
        raise not_available(name)
    if name != "resign":
        _check_room_in_log(table)
    mine = table.seats_of(device)
    if name == "decline":
        return Change(Entry("decline", {"seat": mine[0]}))
    if seat is not None and seat not in mine:
        raise not_your_seat()
    if name == "resign":
        fallback = table.state.to_move if table.state.to_move in mine else mine[0]
        return Change(Entry("resign", {"seat": fallback if seat is None else seat}))
    return _offer(table, name, mine)


def _offer(table: Table, name: str, mine: list[int]) -> Change | None:
    """Offer or accept. It is carried out once every device that plays has said yes."""
    if table.offer and table.offer.command == name:
        asker, accepted = table.offer.seat, {*table.offer.accepted, *mine}
        if accepted == set(table.offer.accepted):
            return None
    else:
        # On a device with several seats, it is the latest mover's action that is undone.
        asker, accepted = max(mine, key=table.undoable.rfind, default=0), set(mine)
    accepted.update(table.seats_of(BY_MESSAGE))  # They say yes by answering the new game's link.
    if any(seat.device and number not in accepted for number, seat in enumerate(table.seats)):
        return Change(Entry("offer", {"command": name, "seat": asker, "accepted": sorted(accepted)}))
    if name == "draw":
        return Change(Entry("draw", {}))
    if name == "undo":
        return Change(Entry("undo", {"count": len(table.undoable) - table.undoable.rindex(asker)}))
    return Change(Entry("next", {}), setups.rematch(table) if name == "rematch" else setups.follow_up(table))


def _check_room_in_log(table: Table) -> None:
    if table.version - table.played >= MAX_COMMANDS:
        raise ConflictError("too_many_commands", N_("this table has had too many offers and changes of seat"))
