"""What the passing of time, and each entry, does to a timed table."""

from frogpond.tables.clock import Clocks
from frogpond.tables.requests import Change
from frogpond.tables.table import Entry, Table

# The server cannot tell network time from thought, so it takes a client's word only up to a quota.
LAG_QUOTA_GAIN, MOST_LAG_QUOTA = 0.6, 2.0
# A bot plans for this many more actions, and spends most of each increment.
_ACTIONS_AHEAD, _SHARE_OF_INCREMENT = 30, 0.8
# A long clock must not make a bot slower than it is without one.
_MOST_BOT_SECONDS = 1.0
_MILLISECOND, _DIGITS = 0.001, 3


def remaining(table: Table, now: float) -> list[float]:
    """Each seat's seconds."""
    assert table.clock
    left, seat = list(table.clock.left), table.timed_person
    if seat is not None:
        left[seat] = round(max(0.0, left[seat] - _charged(table, now)), _DIGITS)
    return left


def free_time(table: Table, now: float) -> float | None:
    """The seconds until the clock of the person to move starts, while it has yet to."""
    if table.deadline is None:
        return None
    return round(max(0.0, table.free_time - _passed(table, now)), _DIGITS) or None


def running(table: Table, now: float) -> int | None:
    """The seat whose clock runs."""
    if table.bot_to_move:
        return None if table.in_opening else table.timed_seat
    return None if table.deadline is None or free_time(table, now) else table.timed_seat


def flag(table: Table, now: float) -> Change | None:
    """The end of the game, if the player to move is out of time, and no action on its way could help."""
    return _flag(table) if table.deadline is not None and now >= table.deadline else None


def in_time(table: Table, change: Change, now: float) -> Change:
    """The change, or a flag in place of an action that is too late even with its network time given back."""
    if table.clock is None or table.deadline is None or change.entry.kind != "action":
        return change
    assert table.timed_seat is not None
    cost = _charged(table, now) - _lag(table, change, now)
    return _flag(table) if cost > 0 and cost >= table.clock.left[table.timed_seat] else change


def bot_budget(table: Table) -> float | None:
    """The seconds that the bot to move may search for, or None while its clock stands."""
    seat, control = table.timed_seat, table.setup.clock
    if seat is None or control is None or table.clock is None or table.in_opening:
        return None
    left = table.clock.left[seat]
    share = left / _ACTIONS_AHEAD + control.increment * _SHARE_OF_INCREMENT
    return max(_MILLISECOND, min(share, left / 2, _MOST_BOT_SECONDS))


def pressed(before: Table, change: Change, after: Table, now: float) -> tuple[Entry, Table]:
    """The change's entry and the table after it, with the clocks as it leaves them."""
    assert before.clock
    entry, person = change.entry, before.timed_person
    counting = person if before.deadline is not None else None
    if entry.kind not in ("action", "undo") and counting == after.timed_person:
        return entry, after
    clocks = before.clock._replace(left=tuple(remaining(before, now)))
    if person is not None and before.free_time:
        clocks = clocks._replace(free=_with(clocks.free, person, before.free_time - _passed(before, now)))
    if entry.kind == "undo":
        clocks = clocks._replace(left=before.clock.left_before(after.actions))
    elif entry.kind == "action" and before.timed_seat is not None:
        clocks = _after_action(before, change, after, now, clocks)
    clocks = clocks._replace(since=None if after.timed_person is None else round(now, _DIGITS))
    entry = entry._replace(data=entry.data | {"clock": clocks.logged(before.clock)})
    return entry, after.with_clocks_of(entry)


def _after_action(before: Table, change: Change, after: Table, now: float, clocks: Clocks) -> Clocks:
    """A bot pays only for the seconds that it searched, since a compiler or a queue is the server's delay.

    A stalled machine can stretch a search too, so it never pays more than half of what it has.
    """
    seat = before.timed_seat
    assert before.clock and before.setup.clock and seat is not None
    left, lag = before.clock.left[seat], _lag(before, change, now)
    if not before.bot_to_move:
        left -= _charged(before, now) - lag
    elif not before.in_opening:
        left -= min(max(0.0, change.searched), left / 2)
    if not (before.in_opening or after.state.outcome):
        left += before.setup.clock.increment
    if change.time_left is not None:
        quota = min(MOST_LAG_QUOTA, clocks.lag_quota[seat] - lag + LAG_QUOTA_GAIN)
        clocks = clocks._replace(lag_quota=_with(clocks.lag_quota, seat, quota))
    return clocks._replace(left=_with(clocks.left, seat, left))


def _passed(table: Table, now: float) -> float:
    # After a kill, the uptime goes on from its last stored reading, which may be just before `since`.
    return 0.0 if table.clock is None or table.clock.since is None else max(0.0, now - table.clock.since)


def _charged(table: Table, now: float) -> float:
    """What has run off the clock of the person to move since it was last pressed."""
    return max(0.0, _passed(table, now) - table.free_time)


def _lag(table: Table, change: Change, now: float) -> float:
    """The network time that an action gets back: how far the mover's own clock was behind the service's."""
    seat = table.timed_person
    if table.clock is None or seat is None or change.time_left is None:
        return 0.0
    charged = _charged(table, now)
    behind = change.time_left - (table.clock.left[seat] - charged)
    return max(0.0, min(behind, charged, table.clock.lag_quota[seat]))


def _flag(table: Table) -> Change:
    return Change(Entry("flag", {"seat": table.state.to_move}))


def _with(seconds: tuple[float, ...], seat: int, new: float) -> tuple[float, ...]:
    return (*seconds[:seat], round(max(0.0, new), _DIGITS), *seconds[seat + 1 :])
