"""The challenges, in rising order. Devices keep their stars by id, so an id keeps its meaning."""

from typing import Literal

from frogpond.core.errors import N_
from frogpond.pifrog.challenges.challenge import Challenge
from frogpond.pifrog.challenges.task import OPTIONS, Task
from frogpond.pifrog.position import parse

# For Pigs and then for Frogs: the words for one mark, and for several.
_TASKS = {
    "reach": (
        (N_("Bring the pig to the star."), N_("Bring a pig to each star.")),
        (N_("Bring the frog to the star."), N_("Bring a frog to each star.")),
    ),
    "capture": (
        (N_("Crush the frog with the star."), N_("Crush every frog with a star.")),
        (N_("Jump over the pig with the star."), N_("Jump over every pig with a star.")),
    ),
    "protect": ((N_("Protect the friend with the heart."), N_("Protect every friend with a heart.")),) * 2,
}
_TURN = N_("Turn it first.")
_TWICE = N_("A frog can jump twice in a line.")
_BEWARE = N_("Look where the others face!")
_BEHIND = N_("Stand right behind your friend.")
_GUARDED = N_("A piece with a friend right behind it is safe.")


def _challenge(
    position: str, goal: Literal["reach", "capture", "protect"], marks: str, fewest: int, *tips: str
) -> Challenge:
    start, squares = parse(f"{position}/0", OPTIONS), tuple(marks.split(","))
    words = _TASKS[goal][start.side][len(squares) > 1]
    return Challenge(start, Task(goal, squares), fewest, (words, *tips))


CHALLENGES = {
    # Stepping and turning.
    "step": _challenge("d6n//pigs", "reach", "d7", 1),
    "waterlily": _challenge("d4n//pigs", "reach", "d7", 3),
    "turn": _challenge("d5e//pigs", "reach", "d7", 3, _TURN),
    "slant": _challenge("/c3s/frogs", "reach", "e1", 3, _TURN),
    "bend": _challenge("b4n//pigs", "reach", "d7", 4),
    # Crushing.
    "crush": _challenge("d3n/d5e/pigs", "capture", "d5", 2),
    "turn-and-crush": _challenge("d4n/e4n/pigs", "capture", "e4", 2, _TURN),
    "two-crushes": _challenge("c3n/c4w,d5e/pigs", "capture", "c4,d5", 3),
    "from-the-side": _challenge("c3n/c4n,c5n/pigs", "capture", "c4", 4, _GUARDED),
    "round-trip": _challenge("d2n/c4w,d3e,d5n/pigs", "capture", "c4,d3,d5", 5),
    # Jumping.
    "jump": _challenge("d4e/d6s/frogs", "capture", "d4", 2),
    "turn-and-jump": _challenge("c4s/d5s/frogs", "capture", "c4", 2, _TURN),
    "double-jump": _challenge("d3e,d5w/d7s/frogs", "capture", "d3,d5", 2, _TWICE),
    "find-the-double": _challenge("c5w,e3e/b7s/frogs", "capture", "c5,e3", 3, _TWICE),
    "short-cut": _challenge("c4w,c2w/d6s/frogs", "reach", "c1", 4),
    # Keeping out of harm's way.
    "sneak-up": _challenge("d3n/d5s/frogs", "capture", "d3", 4, _BEWARE),
    "guard-first": _challenge("c3n/c5n,d5w/pigs", "capture", "c5,d5", 5, _BEWARE),
    "stop-short": _challenge("c2e,d3e,d5w/d6s/frogs", "capture", "d3,d5", 5, _BEWARE),
    "snout": _challenge("e3w/d4s/frogs", "reach", "d1", 6, _BEWARE),
    "leap": _challenge("d4n/c5e/pigs", "reach", "d7", 6, _BEWARE),
    # Protecting a friend.
    "back-up": _challenge("d3n/d4s,e5w/frogs", "protect", "d4", 1, _BEHIND),
    "block": _challenge("d4n,b1n/d5s/pigs", "protect", "d4", 3, _BEHIND),
    "slanting-guard": _challenge("c3ne/d4s,e7w/frogs", "protect", "d4", 3, _BEHIND),
    "two-friends": _challenge("c4n,e4n,d1n/b5se,f5sw/pigs", "protect", "c4,e4", 2),
    "rescue": _challenge("d2n/d3s,a2s/frogs", "protect", "d3", 4),
    # All of it together.
    "two-home": _challenge("c5n,e5n//pigs", "reach", "c7,d7", 5),
    "zigzag": _challenge("c5w,c3w,e3s/d6s/frogs", "capture", "c5,c3,e3", 6),
    "escort": _challenge("c3e/d4s,e4s/frogs", "reach", "d1,e1", 6),
    "true-frog": _challenge("b5w,b3w,c2s,e2s/c7s/frogs", "capture", "b5,b3,c2,e2", 6),
    "two-hunters": _challenge("c2n,f3n/c4n,c5n,e4w/pigs", "capture", "c4,c5,e4", 7),
}
