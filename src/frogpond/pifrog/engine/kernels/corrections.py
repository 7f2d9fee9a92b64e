"""What searches have shown the evaluation to get wrong, by the squares on which each side's pieces stand.

Most actions are rotations, so very many of the positions in a search have the same squares.
"""

from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.rules import Board
from frogpond.pifrog.engine.kernels.workspace import CORRECTIONS, Workspace

MIXER = 0x2545F4914F6CDD1D  # A product's top bits depend on every bit of the other factor.
_UNIT = 32  # An entry is this many times a score.
_LARGEST_ERROR = 256


@jit.inlined
def _slot(board: Board, side: int) -> int:
    slot: int = board.pieces[side] * MIXER >> 52 & CORRECTIONS - 1
    return slot


@jit.inlined
def correction(work: Workspace, board: Board) -> int:
    mover = board.side & 1
    total: int = work.corrections[mover, 0, _slot(board, 0)] + work.corrections[mover, 1, _slot(board, 1)]
    return total // _UNIT


@jit.inlined
def correct(work: Workspace, board: Board, error: int, depth: int) -> None:
    """A search of this depth scored `error` above the corrected evaluation."""
    mover, limit = board.side & 1, work.tuning.correction_limit * _UNIT
    change = (
        max(-_LARGEST_ERROR, min(error, _LARGEST_ERROR)) * min(depth, 8) * work.tuning.correction_rate >> 3
    )
    for side in range(2):
        old = work.corrections[mover, side, _slot(board, side)]
        work.corrections[mover, side, _slot(board, side)] = max(-limit, min(old + change, limit))
