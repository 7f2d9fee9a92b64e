"""The losses of the network and of the policy, with their gradients, over the engine's own inputs."""

import math
from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np

from frogpond.core.jit import Array, Function, Record
from frogpond.pifrog.board import PIGS
from frogpond.pifrog.engine.constants import NO_ACTION
from frogpond.pifrog.engine.kernels.contact import CONTACT, condition_at, condition_planes, survey
from frogpond.pifrog.engine.kernels.machine import ROW, SLOTS, WIDTH, lowest_bit
from frogpond.pifrog.engine.kernels.network import (
    HIDDEN,
    SCORE_SCALE,
    condition_row,
    invasion_fact,
    material_fact,
    rows_of,
)
from frogpond.pifrog.engine.kernels.policy import (
    MAP_SIZE,
    draw_map,
    piece_rows,
    place_entries,
    sight_entries,
    trace,
    urgency,
)
from frogpond.pifrog.engine.kernels.rules import Board, facing_at, make_action, piece_index, split_action

_MOST_INPUTS = 62  # Three for each of sixteen facts, and a condition for each piece.
_POLICY_LOOKUPS = 11
_compiled = cast(
    Callable[[Function], Function], cast(Any, numba).njit(fastmath=True, nogil=True, error_model="numpy")
)


@_compiled
def _flip_files(squares: int) -> int:
    flipped = 0
    for file in range(7):
        flipped |= (squares >> file & 0x01010101010101) << 6 - file
    return flipped


@_compiled
def _flip_action(action: int) -> int:
    kind, origin, direction = split_action(action)
    return make_action(kind, origin & 56 | 6 - (origin & 7), -direction & 7) if kind else NO_ACTION


@_compiled
def mirror(samples: Array) -> None:
    """Swap left and right, on the board and in the layout."""
    for sample in samples:
        board = sample.board
        for side in range(2):
            board.pieces[side] = _flip_files(board.pieces[side])
            sample.rules.goals[side] = _flip_files(sample.rules.goals[side])
        # Each facing becomes its negative, modulo eight.
        low, middle, high = board.facings[0], board.facings[1], board.facings[2]
        board.facings[0], board.facings[1] = _flip_files(low), _flip_files(middle ^ low)
        board.facings[2] = _flip_files(high ^ (middle | low))
        sample.action = _flip_action(sample.action)
        for back in range(2):
            sample.earlier[back] = _flip_action(sample.earlier[back])


@_compiled
def assign_values(samples: Array, hindsight: float, patience: float) -> None:
    """Give each position its expected points by TD(lambda): its own score, blended with those after it."""
    edge = 0.0
    for sample in samples[::-1]:
        own = math.tanh(sample.score / SCORE_SCALE / 2)
        edge = patience * ((1 - hindsight) * own - hindsight * edge if sample.followed else own)
        sample.value = (1 + edge) / 2


@_compiled
def _list_inputs(board: Board, rules: Record, contact: Record, inputs: Array) -> int:
    survey(board, rules, contact)
    planes = condition_planes(board, contact)
    inputs[0], inputs[1], inputs[2] = rows_of(rules, material_fact(board))
    inputs[3], inputs[4], inputs[5] = rows_of(rules, invasion_fact(board, rules))
    count = 6
    for side in range(2):
        pieces = board.pieces[side]
        while pieces:
            square = lowest_bit(pieces)
            pieces &= pieces - 1
            for row in rows_of(rules, piece_index(side, square, facing_at(board, square))):
                inputs[count] = row
                count += 1
            condition = condition_at(planes, square)
            if condition:
                inputs[count] = condition_row(board, condition, square)
                count += 1
    return count


@_compiled
def value_loss(samples: Array, rows: Array, outputs: Array, row_slopes: Array, output_slopes: Array) -> float:
    """The mean excess cross-entropy of the network. Its gradient, summed, is added to the slopes."""
    contact, inputs = np.zeros(1, CONTACT)[0], np.zeros(_MOST_INPUTS, np.int64)
    sums, slopes = np.zeros(WIDTH, np.float32), np.zeros(WIDTH, np.float32)
    zero, one, loss = np.float32(0), np.float32(1), 0.0
    for sample in samples:
        side = sample.board.side
        count = _list_inputs(sample.board, sample.rules, contact, inputs)
        sums[:] = 0
        for index in range(count):
            row = rows[inputs[index]]
            for unit in range(WIDTH):
                sums[unit] += row[unit]
        odds = sums[HIDDEN + side]
        for unit in range(WIDTH):
            sums[unit] = min(max(sums[unit], zero), one)
            odds += sums[unit] * sums[unit] * outputs[side, unit]
        target = min(max(sample.value if side == PIGS else 1 - sample.value, 1e-4), 1 - 1e-4)
        guess = min(max(1 / (1 + math.exp(-odds)), 1e-7), 1 - 1e-7)
        loss += target * math.log(target / guess) + (1 - target) * math.log((1 - target) / (1 - guess))
        error = np.float32(guess - target)
        for unit in range(WIDTH):
            output_slopes[side, unit] += error * sums[unit] * sums[unit]
            slopes[unit] = (error + error) * outputs[side, unit] * (sums[unit] if sums[unit] < one else zero)
        slopes[HIDDEN + side] = error
        for index in range(count):
            row = row_slopes[inputs[index]]
            for unit in range(WIDTH):
                row[unit] += slopes[unit]
    return loss / len(samples)


@_compiled
def policy_loss(samples: Array, policy: Array, slopes: Array) -> float:
    """The mean surprise of the policy at the quiet actions that were chosen. Adds its gradient likewise."""
    contact, squares, loss = np.zeros(1, CONTACT)[0], np.zeros(MAP_SIZE, np.uint8), 0.0
    # A slot is a piece and a direction: a step if the piece faces that way, and otherwise a rotation.
    entries, shares = np.zeros((SLOTS, _POLICY_LOOKUPS), np.uint32), np.zeros(SLOTS, np.float32)
    for sample in samples:
        board, side = sample.board, sample.board.side
        survey(board, sample.rules, contact)
        draw_map(board, contact, squares)
        last, before = trace(side ^ 1, sample.earlier[0]), trace(side, sample.earlier[1])
        pieces, count, chosen = board.pieces[side], 0, 0
        while pieces:
            origin = lowest_bit(pieces)
            pieces &= pieces - 1
            facing = facing_at(board, origin)
            rows = piece_rows(board, urgency(board, sample.rules), origin, facing, last, before)
            for direction in range(8):
                steps = 1 if direction == facing else 0
                if steps and contact.blocked >> origin & 1:
                    continue
                for lookup in range(len(rows)):
                    entries[count, lookup] = rows[lookup] * ROW + 8 * steps + direction
                entries[count, -2], entries[count, -1] = sight_entries(
                    squares, side, origin, direction, steps
                )
                entries[count, -4], entries[count, -3] = place_entries(
                    sample.rules, side, origin, direction, steps
                )
                promise = np.float32(0)
                for lookup in range(_POLICY_LOOKUPS):
                    promise += policy[entries[count, lookup], 0]
                shares[count] = math.exp(promise)
                chosen = count if sample.action & 511 == origin << 3 | direction else chosen
                count += 1
        total = shares[:count].sum()
        loss -= math.log(shares[chosen] / total)
        shares[chosen] -= total
        for slot in range(count):
            for lookup in range(_POLICY_LOOKUPS):
                slopes[entries[slot, lookup], 0] += shares[slot] / total
    return loss / len(samples)
