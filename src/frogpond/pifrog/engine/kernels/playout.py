"""Playing with no search: counting action sequences, and whole games of uniformly random actions."""

from typing import TypeAlias

import numpy as np

from frogpond.core.jit import Array, Record
from frogpond.pifrog.board import FROGS, MOST_PIECES
from frogpond.pifrog.engine.constants import CAPTURE, ROTATE, STEP
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.machine import count_bits, lowest_bit
from frogpond.pifrog.engine.kernels.memory import record_type
from frogpond.pifrog.engine.kernels.rules import (
    UNFINISHED,
    Board,
    Rules,
    can_step,
    captures_open,
    copy_board,
    ending,
    facing_at,
    has_won,
    list_actions,
    make_action,
    play,
    winner,
)
from frogpond.pifrog.engine.kernels.workspace import WORKSPACE, Workspace

Dice: TypeAlias = Record

# Set `state` to any number as a seed.
DICE = record_type(("state", np.uint64))
# `winners` has a bit for each side, and `ending` is a place in REASONS.
RESULT = record_type("winners", "ending", "actions", "pieces_captured", "double_jumps")


@jit.typed_kernel(WORKSPACE, int, int)
def perft(work: Workspace, ply: int, depth: int) -> int:
    """The number of sequences of `depth` actions, 1 or more. Wins end a sequence; draws do not."""
    frame = work.frames[ply]
    if has_won(frame.board, work.rules, frame.board.side ^ 1):
        return 0
    count = list_actions(frame.board, work.rules, frame.actions)
    if depth == 1:
        return count
    total = 0
    for index in range(count):
        play(frame.board, frame.actions[index], work.frames[ply + 1].board)
        total += perft(work, ply + 1, depth - 1)
    return total


@jit.inlined
def _roll(dice: Dice) -> int:
    """Sixty-three random bits, by SplitMix64."""
    dice.state += np.uint64(0x9E3779B97F4A7C15)
    bits = (dice.state ^ dice.state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]


@jit.inlined
def random_action(board: Board, rules: Rules, dice: Dice) -> int:
    """A uniformly random legal action, with no list made.

    Each piece has the same slots: seven rotations, a step or a single capture, and the longer jumps.
    A slot that is not legal is drawn again.
    """
    side = board.side & 1
    slots = 7 + rules.max_jumps if side == FROGS else 8
    while True:
        bits, pieces = _roll(dice), board.pieces[side]
        skipped, slot = (bits >> 32) * count_bits(pieces) >> 31, (bits & 0xFFFFFFFF) * slots >> 32
        # A loop of fixed length has no branch to mispredict.
        for index in range(MOST_PIECES - 1):
            pieces &= pieces - (index < skipped)
        origin = lowest_bit(pieces)
        facing = facing_at(board, origin)
        if slot < 7:
            return make_action(ROTATE, origin, (facing + slot + 1) & 7)
        if slot == 7 and can_step(board, origin, facing):
            return make_action(STEP, origin, facing)
        if slot - 7 < captures_open(board, rules, side, origin, facing):
            return make_action(CAPTURE + slot - 7, origin, facing)


@jit.inlined
def ending_at(board: Board, rules: Rules, keys: Array, ply: int) -> int:
    """How the game stands after its action number `ply`. `keys[:ply]` are the positions before this one."""
    recent, times, key = keys[max(ply - board.quiet, 0) : ply], 1, board.key
    # Looking at both sides' positions, which never match each other, lets this loop use vectors.
    for index in range(len(recent)):
        times += recent[index] == key
    return ending(board, rules, times)


@jit.kernel
def random_game(board: Board, rules: Rules, dice: Dice, keys: Array, actions: Array) -> tuple[int, int]:
    """Play on `board` until the game ends or `actions` is full. Returns the plies and the ending.

    `keys` is scratch space as long as `actions`. A win is for the side that is not to move.
    """
    for ply in range(len(actions)):
        keys[ply] = board.key
        actions[ply] = action = random_action(board, rules, dice)
        play(board, action, board)
        reason = ending_at(board, rules, keys, ply + 1)
        if reason != UNFINISHED:
            return ply + 1, reason
    return len(actions), UNFINISHED


@jit.inlined
def _set_up(board: Board, unplaced: int, bits: int, actions: Array) -> None:
    """Give each piece on `unplaced` a random facing, which is all that placing them at random comes to."""
    first, count = board.side, 0
    for side in range(2):
        pieces = board.pieces[side] & unplaced
        while pieces:
            actions[count] = action = make_action(ROTATE, lowest_bit(pieces), bits >> 3 * count & 7)
            board.side = side
            play(board, action, board)
            pieces &= pieces - 1
            count += 1
    # The key may now have the wrong side to move. That is harmless: keys are compared only within a game.
    board.side, board.quiet = first, 0


@jit.kernel
def random_games(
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
    """Play a game from `start` for each row of random `words`, and write a RESULT for it to `games`."""
    placements = count_bits(unplaced)
    for number in range(len(games)):
        copy_board(start, board)
        if unplaced:
            _set_up(board, unplaced, words[number, 1], actions)
        dice.state = words[number, 0]
        plies, reason = random_game(board, rules, dice, keys, actions[placements:])
        game, side = games[number], winner(board, rules, reason)
        game.actions, game.ending, game.winners = placements + plies, reason, 0 if side < 0 else 1 << side
        if board.quiet != start.quiet + plies:  # Few random games have a capture.
            for action in actions[placements : placements + plies]:
                game.pieces_captured += max(0, (action >> 9) - STEP)
                game.double_jumps += action >> 9 > CAPTURE
