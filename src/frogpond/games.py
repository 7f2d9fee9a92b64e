"""The list of games."""

from collections.abc import Mapping

from frogpond.core.game import Game
from frogpond.core.options import one_of
from frogpond.frogiz.game import Frogiz
from frogpond.pifrog.game import PiFroG

GAMES: Mapping[str, Game] = {"frogiz": Frogiz(), "pifrog": PiFroG()}


def find(name: object) -> Game:
    return GAMES[one_of("game", name, GAMES)]
