"""Hand-set weights, from which the first round of self-play starts: material, advancement and threats."""

import argparse
from itertools import product
from pathlib import Path

from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.constants import LAYOUT_KINDS
from frogpond.pifrog.engine.kernels.machine import ROW
from frogpond.pifrog.engine.kernels.memory import allocate
from frogpond.pifrog.engine.kernels.network import HIDDEN, WEIGHTS, Weights
from frogpond.pifrog.engine.kernels.policy import POLICY_SCALE, SIGHT_ENTRIES
from frogpond.pifrog.engine.kernels.rules import STEPS

PIECE = 250
ADVANCEMENT = (0, 10, 22, 36, 52, 75, 130)
FACING_ONWARD = 8
_EMPTY, _OPPONENT = 3, 2  # The low bits of a square on the policy's map.


def first_weights() -> Weights:
    made = allocate(WEIGHTS)
    for layout, side, rank, file, direction in product(
        range(LAYOUT_KINDS), range(2), range(7), range(7), range(8)
    ):
        sign = -1 if side else 1
        onward = sign * STEPS[direction] > 1
        value = PIECE + ADVANCEMENT[6 - rank if side else rank] + FACING_ONWARD * onward
        piece = side << 9 | (8 * rank + file) << 3 | direction
        made.rows[layout << 10 | piece, HIDDEN:] = sign * value
        for steps in range(2):
            row = layout << 7 | piece >> 3
            made.policy[row * ROW + 8 * steps + direction] = POLICY_SCALE * (2 * steps + onward)
    sight = made.policy[SIGHT_ENTRIES:][: 4 * 128 * 16].reshape(4, 32, 4, 16)
    sight[:, :, _EMPTY], sight[:, :, _OPPONENT] = POLICY_SCALE, 3 * POLICY_SCALE
    return made


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    weights.save(first_weights(), parser.parse_args().output)
