"""Fit the network and the policy to self-play positions, and write the engine's weights."""

import argparse
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np

from frogpond.core.jit import Array
from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.constants import CAPTURE, NO_ACTION
from frogpond.pifrog.engine.kernels import network, policy
from frogpond.pifrog.engine.kernels.machine import ROW, WIDTH
from frogpond.pifrog.engine.kernels.memory import allocate
from frogpond.pifrog.engine.kernels.network import HIDDEN, Weights
from frogpond.pifrog.engine.kernels.rules import ON_BOARD
from training.gradients import assign_values, mirror, policy_loss, value_loss
from training.parameters import Parameters

HINDSIGHT = 0.8  # The lambda of TD(lambda): how much of a position's value comes from the next one's.
PATIENCE = 0.996  # A win is worth this share for each ply until it, so that progress shows in the values.
BATCH = 8192
HELD_OUT = 0.02  # The last games of the last file are only for measuring.
VALUE_RATE, VALUE_DECAY = 0.003, 0.1
POLICY_RATE, POLICY_DECAY, POLICY_SAMPLES = 0.01, 0.1, 6_000_000
FORGOTTEN = 0.1  # The share of earlier actions that the policy must do without, as it does after a null move.
_ROW_SCALES = np.where(np.arange(WIDTH) < HIDDEN, network.HIDDEN_ONE, network.SCORE_SCALE)


# Where each block starts, and masks that each hide some bits of an index in it: a piece's kind of layout,
# facing or file, a condition's rank and so on. Weights whose indices then agree share a part.
_NETWORK_BLOCKS = {
    0: (0x3FF, 0xFF8, 0x3C7),
    network.RACE_ROWS: (0x27C, 0x3F0, 0x270),
    network.GUARD_ROWS: (0x13F, 0x1FC, 0x130),
    network.MATERIAL_ROWS: (0x3F, 0x78, 0x47),
    network.CAPTURE_ROWS: (0x3F, 0x38, 0x07),
    network.SPARE_ROWS: (0x3F, 0x38, 0x07),
    network.ARRIVAL_ROWS: (0x3F, 0x38, 0x07),
    network.INVADER_ROWS: (0x3F, 0x38, 0x07),
    network.RULE_ROWS: (0x0C, 0x02, 0x01),
    network.CONDITION_ROWS: (0x3F8, 0x1FF, 0x1F8),
}
_POLICY_BLOCKS = {
    0: (0x7FF, 0x78F),
    policy.LEAVING_ROWS * ROW: (0x3FF8, 0x3C7F),
    policy.ANSWER_ROWS * ROW: (0x1FF8, 0x13FF),
    policy.SEQUEL_ROWS * ROW: (0x1FF8, 0x13FF),
    policy.FRONT_ROWS * ROW: (0x23FF, 0x3F8F),
    policy.STRENGTH_ROWS * ROW: (0x3C7F, 0x23FF),
    policy.RACE_ROWS * ROW: (0x3C7F, 0x23FF),
    policy.URGENCY_ROWS * ROW: (0x3C7F, 0x23FF),
    policy.SIGHT_ENTRIES: (0x1FF0, 0x183F),
    policy.NEED_ENTRIES: (0xFE3, 0xFE0),
    policy.HEADING_ENTRIES: (0x7F0, 0x63C),
}


def _groupings(size: int, blocks: Mapping[int, tuple[int, ...]]) -> list[Array]:
    """Each weight has a part of its own, and shares one for each mask with others of its block."""
    index, starts, masks = np.arange(size), np.array(list(blocks)), np.array(list(blocks.values()))
    block = np.searchsorted(starts, index, side="right") - 1
    return [index, *(block << 16 | index - starts[block] & mask for mask in masks[block].T)]


def recall_actions(samples: Array, rng: np.random.Generator) -> None:
    """Give each position the two actions that led to it, where they are known."""
    last = np.roll(np.where(samples["followed"], samples["action"], NO_ACTION), 1)
    earlier = np.stack([last, np.where(last == NO_ACTION, NO_ACTION, np.roll(last, 1))], axis=1)
    samples["earlier"] = np.where(rng.random(earlier.shape) < FORGOTTEN, NO_ACTION, earlier)


