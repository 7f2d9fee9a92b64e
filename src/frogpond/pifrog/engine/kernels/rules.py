"""The rules after set-up, on bitboards. Tests hold them equal to the plain rules.

A square is `8 * rank + file`. The eighth file and rank stay empty, so that no step wraps around.
An action is `kind << 9 | origin << 3 | direction`, where a rotation's direction is its new facing.
"""

from typing import TypeAlias

import numpy as np

from frogpond.core.jit import Array, Record
from frogpond.pifrog.board import DIRECTIONS, FROGS, PIGS
from frogpond.pifrog.engine.constants import CAPTURE, KEYS_OF_PIECES, NO_ACTION, ROTATE, SIDE_KEY, STEP
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.machine import count_bits, lowest_bit
from frogpond.pifrog.engine.kernels.memory import record_type

Board: TypeAlias = Record
Rules: TypeAlias = Record

# `facings` are three bitboards, one for each bit of a piece's direction. They are zero on empty squares.
BOARD = record_type(("pieces", np.int64, 2), ("facings", np.int64, 3), "side", "quiet", "key")
# `goals[side]` are the opponent's home squares, and a side that is down to `beaten[side]` pieces has lost.
# `layout` is its kind. Each other field comes from the option of its name; a limit that is off is NO_LIMIT.
RULES = record_type(
    ("goals", np.int64, 2),
    ("beaten", np.int64, 2),
    ("home_to_win", np.int64, 2),
    ("pieces", np.int64, 2),
    "layout",
    "crush_needs_gap",
    "max_jumps",
    "repetition_limit",
    "quiet_limit",
    "frogs_win_draws",
)

# How a game stands, as `outcome.reason` would name it.
REASONS = ("unfinished", "captures", "home", "repetition", "quiet")
UNFINISHED, BY_CAPTURES, BY_HOME, BY_REPETITION, BY_QUIET = range(len(REASONS))

MAX_ACTIONS = 72  # Seven frogs with seven rotations and three jumps each make 70.

ON_BOARD = sum(0x7F << 8 * rank for rank in range(7))
STEPS = np.array([8 * north + east for east, north in DIRECTIONS.values()])
PIECE_KEYS = np.array(KEYS_OF_PIECES)


@jit.inlined
def make_action(kind: int, origin: int, direction: int) -> int:
    return kind << 9 | origin << 3 | direction


@jit.inlined
def split_action(action: int) -> tuple[int, int, int]:
    """Its kind, origin and direction."""
    return action >> 9, action >> 3 & 63, action & 7


@jit.inlined
def piece_index(side: int, square: int, direction: int) -> int:
    return (side << 9 | square << 3 | direction) & 1023


@jit.inlined
def shift(squares: int, step: int) -> int:
    """Move a set of squares by one of STEPS. Some may land off the board."""
    return squares << step if step > 0 else squares >> -step


@jit.inlined
def ahead_of(squares: int, direction: int) -> int:
    return shift(squares, STEPS[direction & 7]) & ON_BOARD


@jit.inlined
def facing_at(board: Board, square: int) -> int:
    planes = board.facings
    facing: int = (planes[0] >> square & 1) | (planes[1] >> square & 1) << 1 | (planes[2] >> square & 1) << 2
    return facing


@jit.inlined
def captures_open(board: Board, rules: Rules, side: int, origin: int, direction: int) -> int:
    """How many pieces the one on `origin` can take: a pig one at most, a frog up to `max_jumps`."""
    pigs, frogs = board.pieces[PIGS], board.pieces[FROGS]
    victim = ahead_of(1 << origin, direction)
    if side == PIGS:
        protectors = frogs | pigs if rules.crush_needs_gap else frogs
        return 1 if victim & frogs and not ahead_of(victim, direction) & protectors else 0
    jumps = 0
    while victim & pigs and jumps < rules.max_jumps:
        landing = ahead_of(victim, direction) & ~(pigs | frogs)
        if not landing:
            break
        jumps += 1
        victim = ahead_of(landing, direction)
    return jumps


@jit.inlined
def can_step(board: Board, origin: int, direction: int) -> bool:
    return bool(ahead_of(1 << origin, direction) & ~(board.pieces[PIGS] | board.pieces[FROGS]))


@jit.inlined
def is_legal(board: Board, rules: Rules, action: int) -> bool:
    kind, origin, direction = split_action(action)
    if kind < ROTATE or not board.pieces[board.side] >> origin & 1:
        return False
    if direction != facing_at(board, origin):
        return kind == ROTATE
    if kind == STEP:
        return can_step(board, origin, direction)
    return CAPTURE <= kind < CAPTURE + captures_open(board, rules, board.side, origin, direction)


@jit.kernel
def list_moves(board: Board, rules: Rules, movers: int, actions: Array) -> int:
    """Write the steps and captures of the pieces on `movers` into `actions`, and count them."""
    count = 0
    while movers:
        origin = lowest_bit(movers)
        movers &= movers - 1
        direction = facing_at(board, origin)
        if can_step(board, origin, direction):
            actions[count] = make_action(STEP, origin, direction)
            count += 1
        else:
            for extra in range(captures_open(board, rules, board.side, origin, direction)):
                actions[count] = make_action(CAPTURE + extra, origin, direction)
                count += 1
    return count


