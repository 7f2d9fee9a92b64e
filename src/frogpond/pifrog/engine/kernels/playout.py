"""Playing with no search: counting action sequences, and whole games of uniformly random actions."""

from typing import TypeAlias

import numpy as np

from frogpond.pifrog.board import FROGS, PIECES_A_SIDE
from frogpond.pifrog.engine.kernels.jit import Array, Record, inlined, kernel, layout, typed_kernel
from frogpond.pifrog.engine.kernels.machine import count_bits, lowest_bit
from frogpond.pifrog.engine.kernels.rules import (
    BEATEN,
    CAPTURE,
    ROTATE,
    STEP,
    Board,
    Rules,
    can_step,
    captures_open,
    facing_at,
    has_won,
    list_actions,
    make_action,
    play,
)
from frogpond.pifrog.engine.kernels.workspace import WORKSPACE, Workspace

Dice: TypeAlias = Record

# Set `state` to any number as a seed.
DICE = layout(("state", np.uint64))

# How a game stands, as `outcome.reason` would name it.
REASONS = ("unfinished", "captures", "home", "repetition", "quiet")
UNFINISHED, BY_CAPTURES, BY_HOME, BY_REPETITION, BY_QUIET = range(len(REASONS))


@typed_kernel(WORKSPACE, int, int)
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


@inlined
def _roll(dice: Dice) -> int:
    """Sixty-three random bits, by SplitMix64."""
    dice.state += np.uint64(0x9E3779B97F4A7C15)
    bits = (dice.state ^ dice.state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]


@inlined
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
        for index in range(PIECES_A_SIDE - 1):
            pieces &= pieces - (index < skipped)
        origin = lowest_bit(pieces)
        facing = facing_at(board, origin)
        if slot < 7:
            return make_action(ROTATE, origin, (facing + slot + 1) & 7)
        if slot == 7 and can_step(board, origin, facing):
            return make_action(STEP, origin, facing)
        if slot - 7 < captures_open(board, rules, side, origin, facing):
            return make_action(CAPTURE + slot - 7, origin, facing)


@inlined
def ending(board: Board, rules: Rules, keys: Array, ply: int) -> int:
    """How the game stands after its action number `ply`. `keys[:ply]` are the positions before this one."""
    if has_won(board, rules, board.side ^ 1):
        return BY_CAPTURES if count_bits(board.pieces[board.side & 1]) <= BEATEN else BY_HOME
    recent, times, key = keys[max(ply - board.quiet, 0) : ply], 1, board.key
    # Looking at both sides' positions, which never match each other, lets this loop use vectors.
    for index in range(len(recent)):
        times += recent[index] == key
    if times >= rules.repetition_limit:
        return BY_REPETITION
    return BY_QUIET if board.quiet >= rules.quiet_limit else UNFINISHED


@kernel
def random_game(board: Board, rules: Rules, dice: Dice, keys: Array, actions: Array) -> tuple[int, int]:
    """Play on `board` until the game ends or `actions` is full. Returns the plies and the ending.

    `keys` is scratch space as long as `actions`. A win is for the side that is not to move.
    """
    for ply in range(len(actions)):
        keys[ply] = board.key
        actions[ply] = action = random_action(board, rules, dice)
        play(board, action, board)
        reason = ending(board, rules, keys, ply + 1)
        if reason != UNFINISHED:
            return ply + 1, reason
    return len(actions), UNFINISHED
