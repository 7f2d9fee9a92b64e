"""A table as one device may see it. The API's schema and the scripts' types follow from these shapes."""

import math
from collections.abc import Collection
from typing import Annotated, TypedDict, cast

from frogpond.core.bots import Cause
from frogpond.core.state import AnyState, Json
from frogpond.tables import requests, seating, timing
from frogpond.tables.table import BY_MESSAGE, Animal, Help, Listed, Listing, Seat, SeatKind, Table


class Ending(TypedDict):
    winners: list[int]
    reason: str


class SeatShown(TypedDict):
    kind: SeatKind
    name: str
    animal: Animal
    help: Help
    bot: str
    stands_in_for: Annotated[str, "The person whose result it is, if an organiser had a bot play for them."]
    yours: bool
    player: Annotated[str, "The id that the seat was taken with. Only the device that holds it is told."]
    lesson: Annotated[str, "The step that a teacher has set, if any. Only that device is told."]
    connected: bool
    by_message: Annotated[bool, "Whether its player's actions come in links, as only on the static site."]


class OfferShown(TypedDict):
    command: str
    seat: int
    accepted: list[int]


class DeclinedShown(TypedDict):
    command: str
    by: int
    version: int


class ClaimShown(TypedDict):
    seat: int
    yours: bool


class ClockShown(TypedDict):
    remaining: Annotated[list[float], "Seconds, by seat, as this was sent. A bot's change only as it acts."]
    running: Annotated[int | None, "The seat whose clock runs."]


class TimeControlShown(TypedDict):
    seconds: int
    increment: int


class FailureShown(TypedDict):
    cause: Cause
    problem: Annotated[str, "The details, in English, to follow the bot's name. Spectators get none."]


class Place(SeatShown):
    """A seat as it is now, even after the game's end."""

    former: Annotated[SeatShown | None, "The person who had it before it was left to nobody or a bot."]
    commands: Annotated[list[str], "What the caller may do about this seat."]
    attended: Annotated[bool, "Whether anyone who could confirm a claim to it is connected."]
    failure: Annotated[FailureShown | None, "Why the host's own bot in this seat cannot play."]


class Turn(TypedDict):
    to_move: int | None
    outcome: Ending | None


class Moment(Turn):
    """The part of a snapshot that a state alone gives."""

    legal_actions: Annotated[list[str], "Empty unless it is the caller's turn."]
    view: Json
    events: Annotated[list[Json], "What the last action did."]


class Summary(Turn):
    """What a list of tables shows of one."""

    id: str
    game: str
    version: int
    actions: Annotated[int, "The number of actions that stand."]
    seats: Annotated[list[SeatShown], "Once the game has ended, those who played it to its end."]
    next: Annotated[str | None, "The table of the rematch or follow-up game."]


class Progress(TypedDict):
    done: int
    goal: int


class ListedSummary(Summary):
    updated: Annotated[float, "When the table last changed, in seconds since 1970."]
    progress: Annotated[list[Progress], "By seat. It may be empty."]


class Times(TypedDict):
    """The part of a snapshot that changes as time passes."""

    clock: ClockShown | None
    free_time: Annotated[float | None, "Seconds until the clock of the seat to move starts, in the opening."]


class Snapshot(Summary, Moment, Times):
    commands: Annotated[list[str], "The commands that the caller may give."]
    offer: OfferShown | None
    declined: Annotated[DeclinedShown | None, "An offer that the caller wanted and another seat turned down."]
    places: list[Place]
    claim: Annotated[ClaimShown | None, "A request for a seat back. Spectators are not shown it."]
    score: Json | None
    rated: Annotated[Json | None, "What a finished game against a bot says of the caller's strength."]
    host: bool
    hints: bool
    bots_ready: bool
    gathering: Annotated[str | None, "The gathering that the table is part of. Only its players are told."]
    in_gathering: Annotated[bool, "Whether there is one. Only its organiser can give a seat back."]
    time_control: TimeControlShown | None


def moment(state: AnyState, seat: int | None) -> Moment:
    view = state.view(seat)
    return {
        "to_move": state.to_move,
        "outcome": cast("Ending | None", state.outcome and state.outcome.to_json()),
        "legal_actions": list(map(str, view.legal_actions())),
        "view": view.to_json(),
        "events": state.events,
    }


def summary(table: Listing, seats: list[SeatShown]) -> Summary:
    return {
        "id": table.id,
        "game": table.game,
        "version": table.version,
        "actions": table.actions,
        "to_move": table.to_move,
        "outcome": cast("Ending | None", table.outcome),
        "seats": seats,
        "next": table.next,
    }


