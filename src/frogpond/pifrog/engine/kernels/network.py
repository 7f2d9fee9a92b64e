"""The evaluation: a network with one hidden layer, whose sums over the pieces are updated by each action.

A position is described by facts: each piece, the material, and the invaders. What a fact means depends on the
variant, so it stands for three rows of `weights.rows`, which are added up once a game. The few inputs that
describe contact change with almost every action, so they are added afresh.
"""

from typing import TypeAlias

import numpy as np

from frogpond.core.jit import Array, Record
from frogpond.pifrog.board import FROGS, PIGS
from frogpond.pifrog.engine.constants import LAYOUT_KINDS, STEP
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.contact import CONDITIONS, Contact, condition_at, condition_planes
from frogpond.pifrog.engine.kernels.geography import NEARER, around, distance, heading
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
from frogpond.pifrog.engine.kernels.memory import record_type
from frogpond.pifrog.engine.kernels.policy import POLICY_SIZE
from frogpond.pifrog.engine.kernels.rules import (
    ON_BOARD,
    STEPS,
    Board,
    Rules,
    ahead_of,
    destination,
    facing_at,
    invaders,
    piece_index,
    split_action,
)

Weights: TypeAlias = Record

# The facts: first the pieces, as `piece_index` numbers them.
MATERIAL_FACTS = 1024
INVASION_FACTS = MATERIAL_FACTS + 128
FACTS = INVASION_FACTS + 128

# Where each block of rows starts. The functions below say how each is indexed.
RACE_ROWS = LAYOUT_KINDS * 1024
GUARD_ROWS = RACE_ROWS + 1024
MATERIAL_ROWS = GUARD_ROWS + 512
CAPTURE_ROWS = MATERIAL_ROWS + 128
SPARE_ROWS = CAPTURE_ROWS + 128
ARRIVAL_ROWS = SPARE_ROWS + 128
INVADER_ROWS = ARRIVAL_ROWS + 128
RULE_ROWS = INVADER_ROWS + 128
CONDITION_ROWS = RULE_ROWS + 32
ROWS = CONDITION_ROWS + 2 * 2 * CONDITIONS * 8

# The last two lanes skip the hidden layer: they are plain sums, one for each side to move.
HIDDEN = WIDTH - 2
HIDDEN_ONE, OUTPUT_ONE = 255, 64  # The integers that stand for 1.0.
SCORE_SCALE = 200  # A score is this many times the log-odds of winning.

WEIGHTS = record_type(
    ("rows", np.int16, (ROWS, WIDTH)),
    ("outputs", np.int16, (2, WIDTH)),
    ("policy", np.int16, POLICY_SIZE),
)


@jit.inlined
def _pair(side: int, for_pigs: int, for_frogs: int) -> int:
    """Seven bits: the side to move, and two counts from 0 to 7."""
    return (side & 1) << 6 | max(0, min(for_pigs, 7)) << 3 | max(0, min(for_frogs, 7))


@jit.inlined
def material_fact(board: Board) -> int:
    pigs, frogs = count_bits(board.pieces[PIGS]), count_bits(board.pieces[FROGS])
    fact: int = MATERIAL_FACTS + (board.side << 6 | pigs << 3 | frogs)
    return fact


@jit.inlined
def invasion_fact(board: Board, rules: Rules) -> int:
    fact: int = INVASION_FACTS + (
        board.side << 6 | invaders(board, rules, 0) << 3 | invaders(board, rules, 1)
    )
    return fact


@jit.inlined
def _rows_of_piece(rules: Rules, piece: int) -> tuple[int, int, int]:
    """Where it stands; how it lies toward the opponent's home squares; and how toward its own."""
    side, origin, direction = piece >> 9 & 1, 1 << (piece >> 3 & 63), piece & 7
    goal, home = rules.goals[side], rules.goals[side ^ 1]
    (steps, choice), way = distance(origin, goal), heading(origin, direction, goal)
    race = side << 9 | min(rules.home_to_win[side] - 1, 3) << 7 | steps << 4 | way << 2 | min(choice - 1, 3)
    guard = (
        side << 8
        | min(rules.home_to_win[side ^ 1] - 1, 3) << 6
        | min(distance(origin, home)[0], 3) << 4
        | min(count_bits(around(origin) & ~origin & home), 3) << 2
        | (ahead_of(origin, direction) & home != 0) << 1
        | (way >= NEARER)
    )
    return rules.layout << 10 | piece, RACE_ROWS + race, GUARD_ROWS + guard


