"""What the passing of time, and each entry, does to a timed table."""

from frogpond.tables.requests import Change
from frogpond.tables.table import Entry, Table

# A bot plans for this many more actions, and spends most of each increment.
_ACTIONS_AHEAD, _SHARE_OF_INCREMENT = 30, 0.8
# A long clock must not make a bot slower than it is without one.
_MOST_BOT_SECONDS = 1.0
_MILLISECOND, _DIGITS = 0.001, 3


def remaining(table: Table, now: float) -> list[float]:
    """Each seat's seconds."""
    assert table.clock
    left, since, seat = list(table.clock.left), table.clock.since, table.state.to_move
    if since is not None and seat is not None:
        # After a kill, the uptime goes on from its last stored reading, which may be just before `since`.
        left[seat] = round(max(0.0, left[seat] - max(0.0, now - since)), _DIGITS)
    return left


def flag(table: Table, now: float) -> Change | None:
    """The end of the game, if the player to move has run out of time."""
    due = table.deadline is not None and now >= table.deadline
    return Change(Entry("flag", {"seat": table.state.to_move})) if due else None


def bot_budget(table: Table) -> float | None:
    """The seconds that the bot to move may search for, or None while its clock stands."""
    seat, control = table.clock_running, table.setup.clock
    if seat is None or control is None or table.clock is None:
        return None
    left = table.clock.left[seat]
    share = left / _ACTIONS_AHEAD + control.increment * _SHARE_OF_INCREMENT
    return max(_MILLISECOND, min(share, left / 2, _MOST_BOT_SECONDS))


def pressed(before: Table, entry: Entry, after: Table, now: float, searched: float) -> tuple[Entry, Table]:
    """An entry and the table after it, with the clocks as it leaves them.

    A bot pays only for the seconds that it `searched`, since a compiler or a queue is the server's delay.
    A stalled machine can stretch a search too, so it never pays more than half of what it has.
    """
    assert before.clock and before.setup.clock
    left, seat = remaining(before, now), before.clock_running
    if entry.kind == "undo":
        left = list(before.clock.earlier[after.actions])
    elif entry.kind == "action" and seat is not None:
        spent = min(max(0.0, searched), left[seat] / 2)
        gained = 0 if after.state.outcome else before.setup.clock.increment
        left[seat] = round(left[seat] - spent + gained, _DIGITS)
    elif _running_out(before) == _running_out(after):
        return entry, after
    logged = {"left": left, "since": None if _running_out(after) is None else round(now, _DIGITS)}
    entry = entry._replace(data=entry.data | {"clock": logged})
    return entry, after.with_clocks_of(entry)


def _running_out(table: Table) -> int | None:
    """The seat whose time passes by itself."""
    return None if table.bot_to_move else table.clock_running
