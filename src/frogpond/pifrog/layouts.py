"""Where the home squares are: a named layout, or any squares as `PUDDLES/WATERLILIES`."""

import re
from functools import lru_cache
from typing import TypeAlias

from frogpond.core.errors import N_, OptionError, quoted
from frogpond.pifrog.board import FROGS, SQUARES, Square

Homes: TypeAlias = tuple[tuple[Square, ...], tuple[Square, ...]]  # Puddles, then waterlilies; each sorted.

FEWEST_SQUARES, MOST_SQUARES = 3, 14

# Ruling: the rulebook shows the home squares only in a picture.
NAMED = {
    "row": "a1,b1,c1,d1,e1,f1,g1/a7,b7,c7,d7,e7,f7,g7",
    "staggered": "a1,b2,c1,d2,e1,f2,g1/a7,b6,c7,d6,e7,f6,g7",
}

_LONGEST_TEXT = 400


@lru_cache(maxsize=256)
def homes(layout: str) -> Homes:
    """The squares of a layout that has been through `checked`, or is named."""
    puddles, waterlilies = (tuple(side.split(",")) for side in NAMED.get(layout, layout).split("/"))
    return puddles, waterlilies


def checked(text: str) -> str:
    """The one spelling of a layout that is given by its squares: sorted, or its name if it has one."""
    sides = text.lower().split("/")
    if len(sides) != 2 or len(text) > _LONGEST_TEXT:
        raise OptionError(
            "layout_form",
            N_("{text} is not a layout; write the puddles and the waterlilies, like a1,b1,c1/e7,f7,g7"),
            text=quoted(text),
        )
    taken: set[Square] = set()
    spelt = "/".join(",".join(_squares(side, taken)) for side in sides)
    return next((name for name, squares in NAMED.items() if squares == spelt), spelt)


def _squares(text: str, taken: set[Square]) -> list[Square]:
    squares = re.findall(r"[^\s,;]+", text)
    for square in squares:
        if square not in SQUARES:
            raise OptionError(
                "layout_square", N_("{text} is not a square from a1 to g7"), text=quoted(square)
            )
        if square in taken:
            raise OptionError("layout_shared", N_("the layout has {square} twice"), square=square)
        taken.add(square)
    if not FEWEST_SQUARES <= len(squares) <= MOST_SQUARES:
        raise OptionError(
            "layout_size",
            N_("each side needs {fewest} to {most} home squares, not {count}"),
            fewest=FEWEST_SQUARES,
            most=MOST_SQUARES,
            count=len(squares),
        )
    return sorted(squares)


def filling_order(home: tuple[Square, ...], side: int) -> list[Square]:
    """The order in which `setup="forward"` fills a home: nearest file d, then lower file, then own edge."""
    toward_edge = -1 if side == FROGS else 1
    return sorted(home, key=lambda at: (abs(ord(at[0]) - ord("d")), at[0], toward_edge * int(at[1])))
