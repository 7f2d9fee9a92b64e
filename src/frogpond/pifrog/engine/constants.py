"""The numbers on which the kernels and their drivers agree. Drivers also run where there is no NumPy."""

import random

NO_LIMIT = 1 << 62

NO_ACTION = 0
ROTATE, STEP, CAPTURE = 1, 2, 3  # Kinds of action. A double jump is CAPTURE + 1, and a triple CAPTURE + 2.

# One network plays the layouts that have names, and another those that are drawn square by square.
NETWORKS = NAMED, DRAWN = "named", "drawn"
LAYOUT_KINDS = 2  # How many kinds of layout each network learns apart.

MAX_PLY = 96
MAX_SPENT = 1024
WIN = 30_000  # Less one for each ply until it.
DECIDED = WIN - 2 * MAX_PLY  # Any score beyond this is a forced win.
MAX_STANDING = 4000  # No evaluation is larger, so none is taken for a forced win.

# A position's key is the exclusive or of its pieces' keys, and of SIDE_KEY if Frogs is to move.
_keys = random.Random(0)
KEYS_OF_PIECES = tuple(_keys.getrandbits(63) for _ in range(2 * 64 * 8))
SIDE_KEY = _keys.getrandbits(63)
