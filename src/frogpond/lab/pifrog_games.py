"""Uniformly random PiFroG, set-up included, in the engine's kernels."""

from typing import cast

import numpy as np

from frogpond import pifrog, records
from frogpond.lab.plan import Plan
from frogpond.lab.tally import GAME, REASONS, Games
from frogpond.pifrog.board import FORWARD, FROGS, HOMES, SIDES
from frogpond.pifrog.engine import encoding
from frogpond.pifrog.engine.kernels import playout
from frogpond.pifrog.engine.kernels.jit import Array, allocate, inlined, kernel
from frogpond.pifrog.engine.kernels.machine import count_bits, lowest_bit
from frogpond.pifrog.engine.kernels.playout import BY_CAPTURES, BY_HOME, DICE, UNFINISHED, Dice, random_game
from frogpond.pifrog.engine.kernels.rules import BOARD, ROTATE, RULES, Board, Rules, copy_board, make_action
from frogpond.pifrog.engine.kernels.rules import play as play_action
from frogpond.pifrog.position import Position

_ENDINGS = np.array([REASONS.index(reason) for reason in playout.REASONS])


def play(plan: Plan, numbers: range) -> Games:
    return trace(plan, numbers)[0]


def trace(plan: Plan, numbers: range) -> tuple[Games, Array]:
    """The games, and the last one's actions as the engine writes them."""
    view = cast(pifrog.State, plan.start()).view()
    start, rules = allocate(BOARD), allocate(RULES)
    encoding.write_rules(view.options, rules)
    encoding.write_board(view._position, start)
    placed = int(start["pieces"].sum())
    if view.quiet is None:
        homes, sides = HOMES[view.options.layout], (view.pigs, view.frogs)
        pigs, frogs = (dict.fromkeys(homes[side], FORWARD[side]) | sides[side] for side in range(2))
        encoding.write_board(Position((pigs, frogs), SIDES.index(view.options.first), 0), start)
    unplaced = int(start["pieces"].sum()) ^ placed
    games = np.zeros(len(numbers), GAME)
    keys, actions = np.empty(records.MAX_ACTIONS, np.int64), np.empty(records.MAX_ACTIONS, np.int16)
    words = plan.randomness(numbers).view(np.int64)
    _play_games(start, unplaced, allocate(BOARD), rules, allocate(DICE), words, keys, actions, games)
    return games, actions


@inlined
def _set_up(board: Board, unplaced: int, bits: int, actions: Array) -> None:
    """Give each piece on `unplaced` a random facing, which is all that placing them at random comes to."""
    first, count = board.side, 0
    for side in range(2):
        pieces = board.pieces[side] & unplaced
        while pieces:
            actions[count] = action = make_action(ROTATE, lowest_bit(pieces), bits >> 3 * count & 7)
            board.side = side
            play_action(board, action, board)
            pieces &= pieces - 1
            count += 1
    # The key's bit for the side to move may now be upside down. Keys are only compared within the game.
    board.side, board.quiet = first, 0


@kernel
def _play_games(
    start: Board,
    unplaced: int,
    board: Board,
    rules: Rules,
    dice: Dice,
    words: Array,
    keys: Array,
    actions: Array,
    games: Array,
) -> None:
    placements = count_bits(unplaced)
    for number in range(len(games)):
        copy_board(start, board)
        if unplaced:
            _set_up(board, unplaced, words[number, 1], actions)
        dice.state = words[number, 0]
        plies, ending = random_game(board, rules, dice, keys, actions[placements:])
        game = games[number]
        game.actions, game.ending = placements + plies, _ENDINGS[ending]
        if ending in (BY_CAPTURES, BY_HOME):
            game.winners = 1 << (board.side ^ 1)
        elif ending != UNFINISHED and rules.frogs_win_draws:
            game.winners = 1 << FROGS
