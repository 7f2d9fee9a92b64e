"""How the engine looks at a layout: with which network, and which way up.

The rules are the same whichever way the board lies. So the engine turns it until Pigs heads north, and what
a network learns of one layout holds for all four of its turns.
"""

from statistics import fmean

from frogpond.pifrog import layouts
from frogpond.pifrog.board import FILES, RANKS, Square
from frogpond.pifrog.engine.constants import DRAWN, NAMED


def network_for(layout: str) -> str:
    return NAMED if layout in layouts.NAMED else DRAWN


def turned(square: Square, turns: int) -> Square:
    """Where a square lies once the board has made this many clockwise quarter turns."""
    for _ in range(turns):
        square = FILES[RANKS.index(square[1])] + RANKS[-1 - FILES.index(square[0])]
    return square


def quarter_turns(layout: str) -> int:
    """The fewest that put the waterlilies farthest north of the puddles."""

    def lead(turns: int) -> float:
        puddles, waterlilies = _ranks(layout, turns)
        return fmean(waterlilies) - fmean(puddles)

    return max(range(4), key=lead)


def layout_kind(layout: str, turns: int) -> int:
    """A named layout's number. A drawn one is 0 if all puddles lie south of all waterlilies, and else 1."""
    if layout in layouts.NAMED:
        return list(layouts.NAMED).index(layout)
    puddles, waterlilies = _ranks(layout, turns)
    return int(max(puddles) >= min(waterlilies))


def _ranks(layout: str, turns: int) -> list[list[int]]:
    return [[int(turned(square, turns)[1]) for square in home] for home in layouts.homes(layout)]
