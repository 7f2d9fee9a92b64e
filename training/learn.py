"""Fit the network and the policy to self-play positions, and write the engine's weights."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.kernels import network, policy
from frogpond.pifrog.engine.kernels.jit import Array, allocate
from frogpond.pifrog.engine.kernels.machine import ROW, WIDTH
from frogpond.pifrog.engine.kernels.network import HIDDEN, Weights
from frogpond.pifrog.engine.kernels.rules import CAPTURE, NO_ACTION, ON_BOARD
from training.gradients import assign_values, mirror, policy_loss, value_loss
from training.parameters import Parameters

HINDSIGHT = 0.8  # The lambda of TD(lambda): how much of a position's value comes from the next one's.
PATIENCE = 0.996  # A win is worth this share for each ply until it, so that progress shows in the values.
BATCH = 8192
HELD_OUT = 0.02  # The last games of the last file are only for measuring.
VALUE_RATE, VALUE_DECAY = 0.003, 0.1
POLICY_RATE, POLICY_DECAY, POLICY_SAMPLES = 0.02, 0.1, 4_000_000
FORGOTTEN = 0.1  # The share of earlier actions that the policy must do without, as it does after a null move.
_ROW_SCALES = np.where(np.arange(WIDTH) < HIDDEN, network.HIDDEN_ONE, network.SCORE_SCALE)


def _network_groupings() -> list[Array]:
    """Each input has a part of its own, and shares three with others of its block."""
    row = np.arange(network.ROWS)
    starts = (network.CONDITION_ROWS, network.MATERIAL_ROWS, network.INVASION_ROWS)
    block = np.searchsorted(starts, row, side="right")
    index = row - np.array((0, *starts))[block]
    # Each mask hides some of an index's bits: a piece's layout, facing or file, a condition's rank and so on.
    masks = np.array(
        [
            (0x3FF, 0x7F8, 0x3C7),
            (0x3F8, 0x1FF, 0x1F8),
            (0x3F, 0x78, 0x47),
            (0x2F, 0x2C, 0x23),
        ]
    )
    return [row, *(block << 16 | index & mask for mask in masks[block].T)]


def _policy_groupings() -> list[Array]:
    """Likewise: each entry shares two parts with others of its table."""
    entry = np.arange(policy.POLICY_SIZE)
    tables = {  # Where each starts, and its masks.
        0: (0x7FF, 0x78F),
        policy.LEAVING_ROWS * ROW: (0x3FF8, 0x3C7F),
        policy.ANSWER_ROWS * ROW: (0x1FF8, 0x13FF),
        policy.SEQUEL_ROWS * ROW: (0x1FF8, 0x13FF),
        policy.FRONT_ROWS * ROW: (0x23FF, 0x3F8F),
        policy.STRENGTH_ROWS * ROW: (0x3C7F, 0x23FF),
        policy.RACE_ROWS * ROW: (0x3C7F, 0x23FF),
        policy.SIGHT_ENTRIES: (0x1FF0, 0x183F),
        policy.NEED_ENTRIES: (0xFE3, 0xFE0),
    }
    starts, masks = np.array(list(tables)), np.array(list(tables.values()))
    table = np.searchsorted(starts, entry, side="right") - 1
    return [entry, *(table << 16 | entry - starts[table] & mask for mask in masks[table].T)]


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
    samples: Array, unseen: Array, epochs: float, tables_only: bool, rng: np.random.Generator, into: Weights
) -> float:
    """Go on from the network that `into` holds, or from a random one if its hidden layer is unused."""
    rows = Parameters(_network_groupings(), WIDTH, VALUE_DECAY)
    outputs = Parameters([np.arange(2)], WIDTH, 0)
    if tables_only:
        into["rows"][:, :HIDDEN] = into["outputs"][:] = 0
    rows.parts[: network.ROWS] = into["rows"] / _ROW_SCALES
    outputs.parts[:] = into["outputs"] / network.OUTPUT_ONE
    if not tables_only and not outputs.parts.any():
        rows.parts[:, :HIDDEN] = rng.normal(0.004, 0.015, (len(rows.parts), HIDDEN))
        outputs.parts[:, :HIDDEN] = rng.normal(0, 0.3, HIDDEN)
    rows.refresh()
    outputs.refresh()
    largest = 127 / network.OUTPUT_ONE
    for batch, left in _batches(samples, int(epochs * len(samples)), rng):
        value_loss(batch, rows.values, outputs.values, rows.slopes, outputs.slopes)
        outputs.slopes[:, HIDDEN:] = 0
        rows.step(VALUE_RATE * left)
        outputs.step(VALUE_RATE * left)
        outputs.parts.clip(-largest, largest, out=outputs.parts)
    into["rows"] = np.rint(rows.values * _ROW_SCALES)
    # Rows of squares that are off the board hold only noise, which would swell the file.
    into["rows"][: network.CONDITION_ROWS].reshape(-1, 64, 8, WIDTH)[
        :, ON_BOARD >> np.arange(64) & 1 == 0
    ] = 0
    into["outputs"] = np.rint(outputs.parts * network.OUTPUT_ONE)
    return value_loss(unseen, rows.values, outputs.values, rows.slopes, outputs.slopes)


def learn_policy(samples: Array, unseen: Array, count: int, rng: np.random.Generator, into: Weights) -> float:
    def instructive(some: Array) -> Array:
        # In a decided game any action will do, so the one chosen says little.
        return some[(some["action"] >> 9 < CAPTURE) & (abs(some["value"] - 0.5) < 0.48)]

    entries = Parameters(_policy_groupings(), 1, POLICY_DECAY)
    for batch, left in _batches(instructive(samples), count, rng):
        policy_loss(batch, entries.values, entries.slopes)
        entries.step(POLICY_RATE * left)
    into["policy"] = np.rint(entries.values[:, 0] * policy.POLICY_SCALE)
    return policy_loss(instructive(unseen), entries.values, entries.slopes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="a .npz file")
    parser.add_argument("positions", type=Path, nargs="+", help="files from training.selfplay, oldest first")
    parser.add_argument("--weights", type=Path, help="go on from this file's network, and not from scratch")
    parser.add_argument("--epochs", type=float, default=4)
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
        for name in ("rows", "outputs"):
            learned[name] = weights.load(arguments.weights)[name]
    value = learn_network(samples, unseen, arguments.epochs, arguments.tables, rng, learned)
    recent = samples[-POLICY_SAMPLES // 2 :]
    surprise = learn_policy(recent, unseen, min(POLICY_SAMPLES, 4 * len(recent)), rng, learned)
    weights.save(learned, arguments.output)
    print(f"{len(samples):,} positions. On unseen games: value loss {value:.4f}, policy loss {surprise:.3f}")


if __name__ == "__main__":
    main()
