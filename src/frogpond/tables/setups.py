"""The set-up of a new table: one that a host asks for, a rematch, or a follow-up game."""

from collections.abc import Sequence
from dataclasses import replace

from frogpond import bots, games, records
from frogpond.core.errors import N_, OptionError
from frogpond.core.options import one_of, whole_number
from frogpond.core.state import AnyState, Json
from frogpond.tables.clock import TimeControl, check_control
from frogpond.tables.table import HeadStart, Seat, Setup, Table


def first(
    game_name: str,
    options: Json,
    seats: Sequence[Seat],
    host: str,
    *,
    match: bool,
    hints: bool,
    clock: TimeControl | None = None,
) -> Setup:
    game = games.find(game_name)
    for seat in seats:
        if seat.kind == "bot":
            one_of("bot", seat.bot, bots.names(game.name))
    scripted = any(options.get(name) is not None for name in game.secret_options)
    if scripted and any(seat.kind == "open" for seat in seats):
        raise scripted_table()
    # Every option is stored, so that a later change of defaults cannot change a stored game.
    full = game.describe_start(game.new_game(options, len(seats)))
    seated = tuple(replace(seat, device=host) if seat.kind == "person" else seat for seat in seats)
    return Setup(
        game.name, full, seated, host, match, hints, scripted, clock=clock and check_control(game, clock)
    )


def by_message(game_name: str, options: Json, seats: Sequence[Seat], host: str) -> Setup:
    """Each link holds the whole game, so it must be one of two players with nothing hidden."""
    if games.find(game_name).keeps_secrets or len(seats) != 2:
        raise OptionError("needs_server", N_("playing by link needs a Frogpond server"))
    return first(game_name, options, seats, host, match=False, hints=False)


def with_head_start(setup: Setup, seat: int, steps: int) -> Setup:
    game = games.find(setup.game)
    if not game.head_starts:
        raise OptionError("no_head_start", N_("{game} does not take a head_start"), game=game.title)
    whole_number("head_start.seat", seat, 0, len(setup.seats) - 1)
    whole_number("head_start.steps", steps, 1, len(game.head_starts))
    level = game.new_game(setup.options)
    changes, every = game.head_start(level, seat, steps), game.describe_start(level)
    return replace(
        setup,
        options=game.describe_start(game.new_game(setup.options | changes)),
        head_start=HeadStart(seat, steps, {name: every[name] for name in changes}),
    )


def from_state(state: AnyState, host: str) -> Setup:
    """A table that starts where a saved game stands, with every seat on the host's device."""
    options = games.find(state.game).describe_start(state)
    setup = first(state.game, options, [Seat("person")] * state.players, host, match=False, hints=False)
    if state.outcome is None and len(state.actions) >= records.MAX_ACTIONS:
        state = state.abandon()  # No record could hold one more action.
    return replace(setup, record=records.dumps(state))


def follow_up_options(table: Table) -> Json | None:
    outcome = table.state.outcome
    if outcome is None or table.earlier_outcome or not table.setup.match:
        return None
    # A score cannot be handed on. An open seat is no obstacle, since its player may come back.
    replaced = any(
        seat.kind != "open" and seat.occupant != finisher.occupant
        for seat, finisher in zip(table.seats, table.finishers, strict=True)
    )
    if replaced and table.game.score([outcome]) is not None:
        return None
    return table.game.follow_up(table.state)


def follow_up(table: Table) -> Setup:
    options = follow_up_options(table)
    assert options is not None
    occupants = tuple(seat.occupant for seat in table.finishers)
    return replace(
        _next(table, options),
        earlier_options=_public(table),
        earlier_outcome=table.state.outcome,
        earlier_occupants=occupants[::-1] if table.game.swaps_seats else occupants,
    )


def rematch(table: Table) -> Setup:
    return _next(table, table.setup.earlier_options or _public(table))


def restart(table: Table, seats: tuple[Seat, ...], host: str) -> Setup:
    """A table like this one. A game in play goes on from where it stands, unless it has hidden cards."""
    last, state = table.setup, table.state
    goes_on = state.outcome is None and not table.game.keeps_secrets
    return Setup(
        last.game,
        _public(table),
        seats,
        host,
        last.match,
        last.hints,
        earlier_options=last.earlier_options,
        record=records.dumps(state) if goes_on else None,
        head_start=last.head_start,
        clock=last.clock,
    )


def seeded(setup: Setup, seed: int) -> Setup:
    """A table that is made from another gets cards of its own."""
    takes_seed = games.find(setup.game).keeps_secrets
    return replace(setup, options=setup.options | {"seed": str(seed)}) if takes_seed else setup


def scripted_table() -> OptionError:
    return OptionError("scripted_table", N_("a table made with a seed or decks cannot have an open seat"))


def _next(table: Table, options: Json) -> Setup:
    seats = tuple(Seat("open") if seat.kind == "person" and not seat.device else seat for seat in table.seats)
    seats = seats[::-1] if table.game.swaps_seats else seats
    last = table.setup
    setup = Setup(table.game.name, options, seats, table.host, last.match, last.hints, clock=last.clock)
    given = last.head_start
    if given is None:
        return setup
    seat = len(seats) - 1 - given.seat if table.game.swaps_seats else given.seat
    return with_head_start(replace(setup, options=options | given.replaced), seat, given.steps)


def _public(table: Table) -> Json:
    return {
        name: value for name, value in table.setup.options.items() if name not in table.game.secret_options
    }