def _batches(samples: Array, count: int, rng: np.random.Generator) -> Iterator[tuple[Array, float]]:
    """Random batches, half of each mirrored, with the share of the learning rate that is left."""
    # NumPy copies plain bytes far faster than nested records.
    raw = samples.view(np.dtype((np.void, samples.itemsize)))
    steps = max(count // BATCH, 1)
    for step in range(steps):
        batch = raw.take(rng.integers(len(raw), size=BATCH)).view(samples.dtype)
        mirror(batch[: BATCH // 2])
        yield batch, 1 - step / steps


def learn_network(
    samples: Array,
    unseen: Array,
    epochs: float,
    lookups_only: bool,
    rng: np.random.Generator,
    into: Weights,
    rate: float = VALUE_RATE,
) -> float:
    """Go on from the network that `into` holds, or from a random one if its hidden layer is unused."""
    rows = Parameters(_groupings(network.ROWS, _NETWORK_BLOCKS), WIDTH, VALUE_DECAY)
    outputs = Parameters([np.arange(2)], WIDTH, 0)
    if lookups_only:
        into["rows"][:, :HIDDEN] = into["outputs"][:] = 0
    rows.parts[: network.ROWS] = into["rows"] / _ROW_SCALES
    outputs.parts[:] = into["outputs"] / network.OUTPUT_ONE
    if not lookups_only and not outputs.parts.any():
        rows.parts[:, :HIDDEN] = rng.normal(0.004, 0.015, (len(rows.parts), HIDDEN))
        outputs.parts[:, :HIDDEN] = rng.normal(0, 0.3, HIDDEN)
    rows.refresh()
    outputs.refresh()
    largest = 127 / network.OUTPUT_ONE
    for batch, left in _batches(samples, int(epochs * len(samples)), rng):
        value_loss(batch, rows.values, outputs.values, rows.slopes, outputs.slopes)
        outputs.slopes[:, HIDDEN:] = 0
        rows.step(rate * left)
        outputs.step(rate * left)
        outputs.parts.clip(-largest, largest, out=outputs.parts)
    into["rows"] = np.rint(rows.values * _ROW_SCALES)
    # Rows of squares that are off the board hold only noise, which would swell the file.
    into["rows"][: network.RACE_ROWS].reshape(-1, 64, 8, WIDTH)[:, ON_BOARD >> np.arange(64) & 1 == 0] = 0
    into["outputs"] = np.rint(outputs.parts * network.OUTPUT_ONE)
    return value_loss(unseen, rows.values, outputs.values, rows.slopes, outputs.slopes)


def learn_policy(samples: Array, unseen: Array, count: int, rng: np.random.Generator, into: Weights) -> float:
    def instructive(some: Array) -> Array:
        # In a decided game any action will do, so the one chosen says little.
        return some[(some["action"] >> 9 < CAPTURE) & (abs(some["value"] - 0.5) < 0.48)]

    entries = Parameters(_groupings(policy.POLICY_SIZE, _POLICY_BLOCKS), 1, POLICY_DECAY)
    entries.parts[: policy.POLICY_SIZE, 0] = into["policy"] / policy.POLICY_SCALE
    entries.refresh()
    for batch, left in _batches(instructive(samples), count, rng):
        policy_loss(batch, entries.values, entries.slopes)
        entries.step(POLICY_RATE * left)
    into["policy"] = np.rint(entries.values[:, 0] * policy.POLICY_SCALE)
    return policy_loss(instructive(unseen), entries.values, entries.slopes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="a .npz file")
    parser.add_argument("positions", type=Path, nargs="+", help="files from training.selfplay, oldest first")
    parser.add_argument("--weights", type=Path, help="go on from this file's weights, and not from scratch")
    parser.add_argument("--epochs", type=float, default=4)
    parser.add_argument("--rate", type=float, default=VALUE_RATE)
    parser.add_argument("--hindsight", type=float, default=HINDSIGHT)
    parser.add_argument("--patience", type=float, default=PATIENCE)
    parser.add_argument("--tables", action="store_true", help="leave the hidden layer out")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    everything = np.concatenate([np.load(path) for path in arguments.positions])
    assign_values(everything, arguments.hindsight, arguments.patience)
    rng, learned = np.random.default_rng(arguments.seed), allocate(network.WEIGHTS)
    recall_actions(everything, rng)
    samples, unseen = np.split(everything, [int(len(everything) * (1 - HELD_OUT))])
    if arguments.weights:
        for name in ("rows", "outputs", "policy"):
            learned[name] = weights.load(arguments.weights)[name]
    value = learn_network(samples, unseen, arguments.epochs, arguments.tables, rng, learned, arguments.rate)
    recent = samples[-POLICY_SAMPLES // 2 :]
    surprise = learn_policy(recent, unseen, min(POLICY_SAMPLES, 4 * len(recent)), rng, learned)
    weights.save(learned, arguments.output)
    print(f"{len(samples):,} positions. On unseen games: value loss {value:.4f}, policy loss {surprise:.3f}")


if __name__ == "__main__":
    main()
