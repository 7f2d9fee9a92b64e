"""Who may change who sits where, and how a player gets back to a seat from another device."""

import math
from collections.abc import Callable, Collection
from dataclasses import asdict, replace
from typing import NamedTuple

from frogpond import bots
from frogpond.core.errors import N_
from frogpond.core.options import one_of, whole_number
from frogpond.tables import setups
from frogpond.tables.errors import ConflictError, NotAllowedError, not_available, not_your_seat
from frogpond.tables.table import Entry, Seat, Setup, Table

COMMANDS = (
    "give_to_bot", "free_seat", "leave_to_bot",
    "confirm_claim", "refuse_claim", "withdraw_claim", "retry_bot",
)  # fmt: skip
# Longer than a reload, a change of network or a look at another app.
AWAY_SECONDS = 60
# A new cookie costs a stranger nothing, so claims are counted by the table and not by the device.
MOST_FAILED_CLAIMS = 5


class Presence(NamedTuple):
    """The devices that are connected, and the seconds since there was any sign of one."""

    connected: Collection[str]
    silence: Callable[[str], float]


def available(table: Table, device: str | None, number: int, connected: Collection[str]) -> list[str]:
    """What this device may do about one seat."""
    seat, failure = table.seats[number], table.failure_at(number)
    commands = ["retry_bot"] if failure and failure.cause != "not_offered" and device in table.devices else []
    if table.next is not None or table.setup.gathering:
        return commands
    seated = any(each.device == device for each in table.seats)
    if device == table.host or (seated and all(one not in connected for one in _others(table, device, seat))):
        commands += ["give_to_bot"] if table.setup.scripted else ["give_to_bot", "free_seat"]
    if seat.device == device and table.state.outcome is None:
        commands.append("leave_to_bot")
    if may_see_link(table, device, number):
        commands.append("link")
    # The host may confirm a claim, so one of their own would take a guest's seat with nobody's yes.
    outsider = device not in table.devices
    if _host_may_return(table, device, number) or (outsider and _can_be_claimed(table, number)):
        commands.append("claim")
    if outsider and _person(table, number):
        commands.append("restart")
    if table.claim == (number, device):
        commands.append("withdraw_claim")
    if table.claim and table.claim.seat == number and device in table.devices:
        if may_confirm(table, device, number, connected):
            commands.append("confirm_claim")
        commands.append("refuse_claim")
    return commands


def command(
    table: Table, device: str | None, name: str, seat: int | None, bot: str | None, presence: Presence
) -> Entry:
    """One of `COMMANDS`, from a device that is at the table."""
    number = whole_number("seat", seat, 0, len(table.seats) - 1)
    if name in ("confirm_claim", "refuse_claim"):
        return _answer_claim(table, device, name, number, presence)
    if name == "retry_bot":
        if name not in available(table, device, number, presence.connected):
            raise not_available(name)
        return Entry("retry_bot", {})
    if name == "leave_to_bot":
        if table.seats[number].device != device:
            raise not_your_seat()
    elif device != table.host:
        _check_away(_others(table, device, table.seats[number]), presence)
    if name == "free_seat" and table.setup.scripted:
        raise setups.scripted_table()
    if name not in available(table, device, number, presence.connected):
        raise not_available(name)
    if name == "free_seat":
        return seat_entry(number, Seat("open"))
    return seat_entry(number, Seat("bot", bot=one_of("bot", bot, bots.names(table.game.name))))


def join(table: Table, guest: Seat, wanted: int | None) -> Entry:
    free = [number for number, seat in enumerate(table.seats) if seat.kind == "open"]
    if not free or table.setup.gathering:
        raise ConflictError("table_full", N_("every seat is taken"))
    number = free[0] if wanted is None else whole_number("seat", wanted, 0, len(table.seats) - 1)
    if number not in free:
        raise ConflictError("seat_taken", N_("that seat is taken"))
    former = table.former[number]
    if former and (former.device, former.player) == (guest.device, guest.player):
        guest = replace(guest, first_device=former.first_device)
    used = {other.animal for other in table.seats}
    return seat_entry(number, replace(guest, animal="") if guest.animal in used else guest)


def claim(table: Table, device: str, seat: int) -> Entry | None:
    """Ask for a seat back. One claim waits at a time, so the log grows no faster than players answer."""
    number = whole_number("seat", seat, 0, len(table.seats) - 1)
    if table.seats[number].device == device or table.claim == (number, device):
        return None
    if "claim" not in available(table, device, number, ()):
        raise not_available("claim")
    if device == table.host:
        return _hand_back(table, number, device)
    if table.claim:
        raise ConflictError("claim_waiting", N_("someone has already asked for a seat, and must be answered"))
    if table.failed_claims >= MOST_FAILED_CLAIMS:
        raise ConflictError(
            "too_many_claims", N_("seats here have been asked for too often; ask the players to free yours")
        )
    return Entry("claim", {"seat": number, "device": device})


