"""The evaluation: a network with one hidden layer, whose sums over the pieces are updated by each action.

An input is a row of `weights.rows`. One stands for each piece, and those sums are kept. The few that
describe contact and the score so far change with almost every action, so they are added afresh.
"""

from typing import TypeAlias

import numpy as np

from frogpond.pifrog.board import FROGS, HOMES, PIGS
from frogpond.pifrog.engine.kernels.contact import CONDITIONS, Contact, condition_at, condition_planes
from frogpond.pifrog.engine.kernels.jit import Array, Record, inlined, kernel, layout
from frogpond.pifrog.engine.kernels.machine import (
    WIDTH,
    add_lanes,
    count_bits,
    lane,
    load_lanes,
    lowest_bit,
    store_lanes,
    subtract_lanes,
    weigh_squares,
)
from frogpond.pifrog.engine.kernels.policy import POLICY_SIZE
from frogpond.pifrog.engine.kernels.rules import (
    STEP,
    STEPS,
    Board,
    Rules,
    destination,
    facing_at,
    invaders,
    piece_index,
    split_action,
)

Weights: TypeAlias = Record

# Where each block of inputs starts. The functions below say how each is indexed.
CONDITION_ROWS = len(HOMES) * 1024
MATERIAL_ROWS = CONDITION_ROWS + 2 * 2 * CONDITIONS * 8
INVASION_ROWS = MATERIAL_ROWS + 2 * 8 * 8
ROWS = INVASION_ROWS + 2 * 2 * 4 * 4

# The last two lanes skip the hidden layer: they are plain tables, one for each side to move.
HIDDEN = WIDTH - 2
HIDDEN_ONE, OUTPUT_ONE = 255, 64  # The integers that stand for 1.0.
SCORE_SCALE = 200  # A score is this many times the log-odds of winning.

WEIGHTS = layout(
    ("rows", np.int16, (ROWS, WIDTH)),
    ("outputs", np.int16, (2, WIDTH)),
    ("policy", np.int16, POLICY_SIZE),
)


@inlined
def piece_row(rules: Rules, side: int, square: int, direction: int) -> int:
    row: int = rules.layout << 10 | piece_index(side, square, direction)
    return row


@inlined
def condition_row(board: Board, condition: int, square: int) -> int:
    owner = board.pieces[FROGS] >> square & 1
    row: int = CONDITION_ROWS + ((board.side * 2 + owner) * CONDITIONS + condition) * 8 + (square >> 3)
    return row


@inlined
def material_row(board: Board) -> int:
    pigs, frogs = count_bits(board.pieces[PIGS]), count_bits(board.pieces[FROGS])
    row: int = MATERIAL_ROWS + (board.side * 8 + pigs) * 8 + frogs
    return row


@inlined
def invasion_row(board: Board, rules: Rules) -> int:
    race = invaders(board, rules, PIGS) * 4 + invaders(board, rules, FROGS)
    row: int = INVASION_ROWS + (board.side * 2 + rules.crush_needs_gap) * 16 + race
    return row


@kernel
def sum_pieces(weights: Weights, board: Board, rules: Rules, sums: Array) -> None:
    for index in range(WIDTH):
        sums[index] = 0
    for side in range(2):
        pieces = board.pieces[side]
        while pieces:
            square = lowest_bit(pieces)
            pieces &= pieces - 1
            row = piece_row(rules, side, square, facing_at(board, square))
            store_lanes(sums, add_lanes(load_lanes(sums, 0), load_lanes(weights.rows, row)))


@inlined
def update_sums(weights: Weights, board: Board, rules: Rules, action: int, sums: Array, after: Array) -> None:
    """Write into `after` what `sums` become when `action` is played on `board`."""
    kind, origin, direction = split_action(action)
    rows, side = weights.rows, board.side
    lifted = load_lanes(rows, piece_row(rules, side, origin, facing_at(board, origin)))
    placed = load_lanes(rows, piece_row(rules, side, destination(side, action), direction))
    lanes = add_lanes(subtract_lanes(load_lanes(sums, 0), lifted), placed)
    for jump in range(kind - STEP):
        victim = origin + (2 * jump + 1) * STEPS[direction]
        taken = load_lanes(rows, piece_row(rules, side ^ 1, victim, facing_at(board, victim)))
        lanes = subtract_lanes(lanes, taken)
    store_lanes(after, lanes)


@kernel
def evaluate(weights: Weights, board: Board, rules: Rules, contact: Contact, sums: Array) -> int:
    """The score for the side to move, in a game that nobody has won."""
    rows = weights.rows
    lanes = add_lanes(load_lanes(sums, 0), load_lanes(rows, material_row(board)))
    lanes = add_lanes(lanes, load_lanes(rows, invasion_row(board, rules)))
    planes = condition_planes(board, contact)
    notable = planes[0] | planes[1] | planes[2]
    while notable:
        square = lowest_bit(notable)
        notable &= notable - 1
        lanes = add_lanes(lanes, load_lanes(rows, condition_row(board, condition_at(planes, square), square)))
    hidden = weigh_squares(lanes, load_lanes(weights.outputs, board.side))
    score: int = hidden * SCORE_SCALE // (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE)
    for_pigs: int = score + lane(lanes, HIDDEN)
    for_frogs: int = -score - lane(lanes, HIDDEN + 1)
    return for_pigs if board.side == PIGS else for_frogs