@jit.kernel
def rows_of(rules: Rules, fact: int) -> tuple[int, int, int]:
    """The rows that a fact stands for under these rules."""
    if fact < MATERIAL_FACTS:
        return _rows_of_piece(rules, fact)
    side, pigs, frogs, to_win = fact >> 6 & 1, fact >> 3 & 7, fact & 7, rules.home_to_win
    if fact < INVASION_FACTS:
        return (
            MATERIAL_ROWS + (fact & 127),
            CAPTURE_ROWS + _pair(side, pigs - rules.beaten[PIGS], frogs - rules.beaten[FROGS]),
            SPARE_ROWS + _pair(side, pigs - to_win[PIGS] + 1, frogs - to_win[FROGS] + 1),
        )
    return (
        ARRIVAL_ROWS + _pair(side, to_win[PIGS] - pigs, to_win[FROGS] - frogs),
        INVADER_ROWS + (fact & 127),
        RULE_ROWS + (side << 4 | rules.layout << 2 | rules.crush_needs_gap << 1 | rules.max_jumps - 2),
    )


@jit.inlined
def condition_row(board: Board, condition: int, square: int) -> int:
    owner = board.pieces[FROGS] >> square & 1
    row: int = CONDITION_ROWS + ((board.side * 2 + owner) * CONDITIONS + condition) * 8 + (square >> 3)
    return row


@jit.kernel
def fit_facts(weights: Weights, rules: Rules, facts: Array) -> None:
    """Write each fact's sum of rows into `facts`."""
    for fact in range(FACTS):
        if fact >= MATERIAL_FACTS or ON_BOARD >> (fact >> 3 & 63) & 1:
            first, second, third = rows_of(rules, fact)
            lanes = add_lanes(load_lanes(weights.rows, first), load_lanes(weights.rows, second))
            store_lanes(facts[fact], add_lanes(lanes, load_lanes(weights.rows, third)))


@jit.kernel
def sum_pieces(facts: Array, board: Board, sums: Array) -> None:
    for index in range(WIDTH):
        sums[index] = 0
    for side in range(2):
        pieces = board.pieces[side]
        while pieces:
            square = lowest_bit(pieces)
            pieces &= pieces - 1
            piece = load_lanes(facts, piece_index(side, square, facing_at(board, square)))
            store_lanes(sums, add_lanes(load_lanes(sums, 0), piece))


@jit.inlined
def update_sums(facts: Array, board: Board, action: int, sums: Array, after: Array) -> None:
    """Write into `after` what `sums` become when `action` is played on `board`."""
    (kind, origin, direction), side = split_action(action), board.side
    lifted = load_lanes(facts, piece_index(side, origin, facing_at(board, origin)))
    placed = load_lanes(facts, piece_index(side, destination(side, action), direction))
    lanes = add_lanes(subtract_lanes(load_lanes(sums, 0), lifted), placed)
    for jump in range(kind - STEP):
        victim = origin + (2 * jump + 1) * STEPS[direction]
        lanes = subtract_lanes(
            lanes, load_lanes(facts, piece_index(side ^ 1, victim, facing_at(board, victim)))
        )
    store_lanes(after, lanes)


@jit.inlined
def evaluate(
    weights: Weights, facts: Array, board: Board, rules: Rules, contact: Contact, sums: Array
) -> int:
    """The score for the side to move, in a game that nobody has won."""
    lanes = add_lanes(load_lanes(sums, 0), load_lanes(facts, material_fact(board)))
    lanes = add_lanes(lanes, load_lanes(facts, invasion_fact(board, rules)))
    planes = condition_planes(board, contact)
    notable = planes[0] | planes[1] | planes[2]
    while notable:
        square = lowest_bit(notable)
        notable &= notable - 1
        row = condition_row(board, condition_at(planes, square), square)
        lanes = add_lanes(lanes, load_lanes(weights.rows, row))
    hidden = weigh_squares(lanes, load_lanes(weights.outputs, board.side))
    score: int = hidden * SCORE_SCALE // (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE)
    for_pigs: int = score + lane(lanes, HIDDEN)
    for_frogs: int = -score - lane(lanes, HIDDEN + 1)
    return for_pigs if board.side == PIGS else for_frogs
