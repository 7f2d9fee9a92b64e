"""Between the plain rules' objects and the kernel's integers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from frogpond.frogiz.cards import COPIES, DECK
from frogpond.frogiz.kernels import games
from frogpond.frogiz.options import Options

BOTS = {"random": games.RANDOM, "sleepy": games.SLEEPY, "greedy": games.GREEDY, "counter": games.COUNTER}
_DECK = [list(COPIES).index(card) for card in DECK]


def new_game(options: Options, bots: Sequence[str], long: bool = False) -> Any:
    """A record of `games.GAME`. `bots` names each seat's."""
    game = np.zeros(1, games.GAME).view(np.recarray)[0]
    players = game["players"] = options.players
    game["first"], game["last_chance"], game["long"] = options.first, options.last_chance, long
    game["row"][:players], game["goal"][:players] = options.row, options.goal
    game["step"] = 1 if options.climb_to else -1
    game["bots"][:players] = [BOTS[name] for name in bots]
    game["deck"] = _DECK
    return game


def play(game: Any, seeds: NDArray[np.uint64]) -> NDArray[np.void]:
    """Play `game` once for each seed. Returns a record of `games.RESULT` for each."""
    results = np.zeros(len(seeds), games.RESULT)
    games.play_games(game, np.ascontiguousarray(seeds), results)
    return results
