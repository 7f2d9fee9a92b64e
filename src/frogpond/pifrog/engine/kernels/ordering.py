"""The order in which the search tries actions.

Most nodes want only their first few actions, so each is picked when it is wanted, and nothing is sorted.
"""

from frogpond.core.jit import Array
from frogpond.pifrog.engine.constants import CAPTURE, ROTATE, STEP
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.machine import (
    SLOTS,
    VACANT,
    count_bits,
    highest_below,
    lowest_bit,
    number_slots,
    sum_rows,
)
from frogpond.pifrog.engine.kernels.network import Weights
from frogpond.pifrog.engine.kernels.policy import (
    POLICY_SCALE,
    draw_map,
    piece_rows,
    sight_entries,
    trace,
    urgency,
)
from frogpond.pifrog.engine.kernels.rules import destination, facing_at, list_moves, make_action
from frogpond.pifrog.engine.kernels.workspace import Frame, Workspace

# A quiet action's ticket is its rank times 64, plus its slot. No two are equal, and an empty slot is zero.
FIRST_TICKET = 0x7FFF  # Higher than any action's ticket.
_RANK_UNIT = 16  # In the policy's units, as `number_slots` has it.
TICKET_SCALE = 64 * POLICY_SCALE // _RANK_UNIT  # Tickets are this many times a log-probability.


@jit.inlined
def list_forcing(work: Workspace, frame: Frame, movers: int) -> int:
    """List the steps and captures of `movers`: long captures first, then those that end out of reach."""
    board = frame.board
    count = list_moves(board, work.rules, movers, frame.actions)
    for index in range(count):
        action = frame.actions[index]
        safe = ~frame.contact.faced[~board.side & 1] >> destination(board.side, action) & 1
        frame.actions[index] = action | (2 * (action >> 9) + safe) << 16
    return count


@jit.inlined
def take_forcing(actions: Array, count: int) -> int:
    """Remove and return the best of the first `count` that `list_forcing` wrote."""
    best: int = actions[0] << 8
    for index in range(1, count):
        best = max(best, actions[index] << 8 | index)
    actions[best & 127] = actions[(count - 1) & 127]
    return best >> 8 & 0xFFFF


@jit.inlined
def _promise(work: Workspace, weights: Weights, side: int, origin: int, direction: int, steps: int) -> int:
    sight, need = sight_entries(work.map, side, origin, direction, steps)
    promise: int = work.piece_promise[8 * steps + direction] + weights.policy[sight] + weights.policy[need]
    history: int = work.history[side, make_action(ROTATE + steps, origin & 63, 0) + direction]
    return promise + history


@jit.inlined
def _favour(frame: Frame, action: int, bonus: int) -> None:
    """Add to the promise of a quiet action from another position, if it is legal in this one."""
    own, origin, direction = frame.board.pieces[frame.board.side & 1], action >> 3 & 63, action & 7
    slot = (8 * count_bits(own & (1 << origin) - 1) + direction) & 63
    kind = STEP if direction == facing_at(frame.board, origin) else ROTATE
    if own >> origin & 1 and action >> 9 == kind and frame.quiets[slot] != VACANT:
        frame.quiets[slot] += bonus


@jit.kernel
def list_quiet(work: Workspace, weights: Weights, ply: int) -> None:
    """Rank the steps and rotations, by the policy and by what has worked so far in this search."""
    frame = work.frames[ply]
    board, side, tickets = frame.board, frame.board.side & 1, frame.quiets
    last, before = trace(side ^ 1, frame.action), trace(side, work.frames[max(ply - 1, 0)].action)
    draw_map(board, frame.contact, work.map)
    for slot in range(SLOTS):
        tickets[slot] = VACANT
    pieces, first, needs = board.pieces[side], 0, urgency(board, work.rules)
    while pieces:
        origin = lowest_bit(pieces)
        pieces &= pieces - 1
        facing = facing_at(board, origin)
        frame.origins[first >> 3] = origin
        rows = piece_rows(board, needs, origin, facing, last, before)
        sum_rows(weights.policy, rows, work.places, side << 6 | origin, work.piece_promise)
        # Ranking all eight facings lets this loop unroll. The step then replaces the present facing.
        for direction in range(8):
            tickets[first + direction] = _promise(work, weights, side, origin, direction, 0)
        step = _promise(work, weights, side, origin, facing, 1)
        tickets[first + facing] = VACANT if frame.contact.blocked >> origin & 1 else step
        first = (first + 8) & 63
    _favour(frame, frame.killer, work.tuning.killer_bonus)
    number_slots(tickets)


@jit.inlined
def next_ticket(frame: Frame, last: int) -> int:
    """The best ticket after `last`, or zero when there are no more."""
    ticket: int = highest_below(frame.quiets, last)
    return ticket


@jit.inlined
def quiet_action(frame: Frame, ticket: int) -> int:
    origin, direction = frame.origins[ticket >> 3 & 7], ticket & 7
    return make_action(STEP if direction == facing_at(frame.board, origin) else ROTATE, origin, direction)


@jit.inlined
def _nudge(work: Workspace, side: int, action: int, target: int, share: int) -> None:
    """Move an action's history `share` 256ths of the way to `target`."""
    old = work.history[side, action & 2047]
    work.history[side, action & 2047] = old + ((target - old) * share + 128 >> 8)


@jit.inlined
def reward(work: Workspace, frame: Frame, action: int, depth: int, failures: int) -> None:
    """Remember that `action` refuted this position, and that the quiet actions before it did not."""
    if action >> 9 < CAPTURE:
        side, limit = frame.board.side & 1, work.tuning.history_limit
        share = work.tuning.history_rate * min(depth, 8)
        frame.killer = action
        _nudge(work, side, action, limit, share)
        for index in range(failures):
            _nudge(work, side, frame.tried[index], -limit, share)
