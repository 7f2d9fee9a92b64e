"""Writing a game into the kernels' records. It needs no NumPy, which a browser lacks."""

from collections.abc import Iterable, Sequence

from frogpond.core.jit import Record
from frogpond.frogiz.cards import COPIES, FROG, Card
from frogpond.frogiz.options import Options
from frogpond.frogiz.view import View

BOTS = ("random", "sleepy", "greedy", "counter")
CODES = {card: code for code, card in enumerate(COPIES)}


def write_rules(game: Record, options: Options, bots: Sequence[str], long: bool = False) -> None:
    """`game` is a GAME, and `bots` names each seat's."""
    players = game["players"] = options.players
    game["first"], game["last_chance"], game["long"] = options.first, options.last_chance, long
    game["row"][:players], game["goal"][:players] = options.row, options.goal
    game["step"] = 1 if options.climb_to else -1
    game["bots"][:players] = [BOTS.index(name) for name in bots]
    game["cards"] = _write_cards(game["deck"], options.deck)


def write_table(game: Record, view: View) -> None:
    """The cards as they lie in a round that is going on."""
    tableau = view.tableau
    game["unseen_count"] = _write_cards(game["unseen"], view.unseen().elements())
    game["garbage_count"] = _write_cards(game["garbage"], tableau.garbage)
    _write_cards(game["new_pile"], tableau.reshuffled)
    game["draw_count"], game["reshuffled"] = tableau.draw_pile, tableau.reshuffles > 0
    for seat, row in enumerate(tableau.rows):
        for name, shown in ("face_down", None), ("frogs", FROG):
            game[name][seat] = sum(1 << slot for slot, card in enumerate(row) if card == shown)


def _write_cards(array: Record, cards: Iterable[Card]) -> int:
    codes = [CODES[card] for card in cards]
    array[: len(codes)] = codes
    return len(codes)
