"""The memory of one search. Searches share at most their transpositions, so any number can run at once."""

from typing import TypeAlias

import numpy as np

from frogpond.core.jit import Record
from frogpond.pifrog.engine.constants import MAX_PLY, MAX_SPENT, WIN
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.contact import CONTACT
from frogpond.pifrog.engine.kernels.machine import ROW, SLOTS, WIDTH
from frogpond.pifrog.engine.kernels.memory import record_type
from frogpond.pifrog.engine.kernels.network import FACTS
from frogpond.pifrog.engine.kernels.policy import MAP_SIZE
from frogpond.pifrog.engine.kernels.rules import BOARD, MAX_ACTIONS, RULES
from frogpond.pifrog.engine.tuning import Tuning

Frame: TypeAlias = Record
Workspace: TypeAlias = Record

INFINITY = WIN + 1
CORRECTIONS = 1 << 12

TUNING = record_type(*Tuning._fields)

# One ply of the line being searched. Its size is a multiple of 64 bytes, which keeps `sums` aligned.
FRAME = record_type(
    ("sums", np.int16, WIDTH),
    ("quiets", np.int16, SLOTS),  # Eight slots for each piece. `ordering` fills and reads them.
    ("origins", np.uint8, 8),  # The squares of those pieces.
    ("board", BOARD),
    ("contact", CONTACT),
    ("actions", np.int32, MAX_ACTIONS),
    ("tried", np.int16, MAX_ACTIONS),
    ("line", np.int16, MAX_PLY),
    "line_length",
    "reversible",  # Plies back to the root, a capture or a null move: only those can be repeated.
    "action",  # The one that led here, or NO_ACTION at the root and after a null move.
    "standing",
    "killer",
    ("padding", np.int64, 5),
)

WORKSPACE = record_type(
    ("frames", FRAME, MAX_PLY + 1),
    # The network's and the policy's sums for these rules. They are made again unless `fitted` is set.
    ("facts", np.int16, (FACTS, WIDTH)),
    ("places", np.int16, (128, ROW)),
    ("map", np.uint8, MAP_SIZE),
    ("piece_promise", np.int16, ROW),  # The sum of one piece's rows of the policy.
    ("history", np.int16, (2, 2048)),  # By side and quiet action.
    ("corrections", np.int16, (2, 2, CORRECTIONS)),  # By the side to move, and by each side's squares.
    ("rules", RULES),
    "fitted",
    ("tuning", TUNING),
    ("spent", np.int64, MAX_SPENT),  # Keys of the positions that would draw the game by standing again.
    "spent_count",
    ("banned", np.int16, MAX_ACTIONS),  # Actions left out at the root, to find the next best line.
    "banned_count",
    ("draw_scores", np.int64, 2),
    "transpositions",  # The address of their entries.
    "transposition_mask",
    "age",
    "noise",  # The largest error added to an evaluation, and the seed of those errors.
    "salt",
    "helper",  # Its number from 1, if this search only helps another by filling their transpositions.
    "node_limit",
    "depth_limit",  # The last iteration, or 0 for no limit.
    "deadline",
    "nodes",
    "next_check",
    "stopped",
    # The result so far.
    "depth",
    "score",
    ("line", np.int16, MAX_PLY),
    "line_length",
)


@jit.inlined
def is_drawn(work: Workspace, ply: int) -> bool:
    """Whether the position at `ply` ends the game as a draw, or repeats one in the line being searched.

    Whoever can force one repetition can force the rest, so there is no need to play them out.
    """
    frame = work.frames[ply]
    if frame.board.quiet >= work.rules.quiet_limit:
        return True
    key = frame.board.key
    for back in range(4, frame.reversible + 1, 2):
        if work.frames[ply - back].board.key == key:
            return True
    for index in range(work.spent_count):  # noqa: SIM110  # Numba has no generator expressions.
        if work.spent[index] == key:
            return True
    return False
