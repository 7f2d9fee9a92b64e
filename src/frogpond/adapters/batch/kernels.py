"""A batch's loops. Moves are the engine's; set-up and the encoding are added here.

Tests hold every array equal to what the plain rules and `encodings.pifrog` give.
"""

from pathlib import Path
from typing import TypeAlias

import numpy as np

from frogpond.adapters.encodings import pifrog as encoding
from frogpond.adapters.encodings.pifrog import (
    AHEAD,
    FROGS_TO_MOVE,
    OBSERVER_IS_FROGS,
    PLANES,
    QUIET,
    REPEATED,
    SETUP,
    SLOTS,
)
from frogpond.core.jit import Array, Compiler, Record
from frogpond.pifrog.board import FROGS, PIGS, SQUARES
from frogpond.pifrog.engine import kernels as engine
from frogpond.pifrog.engine.constants import CAPTURE, ROTATE, SIDE_KEY, STEP
from frogpond.pifrog.engine.kernels.machine import count_bits, lowest_bit
from frogpond.pifrog.engine.kernels.memory import record_type
from frogpond.pifrog.engine.kernels.rules import (
    BOARD,
    PIECE_KEYS,
    RULES,
    UNFINISHED,
    Board,
    Rules,
    can_step,
    captures_open,
    copy_board,
    ending,
    facing_at,
    make_action,
    piece_index,
    play,
    winner,
)

jit = Compiler(*engine.jit.sources, Path(encoding.__file__), Path(__file__))

Game: TypeAlias = Record

# `remembered` counts the game's keys since its last capture, and `times` is how often this one has stood.
GAME = record_type(("board", BOARD), "setup", "remembered", "times")
# What all the games share. `first` moves first after set-up, and `repeats` is 1 if repetitions count.
COMMON = record_type(("rules", RULES), ("start", GAME), "first", "repeats")

NO_ACTION = -1

_SQUARE_COUNT = len(SQUARES)
_FACINGS = (1 << AHEAD) - 1


@jit.inlined
def _encoded(square: int) -> int:
    """The encoding's number for one of the engine's squares."""
    return 7 * (square & 7) + (square >> 3)


@jit.inlined
def _square_of(index: int) -> int:
    """The engine's square for an action's index."""
    number = index // SLOTS
    return 8 * (number % 7) + number // 7


@jit.inlined
def _actors(game: Game, rules: Rules) -> int:
    """The squares that have actions: the mover's pieces, or in set-up its empty home squares."""
    side = game.board.side & 1
    squares: int = rules.goals[side ^ 1] & ~game.board.pieces[side] if game.setup else game.board.pieces[side]
    return squares


@jit.inlined
def open_slots(game: Game, rules: Rules, square: int) -> int:
    """One bit for each legal action of a square of `_actors`."""
    if game.setup:
        return _FACINGS
    board = game.board
    facing = facing_at(board, square)
    moves = 1 if can_step(board, square, facing) else captures_open(board, rules, board.side, square, facing)
    return _FACINGS ^ 1 << facing | (1 << moves) - 1 << AHEAD


@jit.kernel
def first_illegal(games: Array, common: Record, actions: Array) -> int:
    """The number of the first game whose action is not legal, or -1."""
    for number in range(len(games)):
        game, index = games[number], actions[number]
        if not 0 <= index < _SQUARE_COUNT * SLOTS:
            return number
        square = _square_of(index)
        if (
            not _actors(game, common.rules) >> square
            & open_slots(game, common.rules, square) >> index % SLOTS
            & 1
        ):
            return number
    return -1


@jit.inlined
def _place(game: Game, common: Record, square: int, facing: int) -> None:
    board = game.board
    side = board.side & 1
    board.pieces[side] |= 1 << square
    for plane in range(3):
        board.facings[plane] |= (facing >> plane & 1) << square
    if count_bits(board.pieces[side]) == common.rules.pieces[side]:
        game.setup = side == PIGS
        board.side = FROGS if side == PIGS else common.first
    board.key ^= PIECE_KEYS[piece_index(side, square, facing)] ^ SIDE_KEY * (side ^ board.side)


