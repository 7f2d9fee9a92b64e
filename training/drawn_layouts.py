"""Home squares at random, in the shapes that people might draw."""

import math
import random
from collections.abc import Callable, Iterable
from functools import partial

from frogpond.pifrog import layouts
from frogpond.pifrog.board import FILES, RANKS, SQUARES, Square
from frogpond.pifrog.engine.orientation import turned


def _image(turns: int, mirrored: bool, square: Square) -> Square:
    return turned(FILES[-1 - FILES.index(square[0])] + square[1] if mirrored else square, turns)


# The eight ways to lay the board down. The first leaves it as it is.
SYMMETRIES: list[Callable[[Square], Square]] = [
    partial(_image, turns, mirrored) for mirrored in (False, True) for turns in range(4)
]


def draw(rng: random.Random) -> str:
    (shape,) = rng.choices((_facing, _scattered, _twins, _surrounded), (35, 15, 30, 20))
    return shape(rng)


def spell(puddles: Iterable[Square], waterlilies: Iterable[Square]) -> str:
    return layouts.checked(f"{','.join(puddles)}/{','.join(waterlilies)}")


def _size(rng: random.Random) -> int:
    return 7 if rng.random() < 0.6 else rng.randint(layouts.FEWEST_SQUARES, layouts.MOST_SQUARES)


def _near_the_south(rng: random.Random) -> set[Square]:
    """Squares of the first three ranks: around some point of the edge, and often alike on left and right."""
    middle, spread, mirrored = rng.choice((3, 3, 3, 0, 6)), rng.choice((0, 0.3, 1)), rng.random() < 0.5
    order = sorted(
        ((file, rank) for file in range(7) for rank in range(3)),
        key=lambda at: at[1] + spread * abs(at[0] - middle) + rng.uniform(0, 2),
    )
    size, squares = _size(rng), list[Square]()
    for file, rank in order:
        squares += [FILES[each] + RANKS[rank] for each in (file, 6 - file)[: 1 + mirrored]]
    return set(list(dict.fromkeys(squares))[:size])


def _facing(rng: random.Random) -> str:
    puddles = _near_the_south(rng)
    files = rng.choice((FILES, FILES[::-1]))
    southern = puddles if rng.random() < 0.8 else _near_the_south(rng)
    waterlilies = [files[FILES.index(at[0])] + RANKS[-int(at[1])] for at in southern]
    return spell(puddles, waterlilies)


def _scattered(rng: random.Random) -> str:
    """Two homes anywhere: more or less apart along some direction, or all mixed up."""
    east, north, blur = rng.uniform(-1, 1), rng.uniform(-1, 1), rng.choice((0.5, 2, 5, 30))
    order = sorted(
        SQUARES, key=lambda at: east * FILES.index(at[0]) + north * int(at[1]) + rng.uniform(0, blur)
    )
    return spell(order[: _size(rng)], order[-_size(rng) :])


def _apart(one: Square, other: Square) -> float:
    return math.dist(list(one.encode()), list(other.encode()))


def _twins(rng: random.Random) -> str:
    """The puddles lie around a few squares, most often on the edge. The waterlilies are their image."""
    image = rng.choice(SYMMETRIES[1:])
    edge = [square for square in SQUARES if square[0] in "ag" or square[1] in "17"]
    centres = [rng.choice(edge if rng.random() < 0.8 else SQUARES) for _ in range(rng.randint(1, 4))]
    blur, size = rng.choice((0.5, 1, 3)), _size(rng)
    order = sorted(SQUARES, key=lambda at: min(_apart(at, each) for each in centres) + rng.uniform(0, blur))
    puddles, waterlilies = list[Square](), list[Square]()
    for square in order:
        if len(puddles) < size and len({square, image(square)} - {*puddles, *waterlilies}) == 2:
            puddles.append(square)
            waterlilies.append(image(square))
    return spell(puddles, waterlilies)


def _surrounded(rng: random.Random) -> str:
    """Either side holds the middle, and the other is spread along the edges."""
    blur = rng.choice((0.5, 1.5, 2.5))
    order = sorted(SQUARES, key=lambda at: _apart(at, "d4") + rng.uniform(0, blur))
    homes = [order[: _size(rng)], rng.sample(order[-24:], _size(rng))]
    return spell(*rng.sample(homes, 2))