def listed_summary(listed: Listed, device: str | None) -> ListedSummary:
    return {
        **summary(listed.listing, [_seat(seat, device, ()) for seat in listed.listing.seats]),
        "updated": listed.updated,
        "progress": [{"done": done, "goal": goal} for done, goal in _progress(listed.listing)],
    }


def _progress(listing: Listing) -> tuple[tuple[int, int], ...]:
    """None is shown where a loser is at the goal, as after an organiser's decision."""
    finished = {seat for seat, (done, goal) in enumerate(listing.progress) if done >= goal}
    return () if listing.outcome and finished - set(listing.outcome["winners"]) else listing.progress


def same_seats(before: Table, after: Table) -> bool:
    """Whether all that lies between them is one action, which has left every seat shown as it was."""
    acted = after.version - before.version == after.played - before.played == 1
    return acted and not (before.failed or after.state.outcome)


def snapshot(
    table: Table, device: str | None, connected: Collection[str] = (), seated_as: Snapshot | None = None
) -> Snapshot:
    """Its clocks are as they were last pressed. `times_at` gives them for a later time.

    The seats are much of the work, so they can be taken from this device's snapshot with the `same_seats`.
    """
    listing, control = table.listing, table.setup.clock
    if seated_as:
        seats, places = seated_as["seats"], seated_as["places"]
    else:
        seats = [_seat(seat, device, connected) for seat in listing.seats]
        places = [_place(table, number, device, connected) for number in range(len(table.seats))]
    state, setup, offer, mine = table.state, table.setup, table.offer, table.seats_of(device)
    earlier = table.earlier_outcome
    outcomes = [earlier, state.outcome] if earlier else [state.outcome]
    return {
        **summary(listing, seats),
        **moment(state, state.to_move if state.to_move in mine else mine[0] if mine else None),
        "commands": requests.available(table, device),
        "offer": OfferShown(command=offer.command, seat=offer.seat, accepted=[*offer.accepted])
        if offer
        else None,
        "declined": _declined(table, mine),
        "places": places,
        "claim": _claim(table, device),
        "score": table.game.score(outcomes) if setup.match else None,
        "rated": _rated(table, mine) if state.outcome else None,
        "host": device == table.host,
        "hints": requests.allows_hints(table),
        "bots_ready": table.game.is_ready(),
        "gathering": setup.gathering if table.knows(device) else None,
        "in_gathering": setup.gathering is not None,
        **times_at(table, -math.inf),
        "time_control": {"seconds": control.seconds, "increment": control.increment} if control else None,
    }


def times_at(table: Table, uptime: float) -> Times:
    if table.clock is None:
        return {"clock": None, "free_time": None}
    return {
        "clock": {"remaining": timing.remaining(table, uptime), "running": timing.running(table, uptime)},
        "free_time": timing.free_time(table, uptime),
    }


def _rated(table: Table, mine: list[int]) -> Json | None:
    bots = [seat.bot for seat in table.seats if seat.kind == "bot"]
    if len(table.seats) != 2 or len(mine) != 1 or not bots or any(table.former):
        return None
    return table.game.rated(table.state, mine[0], bots[0])


def _declined(table: Table, mine: list[int]) -> DeclinedShown | None:
    if table.declined is None:
        return None
    offer, by, version = table.declined
    wanted = by not in mine and any(seat in offer.accepted for seat in mine)
    return {"command": offer.command, "by": by, "version": version} if wanted else None


def _claim(table: Table, device: str | None) -> ClaimShown | None:
    claim = table.claim
    if claim is None or not (device == claim.device or device in table.devices):
        return None
    return {"seat": claim.seat, "yours": device == claim.device}


def _place(table: Table, number: int, device: str | None, connected: Collection[str]) -> Place:
    former, failure = table.former[number], table.failure_at(number)
    return {
        **_seat(table.seats[number], device, connected),
        "former": _seat(former, device, ()) if former and former.kind == "person" else None,
        "commands": seating.available(table, device, number, connected),
        "attended": any(seating.may_confirm(table, each, number, connected) for each in connected),
        "failure": {"cause": failure.cause, "problem": failure.problem if table.knows(device) else ""}
        if failure
        else None,
    }


def _seat(seat: Seat, device: str | None, connected: Collection[str]) -> SeatShown:
    return {
        "kind": seat.kind,
        "name": seat.name,
        "animal": seat.animal,
        "help": seat.help,
        "bot": seat.bot,
        "stands_in_for": seat.stands_in_for,
        "yours": seat.device == device,
        "player": seat.player if seat.device == device else "",
        "lesson": seat.lesson if seat.device == device else "",
        "connected": seat.kind == "bot" or seat.device in connected,
        "by_message": seat.device == BY_MESSAGE,
    }
