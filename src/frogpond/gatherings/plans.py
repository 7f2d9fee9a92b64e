"""Checking what an organiser asks for, and making each board's table from it."""

from collections.abc import Sequence
from dataclasses import replace

from frogpond import games
from frogpond.core.errors import N_, OptionError
from frogpond.core.game import Game
from frogpond.core.options import Number, one_of, whole_number
from frogpond.core.state import Json
from frogpond.gatherings.gathering import Format, Plan
from frogpond.tables import setups
from frogpond.tables.clock import read_control
from frogpond.tables.table import Seat, Setup


def most_seats(game: Game) -> int:
    counts = (option.kind for option in game.options if option.name == "players")
    return next((kind.high for kind in counts if isinstance(kind, Number)), 2)


def formats(game: Game) -> tuple[Format, ...]:
    """The usual one is first."""
    return ("swiss", "round_robin") if most_seats(game) == 2 else ("mixed",)


def shares_wins(plan: Plan) -> bool:
    setup = table_setup(plan, "", [Seat("person")] * 2)
    return games.find(plan.game).new_game(setup.options, 2).shares_wins


def checked(
    name: str,
    game_name: str,
    options: Json,
    form: str | None,
    table_size: int | None,
    clock: Json | None,
    games_per_round: int = 1,
) -> Plan:
    """Raises OptionError unless every table that the gathering could need can be made."""
    game = games.find(game_name)
    for option in sorted(options.keys() & {"players", *game.secret_options}):
        raise OptionError("gathering_option", N_("a gathering cannot fix {option}"), option=option)
    most = most_seats(game)
    plan = Plan(
        name,
        game.name,
        options,
        one_of("format", form or formats(game)[0], formats(game)),
        whole_number("table_size", most if table_size is None else table_size, 2, most),
        clock,
        whole_number("games_per_round", games_per_round, 1, 2 if most == 2 else 1),
    )
    for count in range(2, most + 1):
        table_setup(plan, "", [Seat("person")] * count)
    return plan


def table_setup(plan: Plan, gathering_id: str, seats: Sequence[Seat]) -> Setup:
    """The gathering is the host, so no player has a host's rights, and no one's leaving deletes it."""
    clock = read_control(games.find(plan.game), plan.clock)
    setup = setups.first(plan.game, plan.options, seats, gathering_id, match=False, hints=False, clock=clock)
    return replace(setup, seats=tuple(seats), gathering=gathering_id)
