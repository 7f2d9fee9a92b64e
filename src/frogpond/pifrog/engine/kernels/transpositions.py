"""Results kept for positions that recur: pairs of 64-bit entries, the deepest and the most recent.

From its lowest bit, an entry is an action (12 bits), a bound (2), a depth (7), an age (3), a score (16)
and the top of its key (24).
"""

from frogpond.pifrog.engine.constants import DECIDED
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.kernels.machine import prefetch, words_at
from frogpond.pifrog.engine.kernels.rules import PIECE_KEYS, Board
from frogpond.pifrog.engine.kernels.workspace import Workspace

AT_LEAST, AT_MOST, EXACT = 1, 2, 3
MISSING = 0

_LAST_PLIES = 12  # This near the quiet limit, every count of quiet actions makes a different position.
_BAND = 3  # Before that, counts share entries in bands of 2 ** _BAND.


@jit.inlined
def entry_key(work: Workspace, board: Board) -> int:
    """The position's key, mixed with the quiet count once scores have begun to fade with it."""
    left = work.rules.quiet_limit - board.quiet
    key: int = board.key
    if left < work.tuning.fading:
        # No piece can stand on the eighth rank, so its keys are free.
        key ^= PIECE_KEYS[1023 - ((left if left < _LAST_PLIES else _LAST_PLIES + (left >> _BAND)) & 63)]
    return key


@jit.inlined
def announce(work: Workspace, key: int) -> None:
    """Start fetching the entries that `probe` will soon want."""
    prefetch(work.transpositions + 8 * (key & work.transposition_mask))


@jit.inlined
def probe(work: Workspace, key: int) -> int:
    """The entry for `key`, or MISSING. On rare occasions it is another position's."""
    entries, slot = words_at(work.transpositions), key & work.transposition_mask
    for index in range(2):
        entry: int = entries[slot + index]
        if (entry ^ key) >> 40 == 0:
            return entry
    return MISSING


@jit.inlined
def unpack(entry: int, ply: int) -> tuple[int, int, int, int]:
    """An entry's action, bound, depth and score."""
    score = (entry >> 24 & 0xFFFF) - 0x8000
    # A stored win counts its plies from its own position, and not from the root.
    score += -ply if score > DECIDED else ply if score < -DECIDED else 0
    return entry & 0xFFF, entry >> 12 & 3, entry >> 14 & 127, score


@jit.inlined
def store(work: Workspace, key: int, ply: int, action: int, bound: int, depth: int, score: int) -> None:
    entries, slot = words_at(work.transpositions), key & work.transposition_mask
    deep, age = entries[slot], work.age & 7
    if (deep ^ key) >> 40 != 0 and deep >> 21 & 7 == age and deep >> 14 & 127 > depth:
        slot += 1
    score += ply if score > DECIDED else -ply if score < -DECIDED else 0
    entries[slot] = key >> 40 << 40 | (score + 0x8000) << 24 | age << 21 | depth << 14 | bound << 12 | action
