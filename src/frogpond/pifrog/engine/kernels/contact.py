"""Which pieces bear on which: what evaluation, ordering and quiescence all need to know, found once."""

from typing import TypeAlias

import numpy as np

from frogpond.core.jit import Record
from frogpond.pifrog.board import FROGS, PIGS
from frogpond.pifrog.engine.constants import NO_ACTION
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.memory import record_type
from frogpond.pifrog.engine.kernels.rules import (
    ON_BOARD,
    STEPS,
    Board,
    Rules,
    arrivals_needed,
    captures_needed,
    shift,
    winning_action,
)

Contact: TypeAlias = Record

CONTACT = record_type(
    ("faced", np.int64, 2),  # For each side, the squares that its pieces face.
    "attackers",  # Pieces that could capture as they stand.
    "attacked",  # Their victims.
    "exposed",  # Pieces that could be captured, if need be after a rotation.
    "blocked",  # Pieces that cannot step.
    "daring",  # Pieces whose step would end in front of an opponent.
)
CONDITIONS = 32


@jit.inlined
def _facing(board: Board, direction: int) -> int:
    """The squares whose facing is `direction`. Empty squares count as north."""
    squares = ON_BOARD
    for plane in range(3):
        squares &= board.facings[plane] if direction >> plane & 1 else ~board.facings[plane]
    return squares


@jit.inlined
def _along(board: Board, protectors: int, direction: int) -> tuple[int, int, int, int, int, int]:
    """One direction's share of `survey`."""
    pigs, frogs = board.pieces[PIGS], board.pieces[FROGS]
    step, facing = STEPS[direction], _facing(board, direction)
    before_gap = shift(ON_BOARD & ~(pigs | frogs), -step)
    crushable = shift(pigs, step) & frogs & ~shift(protectors, -step)
    exposed = crushable | shift(frogs, step) & pigs & before_gap
    attackers = shift(exposed, -step) & facing
    pigs_face, frogs_face = shift(pigs & facing, step), shift(frogs & facing, step)
    return pigs_face, frogs_face, attackers, shift(attackers, step), exposed, facing & before_gap


@jit.kernel
def survey(board: Board, rules: Rules, contact: Contact) -> None:
    pigs, frogs = board.pieces[PIGS], board.pieces[FROGS]
    protectors = frogs | pigs if rules.crush_needs_gap else frogs
    pigs_face = frogs_face = attackers = attacked = exposed = free = daring = 0
    for direction in range(8):
        share = _along(board, protectors, direction)
        pigs_face |= share[0]
        frogs_face |= share[1]
        attackers |= share[2]
        attacked |= share[3]
        exposed |= share[4]
        free |= share[5]
    pigs_face &= ON_BOARD
    frogs_face &= ON_BOARD
    for direction in range(8):
        back = -STEPS[direction]
        daring |= _facing(board, direction) & (
            pigs & shift(frogs_face, back) | frogs & shift(pigs_face, back)
        )
    contact.faced[PIGS], contact.faced[FROGS] = pigs_face, frogs_face
    contact.attackers, contact.attacked, contact.exposed = attackers, attacked, exposed
    contact.blocked, contact.daring = (pigs | frogs) & ~free, daring & free


@jit.inlined
def condition_planes(board: Board, contact: Contact) -> tuple[int, int, int, int, int]:
    """The five bits of each piece's condition, as bitboards. All are zero for a free piece in no danger."""
    backed = board.pieces[PIGS] & contact.faced[PIGS] | board.pieces[FROGS] & contact.faced[FROGS]
    return (
        contact.blocked,
        contact.daring | contact.attackers,  # An attacker is always blocked, and a daring piece never.
        contact.exposed,
        contact.attacked,
        contact.exposed & backed,
    )


@jit.inlined
def condition_at(planes: tuple[int, int, int, int, int], square: int) -> int:
    low = (planes[0] >> square & 1) | (planes[1] >> square & 1) << 1 | (planes[2] >> square & 1) << 2
    return low | (planes[3] >> square & 1) << 3 | (planes[4] >> square & 1) << 4


@jit.inlined
def threatens_to_win(board: Board, rules: Rules, contact: Contact, side: int) -> bool:
    """Whether `side` would win at once if it were to move. Most positions fail a quick test first."""
    side &= 1
    can_capture = contact.attackers & board.pieces[side] != 0
    most_taken = 1 if side == PIGS else rules.max_jumps
    by_capture = can_capture and captures_needed(board, rules, side) <= most_taken
    by_invasion = arrivals_needed(board, rules, side) == 1 and (
        can_capture or contact.faced[side] & rules.goals[side] != 0
    )
    return (by_capture or by_invasion) and winning_action(board, rules, side) != NO_ACTION
