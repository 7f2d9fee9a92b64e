"""Random variants of both games."""

from frogpond import OptionError, frogiz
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


def random_deck(chance):
    """Frogiz's options with a deck that can be played. Most are small, so that they run out."""
    most = chance.choice([3, 4, 20])
    while True:
        copies = {card: chance.randint(0, most) for card in dict.fromkeys(frogiz.DECK)}
        players = chance.randint(2, 4)
        row = max(1, min(8, (sum(copies.values()) - chance.randint(2, 6)) // players))
        options = {"copies": copies, "players": players, "row": row}
        try:
            frogiz.new_game(**options)
        except OptionError:
            continue
        return options
