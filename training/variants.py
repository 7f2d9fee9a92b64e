"""Variants drawn at random, for self-play and for matches."""

import functools
import random

from frogpond.core.state import Json
from frogpond.pifrog import layouts
from frogpond.pifrog.board import MOST_PIECES
from frogpond.pifrog.engine.constants import NAMED
from frogpond.pifrog.engine.orientation import network_for
from training import drawn_layouts

# No game of self-play has these home squares, so matches on them show how well the network generalises.
HELD_OUT: dict[str, Json] = {
    "sideways": {"layout": "a2,a3,a4,a5,a6,b3,b5/g2,g3,g4,g5,g6,f3,f5", "home_to_win": [4, 3]},
    "corners": {"layout": "a1,b1,c1,d1,a2,b2,a4/g7,f7,e7,d7,g6,f6,g4", "home_to_win": [4, 3]},
    "wings": {"layout": "a1,a2,a3,d1,g1,g2,g3/a7,a6,a5,d7,g7,g6,g5", "captures_to_win": [5, 4]},
    "small": {
        "layout": "b1,d1,f1,c3,e3/b7,d7,f7,c6,e6",
        "pieces": 5,
        "captures_to_win": [4, 3],
        "home_to_win": [3, 2],
    },
    "besieged": {"layout": "a1,d1,g1,a4,g4,a7,g7/c4,d4,e4,c5,d5,e5,d6", "captures_to_win": 4},
    "flanks": {"layout": "g1,g2,g3,g4,g5,g6,g7/a1,a3,a5,a7,b2,b4,b6", "home_to_win": [4, 3]},
    "crossed": {"layout": "a1,b1,a2,g7,f7,g6/a7,b7,a6,g1,f1,g2", "pieces": 6, "captures_to_win": 4},
    "keep": {"layout": "c3,d3,e3,d4,c5,d5,e5/a1,a4,a7,d7,g7,g4,g1", "captures_to_win": [5, 3]},
    "wedges": {
        "layout": "b1,c1,d1,e1,f1,d2,d3/b7,c7,d7,e7,f7,d6,d5",
        "captures_to_win": [4, 3],
        "home_to_win": [3, 2],
    },
    "outposts": {"layout": "a1,c1,e1,g1,d2,b5,f5/a7,c7,e7,g7,d6,b3,f3", "captures_to_win": 4},
}
RULEBOOK_SHARE = 0.55  # Of the games on named layouts, those with the rulebook's squares, pieces and targets.


def draw(rng: random.Random, family: str) -> Json:
    """Options that go together, on a layout that the network named `family` plays."""
    options: Json = {"first": rng.choice(("pigs", "frogs"))}
    if rng.random() < 0.3:
        options |= {"crush_needs_gap": rng.random() < 0.5, "max_jumps": rng.choice((2, 3))}
    if family == NAMED and rng.random() < RULEBOOK_SHARE:
        return options
    layout = rng.choice(list(layouts.NAMED)) if family == NAMED else drawn_layouts.draw(rng)
    if network_for(layout) != family or _is_held_out(layout):
        return draw(rng, family)
    room = [min(len(home), MOST_PIECES) for home in layouts.homes(layout)]
    pieces = [
        rng.randint(3, most) if rng.random() < 0.1 else max(3, most - (rng.random() < 0.15)) for most in room
    ]

    def target(usually: int, most: int) -> int:
        near = usually + rng.choice((-1, 0, 0, 0, 1))
        return rng.randint(1, most) if rng.random() < 0.08 else max(1, min(near, most))

    # Pigs is the stronger side, so it more often has the longer race.
    lean = rng.choice(((0, 0), (0, 0), (1, 0), (0, -1)))
    return options | {
        "layout": layout,
        "pieces": pieces,
        "captures_to_win": [target(max(2, pieces[1 - side] - 2), pieces[1 - side]) for side in range(2)],
        "home_to_win": [target(3 + lean[side], min(pieces[side], room[1 - side])) for side in range(2)],
    }


def _is_held_out(layout: str) -> bool:
    """The engine turns the board and the learner mirrors it, so every such image counts."""
    return layouts.homes(layout) in _held_out_homes()


@functools.cache
def _held_out_homes() -> set[layouts.Homes]:
    return {
        layouts.homes(drawn_layouts.spell(*(map(symmetry, home) for home in layouts.homes(held["layout"]))))
        for held in HELD_OUT.values()
        for symmetry in drawn_layouts.SYMMETRIES
    }
