"""The order in which the search tries actions.

Most nodes want only their first few actions, so each is picked when it is wanted, and nothing is sorted.
"""

from frogpond.pifrog.engine.kernels.jit import Array, inlined, kernel
from frogpond.pifrog.engine.kernels.machine import WIDTH, highest_below, load_lanes, lowest_bit
from frogpond.pifrog.engine.kernels.network import Weights
from frogpond.pifrog.engine.kernels.policy import POLICY_SCALE, draw_map, policy_entries
from frogpond.pifrog.engine.kernels.rules import (
    CAPTURE,
    NO_ACTION,
    ROTATE,
    STEP,
    destination,
    facing_at,
    list_moves,
    make_action,
)
from frogpond.pifrog.engine.kernels.workspace import Frame, Workspace

# A quiet action's ticket is its rank times 64, plus its slot. No two are equal, and an empty slot is zero.
FIRST_TICKET = 0x7FFF  # Above them all.
_RANK_UNIT = 16  # In the policy's units.
TICKET_SCALE = 64 * POLICY_SCALE // _RANK_UNIT  # Tickets are this many times a log-probability.
_MIDDLE_RANK, _TOP_RANK = 256, 510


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


@inlined
def take_forcing(actions: Array, count: int) -> int:
    """Remove and return the best of the first `count` that `list_forcing` wrote."""
    best: int = actions[0] << 8
    for index in range(1, count):
        best = max(best, actions[index] << 8 | index)
    actions[best & 127] = actions[(count - 1) & 127]
    return best >> 8 & 0xFFFF


@inlined
def _rank(work: Workspace, weights: Weights, side: int, action: int, facing: int, killer: int) -> int:
    origin, direction, steps = action >> 3 & 63, action & 7, (action >> 9) - ROTATE
    promise: int = work.history[side, action & 2047] + (work.tuning.killer_bonus if action == killer else 0)
    for entry in policy_entries(work.rules.layout, work.map, side, origin, facing, direction, steps):
        promise += weights.policy[entry]
    return max(1, min(_MIDDLE_RANK + promise // _RANK_UNIT, _TOP_RANK))


@kernel
def list_quiet(work: Workspace, weights: Weights, frame: Frame) -> None:
    """Rank the steps and rotations, by the policy and by what has worked so far in this search."""
    board, side, killer, tickets = frame.board, frame.board.side & 1, frame.killer, frame.quiets
    draw_map(board, frame.contact, work.map)
    for slot in range(WIDTH):
        tickets[slot] = 0
    pieces, first = board.pieces[side], 0
    while pieces:
        origin = lowest_bit(pieces)
        pieces &= pieces - 1
        facing = facing_at(board, origin)
        frame.origins[first >> 3] = origin
        # Ranking all eight rotations lets this loop unroll. The step then takes the place of the false one.
        for direction in range(8):
            rank = _rank(work, weights, side, make_action(ROTATE, origin, direction), facing, NO_ACTION)
            tickets[first + direction] = rank << 6 | first + direction
        if killer >> 3 == make_action(ROTATE, origin, 0) >> 3:
            slot = first + (killer & 7)
            tickets[slot] = _rank(work, weights, side, killer, facing, killer) << 6 | slot
        rank = _rank(work, weights, side, make_action(STEP, origin, facing), facing, killer)
        tickets[first + facing] = 0 if frame.contact.blocked >> origin & 1 else rank << 6 | first + facing
        first = (first + 8) & 63


@inlined
def next_ticket(frame: Frame, last: int) -> int:
    """The best ticket after `last`, or zero when there are no more."""
    ticket: int = highest_below(load_lanes(frame.quiets, 0), last)
    return ticket


@inlined
def quiet_action(frame: Frame, ticket: int) -> int:
    origin, direction = frame.origins[ticket >> 3 & 7], ticket & 7
    return make_action(STEP if direction == facing_at(frame.board, origin) else ROTATE, origin, direction)


@inlined
def _nudge(work: Workspace, side: int, action: int, target: int, share: int) -> None:
    """Move an action's history `share` 256ths of the way to `target`."""
    old = work.history[side, action & 2047]
    work.history[side, action & 2047] = old + ((target - old) * share + 128 >> 8)


@inlined
def reward(work: Workspace, frame: Frame, action: int, depth: int, failures: int) -> None:
    """Remember that `action` refuted this position, and that the quiet actions before it did not."""
    if action >> 9 < CAPTURE:
        side, limit = frame.board.side & 1, work.tuning.history_limit
        share = work.tuning.history_rate * min(depth, 8)
        frame.killer = action
        _nudge(work, side, action, limit, share)
        for index in range(failures):
            _nudge(work, side, frame.tried[index], -limit, share)
