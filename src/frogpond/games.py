"""The list of games."""

from frogpond.core.coach import Coach
from frogpond.core.game import Game
from frogpond.core.options import one_of
from frogpond.frogiz.game import Frogiz
from frogpond.pifrog.game import PiFroG

GAMES: dict[str, Game] = {game.name: game for game in (Frogiz(), PiFroG())}


def find(name: object) -> Game:
    return GAMES[one_of("game", name, GAMES)]


def coached() -> tuple[Game, Coach]:
    """The game that the analysis board, the puzzles and typed games are about."""
    return next((game, game.coach) for game in GAMES.values() if game.coach)
