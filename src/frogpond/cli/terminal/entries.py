"""What a player is asked, and the short ways to answer. The rules check whatever comes of them."""

import re
from typing import Any

from frogpond import frogiz, pifrog
from frogpond.core.errors import IllegalActionError
from frogpond.pifrog.board import DIRECTIONS, FORWARD, PIGS, RAYS

_SQUARE = "([a-g][1-7])"


def question(view: frogiz.View | pifrog.View) -> str:
    if isinstance(view, pifrog.View):
        if view.quiet is not None:
            return "move"
        return (
            f"set up, like {view.legal_actions()[0].origin}={FORWARD[view.seat or PIGS]}, or forward for all"
        )
    actions = view.legal_actions()
    match [action.kind for action in actions]:
        case ["draw", "take"]:
            return f"draw (d), or take the {view.garbage[-1]} (t)"
        case ["place", "discard"]:
            return f"swap the {view.hand} for your frog (p), or discard it (d)"
        case ["place", "place", *_]:
            *slots, last = (str(action.slot) for action in actions)
            return f"put the frog on slot {', '.join(slots)} or {last}"
        case ["place" | "discard" as kind]:
            return f"{kind} the {view.hand} (Enter)"
    return f"{actions[0]} (Enter)"


def actions_meant(view: frogiz.View | pifrog.View, entry: str) -> list[Any]:
    """The actions, or their texts, that an entry stands for. An empty one may stand for none."""
    entry = entry.lower()
    if not entry:
        only = view.legal_actions()
        return list(only) if len(only) == 1 else []
    return _pifrog(view, entry) if isinstance(view, pifrog.View) else [_frogiz(view, entry)]


def _frogiz(view: frogiz.View, entry: str) -> str:
    if slot := re.fullmatch(r"(?:p|place)?[\s:]*([1-8])", entry):
        return f"place:{slot[1]}"
    if entry in ("p", "place"):
        places = [action for action in view.legal_actions() if action.kind == "place"]
        if len(places) > 1:
            raise IllegalActionError("which_slot", "type the number of the slot")
        return str(places[0]) if places else "place:1"  # The rules will say why there is no place.
    # Drawing, discarding and dealing are never open at the same time.
    d_for = "deal" if view.advanced is not None else "discard" if view.hand else "draw"
    return {"d": d_for, "t": "take"}.get(entry, entry)


def _pifrog(view: pifrog.View, entry: str) -> list[Any]:
    if entry == "forward":
        if view.quiet is not None:
            raise IllegalActionError(
                "not_in_setup", "set-up is over; to move one piece ahead, type its square"
            )
        return [action for action in view.legal_actions() if action.facing == FORWARD[view.seat or PIGS]]
    if turn := re.fullmatch(rf"{_SQUARE}\s*({'|'.join(DIRECTIONS)})", entry):
        return [f"{turn[1]}={turn[2]}"]
    if move := re.fullmatch(rf"{_SQUARE}\s*{_SQUARE}?", entry):
        return [_move(view, move[1], move[2])]
    return [entry]


def _move(view: pifrog.View, origin: str, target: str | None) -> Any:
    if view.quiet is None and target is None:
        raise IllegalActionError("which_facing", "give a facing too, like {square}=n", square=origin)
    moves = [action for action in view.legal_actions() if action.path and action.origin == origin]
    moves = [action for action in moves if target in (None, action.path[-1])]
    if len(moves) > 1:
        raise IllegalActionError("which_jump", "choose {jumps}", jumps=" or ".join(map(str, moves)))
    return moves[0] if moves else _attempt(view, origin, target)


def _attempt(view: pifrog.View, origin: str, target: str | None) -> str:
    """The illegal move that the player most likely meant, for the rules to explain."""
    own, other = (view.pigs, view.frogs) if view.seat == PIGS else (view.frogs, view.pigs)
    if origin not in own:
        return f"{origin}-{target or origin}"
    ray = RAYS[origin][own[origin]]
    if target is None and not ray:
        raise IllegalActionError("faces_edge", "the piece on {square} faces the edge", square=origin)
    if not ray or ray[0] not in other:
        return f"{origin}-{target or ray[0]}"
    return f"{origin}x{target or (ray[0] if view.seat == PIGS else ray[:2][-1])}"