@jit.kernel
def list_actions(board: Board, rules: Rules, actions: Array) -> int:
    """Write every legal action into `actions`, rotations last, and count them."""
    pieces = board.pieces[board.side]
    count = list_moves(board, rules, pieces, actions)
    while pieces:
        origin = lowest_bit(pieces)
        pieces &= pieces - 1
        facing = facing_at(board, origin)
        for turn in range(1, 8):
            actions[count] = make_action(ROTATE, origin, (facing + turn) & 7)
            count += 1
    return count


@jit.inlined
def destination(side: int, action: int) -> int:
    kind, origin, direction = split_action(action)
    distance = kind - ROTATE if kind < CAPTURE else 1 if side == PIGS else 2 * (kind - STEP)
    square: int = origin + distance * STEPS[direction]
    return square


@jit.inlined
def play(board: Board, action: int, after: Board) -> None:
    """Write the position after a legal action into `after`, which may be `board` itself."""
    kind, origin, direction = split_action(action)
    side = board.side & 1
    target = destination(side, action)
    key = board.key ^ SIDE_KEY ^ PIECE_KEYS[piece_index(side, origin, facing_at(board, origin))]
    taken = 0
    for jump in range(kind - STEP):
        victim = origin + (2 * jump + 1) * STEPS[direction]
        taken |= 1 << victim
        key ^= PIECE_KEYS[piece_index(side ^ 1, victim, facing_at(board, victim))]
    kept = ~(taken | 1 << origin)
    for plane in range(3):
        after.facings[plane] = board.facings[plane] & kept | (direction >> plane & 1) << target
    after.pieces[side] = board.pieces[side] & kept | 1 << target
    after.pieces[side ^ 1] = board.pieces[side ^ 1] & kept
    after.key = key ^ PIECE_KEYS[piece_index(side, target, direction)]
    after.quiet = 0 if taken else board.quiet + 1
    after.side = side ^ 1


@jit.inlined
def copy_board(board: Board, copy: Board) -> None:
    for side in range(2):
        copy.pieces[side] = board.pieces[side]
    for plane in range(3):
        copy.facings[plane] = board.facings[plane]
    copy.side, copy.quiet, copy.key = board.side, board.quiet, board.key


@jit.inlined
def invaders(board: Board, rules: Rules, side: int) -> int:
    count: int = count_bits(board.pieces[side & 1] & rules.goals[side & 1])
    return count


@jit.inlined
def captures_needed(board: Board, rules: Rules, side: int) -> int:
    """How many more pieces `side` must capture to win."""
    count: int = count_bits(board.pieces[~side & 1]) - rules.beaten[~side & 1]
    return count


@jit.inlined
def arrivals_needed(board: Board, rules: Rules, side: int) -> int:
    """How many more of `side`'s pieces must stand on the opponent's home squares to win."""
    count: int = rules.home_to_win[side & 1] - invaders(board, rules, side)
    return count


@jit.inlined
def has_won(board: Board, rules: Rules, side: int) -> bool:
    return captures_needed(board, rules, side) <= 0 or arrivals_needed(board, rules, side) <= 0


@jit.kernel
def winning_action(board: Board, rules: Rules, side: int) -> int:
    """An action with which `side` would win at once if it were to move, or NO_ACTION."""
    pieces, goal = board.pieces[side], rules.goals[side]
    needed = captures_needed(board, rules, side)
    one_short = arrivals_needed(board, rules, side) == 1
    while pieces:
        origin = lowest_bit(pieces)
        pieces &= pieces - 1
        direction = facing_at(board, origin)
        captures = captures_open(board, rules, side, origin, direction)
        if captures >= needed:
            return make_action(STEP + captures, origin, direction)
        if one_short and not goal >> origin & 1:
            for kind in range(STEP if can_step(board, origin, direction) else CAPTURE, CAPTURE + captures):
                action = make_action(kind, origin, direction)
                if goal >> destination(side, action) & 1:
                    return action
    return NO_ACTION


@jit.inlined
def ending(board: Board, rules: Rules, times: int) -> int:
    """How the game stands after an action, when the position has now stood this many `times`."""
    if has_won(board, rules, board.side ^ 1):
        return BY_CAPTURES if captures_needed(board, rules, board.side ^ 1) <= 0 else BY_HOME
    if times >= rules.repetition_limit:
        return BY_REPETITION
    return BY_QUIET if board.quiet >= rules.quiet_limit else UNFINISHED


@jit.inlined
def winner(board: Board, rules: Rules, reason: int) -> int:
    """The side that has won a game with this ending, or -1."""
    if reason in (BY_CAPTURES, BY_HOME):
        return int(board.side ^ 1)
    return FROGS if reason != UNFINISHED and rules.frogs_win_draws else -1
