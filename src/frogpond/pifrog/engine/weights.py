"""The learned weights, as a file. `python -m training.learn` writes it."""

import functools
from pathlib import Path

import numpy as np

from frogpond.pifrog.engine.kernels.jit import allocate
from frogpond.pifrog.engine.kernels.network import WEIGHTS, Weights

SHIPPED = Path(__file__).with_name("weights.npz")
_ARRAYS = ("rows", "outputs", "policy")


@functools.cache
def load(path: Path = SHIPPED) -> Weights:
    """Every search shares the result, so nothing may write to it."""
    weights = allocate(WEIGHTS)
    with np.load(path) as arrays:
        for name in _ARRAYS:
            weights[name] = arrays[name]
    return weights


def save(weights: Weights, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, **{name: weights[name] for name in _ARRAYS})
