"""Random variants of PiFroG."""

from frogpond.pifrog.board import SQUARES


def random_variant(chance):
    """Scattered home squares, and any numbers that go with them."""
    sizes = [chance.randint(3, 14) for _ in range(2)]
    squares = chance.sample(SQUARES, sum(sizes))
    pieces = [chance.randint(3, min(7, size)) for size in sizes]
    return {
        "layout": f"{','.join(squares[: sizes[0]])}/{','.join(squares[sizes[0] :])}",
        "pieces": pieces,
        "captures_to_win": [chance.randint(1, pieces[1 - side]) for side in (0, 1)],
        "home_to_win": [chance.randint(1, min(pieces[side], sizes[1 - side])) for side in (0, 1)],
    }