def withdraw_claim(table: Table, device: str | None) -> Entry:
    if table.claim is None or table.claim.device != device:
        raise _claim_lapsed()
    return Entry("withdraw_claim", {})


def restart(table: Table, device: str, seat: int, player: str) -> Setup:
    """A new table for someone who cannot get back to this seat. It shows them nothing that is secret here.

    They get every seat that the lost device played. Bots stay, and everyone else has to be invited again.
    """
    number = whole_number("seat", seat, 0, len(table.seats) - 1)
    own = _person(table, number)
    if own is None or "restart" not in available(table, device, number, ()):
        raise not_available("restart")
    seats = [each if each.kind == "bot" else Seat("open") for each in table.seats]
    for place in {number, *(table.seats_of(own.device) if own.device else ())}:
        was = own if place == number else table.seats[place]
        seats[place] = Seat(
            "person", was.name, was.animal, was.help, device=device, player=player if place == number else ""
        )
    return setups.restart(table, tuple(seats), device)


def may_confirm(table: Table, device: str | None, number: int, connected: Collection[str]) -> bool:
    """Whether a device at the table could say yes to a claim to this seat."""
    owner = _owner(table, number)
    return device in (table.host, owner) or owner not in connected


def may_see_link(table: Table, device: str | None, number: int) -> bool:
    """Whoever has the link can act in the player's name, so not even the host is shown another's."""
    holder, fixed = (
        table.seats[number].device,
        table.setup.scripted or table.setup.gathering or table.by_message,
    )
    return bool(holder) and device == holder and not fixed


def move(table: Table, number: int, device: str) -> Entry | None:
    """Bring a seat to the device that has shown its private link."""
    holder = table.seats[number].device
    if holder == device:
        return None
    # A host with several seats stays the host until the last of them has moved.
    host = holder == table.host and table.seats_of(holder) == [number]
    return Entry("move", {"seats": [number], "device": device, "host": host})


def _others(table: Table, device: str | None, seat: Seat) -> set[str]:
    """Those who must be away before a guest may change this seat."""
    return {table.host, seat.device} - {"", device or ""}


def _check_away(devices: set[str], presence: Presence) -> None:
    if any(device in presence.connected for device in devices):
        raise NotAllowedError("not_host", N_("only the table's host can change who sits where"))
    seconds = math.ceil(AWAY_SECONDS - min(map(presence.silence, devices)))
    if seconds > 0:
        raise NotAllowedError(
            "not_host", N_("they may be back in a moment; try again in {seconds} s"), seconds=seconds
        )


def _owner(table: Table, number: int) -> str:
    """The device that has the seat, or else had it last."""
    former = table.former[number]
    return table.seats[number].device or (former.device if former else "")


def _person(table: Table, number: int) -> Seat | None:
    """The person who has the seat, or else had it last."""
    return next((s for s in (table.seats[number], table.former[number]) if s and s.kind == "person"), None)


def _can_be_claimed(table: Table, number: int) -> bool:
    """It is or was a person's, and some other device is there to say so."""
    owner = _owner(table, number)
    if table.setup.scripted or table.seats[number].kind == "open" or not owner:
        return False
    return bool(table.devices - {owner})


def _host_may_return(table: Table, device: str | None, number: int) -> bool:
    return device == table.host == _owner(table, number) and table.seats[number].kind == "bot"


def _answer_claim(table: Table, device: str | None, name: str, number: int, presence: Presence) -> Entry:
    if table.claim is None or table.claim.seat != number:
        raise _claim_lapsed()
    if name == "refuse_claim":
        return Entry("refuse_claim", {})
    if name not in available(table, device, number, presence.connected):
        raise NotAllowedError("seat_in_use", N_("that player is still here, on another device"))
    return _hand_back(table, number, table.claim.device)


def _claim_lapsed() -> ConflictError:
    return ConflictError("claim_lapsed", N_("nobody is asking for that seat any more"))


def _hand_back(table: Table, number: int, device: str) -> Entry:
    """A device that was lost took all of its seats with it, and they all come back."""
    holder, former = table.seats[number].device, table.former[number]
    if holder:
        return Entry(
            "hand_back", {"seats": table.seats_of(holder), "device": device, "host": holder == table.host}
        )
    assert former is not None
    host = former.device == table.host and not table.seats_of(table.host)
    return Entry("seat", {"number": number, "seat": asdict(former.on(device)), "host": host})


def seat_entry(number: int, seat: Seat) -> Entry:
    return Entry("seat", {"number": number, "seat": asdict(seat)})
