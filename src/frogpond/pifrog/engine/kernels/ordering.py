"""The order in which the search tries actions. A listed action carries its priority above bit 16."""

from frogpond.pifrog.engine.kernels.jit import Array, inlined, kernel
from frogpond.pifrog.engine.kernels.machine import lowest_bit
from frogpond.pifrog.engine.kernels.network import Weights
from frogpond.pifrog.engine.kernels.policy import POLICY_SCALE, draw_map, policy_entries
from frogpond.pifrog.engine.kernels.rules import (
    CAPTURE,
    ROTATE,
    STEP,
    destination,
    facing_at,
    list_moves,
    make_action,
)
from frogpond.pifrog.engine.kernels.workspace import Frame, Workspace

ACTION_BITS = 0xFFFF
_KILLER_BONUS = 2 * POLICY_SCALE
_HISTORY_RANGE = 8192


@inlined
def list_forcing(work: Workspace, frame: Frame, movers: int) -> int:
    """List the steps and captures of `movers`: long captures first, then those that end out of reach."""
    board = frame.board
    count = list_moves(board, work.rules, movers, frame.actions)
    for index in range(count):
        action = frame.actions[index]
        safe = ~frame.contact.faced[~board.side & 1] >> destination(board.side, action) & 1
        frame.actions[index] = action | (2 * (action >> 9) + safe) << 16
    return count


@kernel
def list_quiet(work: Workspace, weights: Weights, frame: Frame) -> int:
    """List the steps and rotations, by the policy and by what has worked so far in this search."""
    board, policy, side = frame.board, weights.policy, frame.board.side & 1
    draw_map(board, frame.contact, work.map)
    pieces, count = board.pieces[side], 0
    killer, history_limit, blocked = frame.killer, work.tuning.history_limit, frame.contact.blocked
    while pieces:
        origin = lowest_bit(pieces)
        pieces &= pieces - 1
        facing = facing_at(board, origin)
        for turn in range(blocked >> origin & 1, 8):
            direction = (facing + turn) & 7
            action = make_action(ROTATE if turn else STEP, origin, direction)
            entries = policy_entries(work.rules, work.map, side, origin, facing, direction)
            priority = work.history[side, action & 2047] * history_limit >> 13
            for entry in entries:
                priority += policy[entry & 0xFFFF]
            if action == killer:
                priority += _KILLER_BONUS
            frame.actions[count & 127] = priority << 16 | action
            count += 1
    return count


@inlined
def take_best(actions: Array, count: int) -> int:
    """Remove and return the highest of the first `count`. Most nodes want few, so sorting would be waste."""
    best: int = actions[0] << 8
    for index in range(1, count):
        best = max(best, actions[index] << 8 | index)
    actions[best & 127] = actions[(count - 1) & 127]
    return best >> 8


@inlined
def _nudge(history: Array, side: int, action: int, bonus: int) -> None:
    old = history[side, action & 2047]
    history[side, action & 2047] = old + bonus - old * abs(bonus) // _HISTORY_RANGE


@inlined
def reward(work: Workspace, frame: Frame, action: int, depth: int, failures: int) -> None:
    """Remember that `action` refuted this position, and that the quiet actions before it did not."""
    if action >> 9 < CAPTURE:
        side, bonus = frame.board.side & 1, min(250 * depth, _HISTORY_RANGE // 4)
        frame.killer = action
        _nudge(work.history, side, action, bonus)
        for index in range(failures):
            _nudge(work.history, side, frame.tried[index], -bonus)
