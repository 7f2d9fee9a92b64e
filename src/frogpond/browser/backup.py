"""The games in a backup, and restoring them beside those that are here. The pages see to the rest."""

import json
import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from frogpond.browser import backup_checks
from frogpond.browser.store import BrowserStore, Change, copy_id, head_of, origin_of
from frogpond.core.errors import N_, FrogpondError, RecordError
from frogpond.core.state import Json
from frogpond.tables.table import Entry, Setup, Table, rebuild


class _Saved(NamedTuple):
    table: Table
    log: list[Entry]
    updated: float


async def dump(store: BrowserStore) -> str:
    """The backup's `tables`, as ASCII JSON."""
    tables, uptime = [], await _uptime(store)
    for listed in await store.heads():
        head, log = await store.read(listed["id"])
        if head and head["setup"]:
            # Each device counts its own uptime, so a backup's is 0 as it is made.
            setup, log = _shifted(head["setup"], log, -uptime)
            tables.append({"id": head["id"], "updated": head["updated"], "setup": setup, "log": log})
    return json.dumps(tables)


async def restore(store: BrowserStore, text: str, device: str) -> int:
    """Add the games of a file that the page has found to be a backup.

    Returns how many were new here, or further on in the backup. Raises RecordError, having changed nothing,
    if any is damaged.
    """
    try:
        listed = json.loads(text, parse_float=_finite)["tables"]
    except (ValueError, RecursionError) as error:
        raise _damaged(RecordError("backup_json", N_("it is cut short, or not valid JSON"))) from error
    uptime = await _uptime(store)
    tables = [_checked(number, data, device, uptime) for number, data in enumerate(listed, 1)]
    copies: defaultdict[str, set[str]] = defaultdict(set)
    for head in await store.heads():
        copies[origin_of(head["id"])].add(head["id"])
    added = [await _merge(store, saved, copies[origin_of(saved.table.id)]) for saved in tables]
    return sum(added)


async def _merge(store: BrowserStore, saved: _Saved, copies: set[str]) -> bool:
    """Store a table unless one of its `copies` here has all of it. Returns whether it was stored."""
    while change := await _change_for(store, saved, copies):
        copies.add(change["head"]["id"])
        if await store.apply([change]):
            return True
    return False


async def _change_for(store: BrowserStore, saved: _Saved, copies: set[str]) -> Change | None:
    """A copy that stops short of the saved table is continued, and one that went another way is left."""
    table, log, updated = saved
    theirs = _story(table.setup, log)
    table_id, base, shared = table.id, None, 0
    continues = False
    for name in sorted(copies):
        head, stored = await store.read(name)
        if head is None:
            continue
        ours = _story(Setup.from_json(head["setup"]), stored) if head["setup"] else None
        if ours and ours[: len(theirs)] == theirs:
            return None
        if ours and ours == theirs[: len(ours)]:
            table_id, base, shared, continues = name, head["version"], len(stored), True
        elif name == table.id and not continues:
            table_id, base = (copy_id(name), None) if ours else (name, head["version"])
    return Change(base=base, head=head_of(table._replace(id=table_id), updated), entries=log[shared:])


def _story(setup: Setup, log: Sequence[Entry]) -> list[str]:
    """What is the same in every copy of a table. Its uptimes are not."""
    entries = (
        (kind, data | {"clock": data["clock"]["left"]} if "clock" in data else data) for kind, data, _ in log
    )
    return [json.dumps(part, sort_keys=True) for part in (setup.to_json() | {"uptime": None}, *entries)]


async def _uptime(store: BrowserStore) -> float:
    pulse = await store.pulse()
    return pulse.uptime if pulse else 0.0


def _shifted(setup: Json, log: Sequence[Entry], seconds: float) -> tuple[Json, list[Entry]]:
    """A table's set-up and log, with each clock pressed this much later."""

    def shifted(entry: Entry) -> Entry:
        clock = entry.data.get("clock")
        if clock is None or clock["since"] is None:
            return entry
        return entry._replace(data=entry.data | {"clock": clock | {"since": clock["since"] + seconds}})

    if setup.get("uptime") is not None:
        setup = setup | {"uptime": setup["uptime"] + seconds}
    return setup, list(map(shifted, log))


def _finite(text: str) -> float:
    """Python reads 1e999, which no browser can read back."""
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _checked(number: int, data: Json, device: str, uptime: float) -> _Saved:
    damage = _damaged(RecordError("backup_table", N_("game {number} cannot be played back"), number=number))
    try:
        if whole := backup_checks.whole_table(data, device):
            table, log = whole
            if table.clock:
                setup, log = _shifted(table.setup.to_json(), log, uptime)
                table = rebuild(table.id, Setup.from_json(setup), log)
            return _Saved(table, log, float(data["updated"]))
    except (FrogpondError, ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        raise damage from error
    raise damage


def _damaged(reason: RecordError) -> RecordError:
    return RecordError(
        "backup_damaged", N_("the backup is damaged, and nothing was restored: {reason}"), reason=reason
    )
