"""The claims that follow from the rules alone, checked case by case."""

from itertools import combinations

from frogpond.pifrog import PRESETS, Options, threats
from frogpond.pifrog.board import DIRECTIONS, FORWARD, FROGS, PIGS, RAYS, SQUARES, Square
from frogpond.pifrog.position import Position


def attacks_on(squares: tuple[Square, ...], side: int) -> set[tuple[Square, Square]]:
    """Each square from which one of these pieces can be captured, with that piece.

    One attacker is enough, since a second can only stand in its way. Only an attacker's facing matters.
    """
    own, found = dict.fromkeys(squares, FORWARD[side]), set()
    for square in set(SQUARES) - set(squares):
        for facing in DIRECTIONS:
            pieces = (own, {square: facing}) if side == PIGS else ({square: facing}, own)
            captures = threats.captures(Position(pieces, side, 0), 1 - side, Options())
            found |= {(square, prey[0]) for _, prey in captures}
    return found


def guards_always_hold() -> bool:
    return not any(
        (square, ray[0]) in attacks_on(ray[:2], side)
        for side in (PIGS, FROGS)
        for square in SQUARES
        for ray in RAYS[square].values()
        if len(ray) > 1
    )


def smallest_wall(side: int, preset: str) -> int | None:
    """The fewest pieces that can stand at home so that none can be captured and too few squares are free."""
    options = Options.checked(PRESETS[preset])
    home = options.homes[side]
    sizes = range(len(home) - options.home_to_win[1 - side] + 1, len(home) + 1)
    return next(
        (size for size in sizes for wall in combinations(home, size) if not attacks_on(wall, side)), None
    )


def figures() -> dict[str, int]:
    """Raises AssertionError if a claim that has no figure fails."""
    assert guards_always_hold()
    assert not attacks_on(("a1", "b1", "c1", "d1", "e1"), PIGS)
    assert not attacks_on(("a1",), PIGS)
    assert {smallest_wall(FROGS, "rulebook"), smallest_wall(PIGS, "even"), smallest_wall(FROGS, "even")} == {
        None
    }
    return {
        "ways_in_the_middle": len(attacks_on(("d4",), PIGS)),
        "pig_on_the_edge": len(attacks_on(("a4",), PIGS)),
        "frog_on_the_edge": len(attacks_on(("a4",), FROGS)),
        "wall": smallest_wall(PIGS, "rulebook") or 0,
    }
