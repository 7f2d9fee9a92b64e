"""Between the plain rules' objects and the kernel's integers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from frogpond.frogiz.actions import ACTIONS, Action
from frogpond.frogiz.cards import COPIES, DECK, Card
from frogpond.frogiz.kernels import games
from frogpond.frogiz.options import Options

BOTS = {"random": games.RANDOM, "sleepy": games.SLEEPY, "greedy": games.GREEDY, "counter": games.COUNTER}
_CARDS = tuple(COPIES)
_DECK = [_CARDS.index(card) for card in DECK]


def play_games(
    options: Options, bots: Sequence[str], seeds: NDArray[np.uint64], *, long: bool = False
) -> NDArray[np.void]:
    """One game for each seed, as `games.RESULT` describes it. `bots` names each seat's."""
    return _play(_table(options, bots, long), seeds)


def trace(
    options: Options, bots: Sequence[str], seed: int, *, long: bool = False
) -> tuple[np.void, list[Action | Card]]:
    """One game's result, and its actions, each followed by the cards that it turned over."""
    table = _table(options, bots, long)
    result = _play(table, np.array([seed], np.uint64))[0]
    codes = table["log"][: table["logged"]].tolist()
    return result, [ACTIONS[code] if code < games.SEEN else _CARDS[code - games.SEEN] for code in codes]


def _table(options: Options, bots: Sequence[str], long: bool) -> Any:
    table = np.zeros(1, games.TABLE).view(np.recarray)[0]
    players = table["players"] = options.players
    table["first"], table["last_chance"], table["long"] = options.first, options.last_chance, long
    table["row"][:players], table["goal"][:players] = options.row, options.goal
    table["step"] = 1 if options.climb_to else -1
    table["bots"][:players] = [BOTS[name] for name in bots]
    table["deck"] = _DECK
    return table


def _play(table: Any, seeds: NDArray[np.uint64]) -> NDArray[np.void]:
    results = np.zeros(len(seeds), games.RESULT)
    games.play_games(table, np.ascontiguousarray(seeds), results)
    return results
