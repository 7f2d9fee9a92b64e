"""Uniformly random games, set-up included, in the kernels. Importing this loads Numba."""

import numpy as np

from frogpond.core.jit import Array
from frogpond.pifrog.engine import encoding
from frogpond.pifrog.engine.kernels.memory import allocate
from frogpond.pifrog.engine.kernels.playout import DICE, RESULT, random_games
from frogpond.pifrog.engine.kernels.rules import BOARD, RULES
from frogpond.pifrog.rules import finish_forward
from frogpond.pifrog.state import State


def play(state: State, words: Array, limit: int) -> tuple[Array, Array]:
    """A RESULT for each row of random `words`, and the last game's actions as the kernels write them."""
    start, rules = allocate(BOARD), allocate(RULES)
    encoding.write_rules(state.options, rules)
    encoding.write_board(state.board, start)
    placed = int(start["pieces"].sum())
    if state.in_setup:
        encoding.write_board(finish_forward(state.board, state.options), start)
    unplaced = int(start["pieces"].sum()) ^ placed
    games, dice = np.zeros(len(words), RESULT), allocate(DICE)
    keys, actions = np.empty(limit, np.int64), np.empty(limit, np.int16)
    random_games(start, unplaced, allocate(BOARD), rules, dice, words.view(np.int64), keys, actions, games)
    return games, actions
