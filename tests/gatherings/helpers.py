"""Gatherings with no store and no tables, whose results the test makes up."""

from frogpond.gatherings import commands, plans
from frogpond.gatherings.commands import Command
from frogpond.gatherings.gathering import Gathering
from frogpond.server.matching import cheapest_matching
from frogpond.tables.table import Seat


def gathering_of(count, form="swiss", table_size=None, name="id", games=1):
    game = "frogiz" if form == "mixed" else "pifrog"
    gathering = Gathering(name, plans.checked("", game, {}, form, table_size, None, games), ("organiser",))
    for _ in range(count):
        gathering = with_guest(gathering)
    return gathering


def with_guest(gathering, name="Kim", now=0, player=""):
    return commands.join(
        gathering, Seat("person", name, device=f"device {len(gathering.players)}", player=player), now
    )


def after(gathering, name, **details):
    return commands.carry_out(gathering, "organiser", Command(name, **details), cheapest_matching)


def started(gathering):
    return after(gathering, "start_round", round=len(gathering.rounds))


def decided(gathering, chance):
    """The first seat wins more often, as Pigs does."""
    last = len(gathering.rounds) - 1
    for number, board in gathering.open_boards():
        winners = chance.choice([[0], [0], [len(board.players) - 1], []])
        gathering = after(gathering, "set_result", round=last, board=number, winners=winners)
    return gathering
