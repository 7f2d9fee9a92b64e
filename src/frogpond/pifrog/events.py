"""What a PiFroG action did, for a page to animate."""

from frogpond.core.state import Json
from frogpond.pifrog import rules
from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import PIGS
from frogpond.pifrog.position import Position


def caused_by(before: Position, action: Action) -> list[Json]:
    seat, origin = before.side, action.origin
    if before.quiet is None:
        return [{"type": "place", "seat": seat, "square": origin, "facing": action.facing}]
    if action.kind == "face":
        was = before.pieces[seat][origin]
        return [{"type": "rotate", "seat": seat, "square": origin, "facing": action.facing, "was": was}]
    if action.kind == "step":
        return [{"type": "step", "seat": seat, "from": origin, "to": action.path[0]}]
    hops = zip((origin, *action.path), action.path, rules.captured_by(before, action), strict=False)
    kind = "crush" if seat == PIGS else "jump"
    return [
        {"type": kind, "seat": seat, "from": start, "to": end, "captured": prey} for start, end, prey in hops
    ]