@jit.inlined
def _move(board: Board, square: int, slot: int) -> None:
    facing = facing_at(board, square)
    kind = STEP if can_step(board, square, facing) else CAPTURE + slot - AHEAD
    play(
        board, make_action(ROTATE, square, slot) if slot < AHEAD else make_action(kind, square, facing), board
    )


@jit.inlined
def _remember(game: Game, keys: Array) -> None:
    count, key, times = game.remembered if game.board.quiet else 0, game.board.key, 1
    for earlier in range(count):
        times += keys[earlier] == key
    keys[count], game.remembered, game.times = key, count + 1, times


@jit.kernel
def advance(games: Array, common: Record, keys: Array, actions: Array, rewards: Array, reasons: Array) -> int:
    """Play legal actions, and restart the games that end. Returns the most keys that any of them now holds.

    A game whose action is NO_ACTION is left as it is.
    """
    longest = 0
    for number in range(len(games)):
        if actions[number] == NO_ACTION:
            continue
        game, square, slot = games[number], _square_of(actions[number]), actions[number] % SLOTS
        if game.setup:
            _place(game, common, square, slot)
        else:
            _move(game.board, square, slot)
        if game.setup:
            continue
        if common.repeats:
            _remember(game, keys[number])
        reasons[number] = reason = ending(game.board, common.rules, game.times)
        if reason != UNFINISHED:
            side = winner(game.board, common.rules, reason)
            if side >= 0:
                rewards[number, side], rewards[number, side ^ 1] = 1, -1
            start = common.start
            copy_board(start.board, game.board)
            game.setup, game.remembered, game.times = start.setup, start.remembered, start.times
            keys[number, 0] = start.board.key
        longest = max(longest, game.remembered)
    return longest


@jit.kernel
def describe(games: Array, common: Record, empty: Array, observations: Array, masks: Array) -> None:
    """Write each mover's flat observation, starting from the `empty` board, and its action mask."""
    rules = common.rules
    for number in range(len(games)):
        game, planes, mask = games[number], observations[number], masks[number]
        board = game.board
        for index in range(len(planes)):
            planes[index] = empty[index]
        side, setup, repeated = board.side, game.setup, game.times > 1
        filled = board.quiet * _SQUARE_COUNT // rules.quiet_limit
        for square in range(_SQUARE_COUNT):
            at = square * PLANES
            planes[at + FROGS_TO_MOVE] = planes[at + OBSERVER_IS_FROGS] = side
            planes[at + SETUP], planes[at + REPEATED], planes[at + QUIET] = setup, repeated, square < filled
        for owner in range(2):
            pieces = board.pieces[owner]
            while pieces:
                square = lowest_bit(pieces)
                pieces &= pieces - 1
                planes[_encoded(square) * PLANES + owner * AHEAD + facing_at(board, square)] = 1
        for index in range(len(mask)):
            mask[index] = 0
        actors = _actors(game, rules)
        while actors:
            square = lowest_bit(actors)
            actors &= actors - 1
            slots, at = open_slots(game, rules, square), _encoded(square) * SLOTS
            for slot in range(SLOTS):
                mask[at + slot] = slots >> slot & 1


@jit.inlined
def nth_action(square: int, slots: int, skipped: int) -> int:
    """The index of the action that comes after `skipped` others among a square's `slots`."""
    for _ in range(skipped):
        slots &= slots - 1
    index: int = _encoded(square) * SLOTS + lowest_bit(slots)
    return index


@jit.kernel
def pick(games: Array, common: Record, fractions: Array, actions: Array) -> None:
    """Write the legal action that lies each of `fractions` of the way through a game's list."""
    for number in range(len(games)):
        game, total = games[number], 0
        actors = everyone = _actors(game, common.rules)
        while actors:
            total += count_bits(open_slots(game, common.rules, lowest_bit(actors)))
            actors &= actors - 1
        wanted, actors = int(np.floor(fractions[number] * total)), everyone
        while actors:
            square = lowest_bit(actors)
            actors &= actors - 1
            slots = open_slots(game, common.rules, square)
            if wanted < count_bits(slots):
                actions[number] = nth_action(square, slots, wanted)
                break
            wanted -= count_bits(slots)
