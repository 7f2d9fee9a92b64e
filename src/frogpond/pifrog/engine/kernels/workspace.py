"""The memory of one search. Searches share nothing that they write, so any number can run at once."""

from typing import TypeAlias

import numpy as np

from frogpond.pifrog.engine.kernels.contact import CONTACT
from frogpond.pifrog.engine.kernels.jit import Record, inlined, layout
from frogpond.pifrog.engine.kernels.machine import ROW, WIDTH
from frogpond.pifrog.engine.kernels.policy import MAP_SIZE
from frogpond.pifrog.engine.kernels.rules import BOARD, MAX_ACTIONS, RULES

Frame: TypeAlias = Record
Workspace: TypeAlias = Record

MAX_PLY = 96
MAX_SPENT = 1024
WIN = 30_000  # Less one for each ply until it.
DECIDED = WIN - 2 * MAX_PLY  # Any score beyond this is a forced win.
INFINITY = WIN + 1

TUNING = layout(
    "aspiration",
    "standing_margin",
    "futility_base",
    "futility_margin",
    "futile_actions",
    "null_reduction",
    "null_growth",
    "late_base",
    "late_growth",
    "doubt_base",
    "doubt_growth",
    "reduction_base",
    "reduction_growth",
    "reduction_doubt",
    "history_limit",
    "history_rate",
    "killer_bonus",
    "contempt",
    "fading",
)

# One ply of the line being searched. Its size is a multiple of 64 bytes, which keeps `sums` aligned.
FRAME = layout(
    ("sums", np.int16, WIDTH),
    ("quiets", np.int16, WIDTH),  # Eight slots for each piece. `ordering` fills and reads them.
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

WORKSPACE = layout(
    ("frames", FRAME, MAX_PLY + 1),
    ("map", np.uint8, MAP_SIZE),
    ("piece_promise", np.int16, ROW),  # The sum of one piece's rows of the policy.
    ("history", np.int16, (2, 2048)),  # By side and quiet action.
    ("rules", RULES),
    ("tuning", TUNING),
    ("spent", np.int64, MAX_SPENT),  # Keys of the positions that would draw the game by standing again.
    "spent_count",
    ("banned", np.int16, MAX_ACTIONS),  # Actions left out at the root, to find the next best line.
    "banned_count",
    ("draw_scores", np.int64, 2),
    "table",  # The transposition table's address.
    "table_mask",
    "age",
    "noise",  # The largest error added to an evaluation, and the seed of those errors.
    "salt",
    "node_limit",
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


@inlined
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
