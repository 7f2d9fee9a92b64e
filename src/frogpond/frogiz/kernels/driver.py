"""The lab's way into the kernel."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from frogpond.frogiz import encoding
from frogpond.frogiz.kernels import games
from frogpond.frogiz.options import Options


def new_game(options: Options, bots: Sequence[str], long: bool = False) -> Any:
    """A record of `games.GAME`. `bots` names each seat's."""
    game = np.zeros(1, games.GAME).view(np.recarray)[0]
    encoding.write_rules(game, options, bots, long)
    return game


def play(game: Any, seeds: NDArray[np.uint64]) -> NDArray[np.void]:
    """Play `game` once for each seed. Returns a record of `games.RESULT` for each."""
    results = np.zeros(len(seeds), games.RESULT)
    games.play_games(game, np.ascontiguousarray(seeds), results)
    return results
