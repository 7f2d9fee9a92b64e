"""The learned weights: a file for each network. `python -m training.learn` writes one."""

import functools
from pathlib import Path

import numpy as np

from frogpond.pifrog.engine.constants import NETWORKS
from frogpond.pifrog.engine.kernels.memory import allocate
from frogpond.pifrog.engine.kernels.network import WEIGHTS, Weights

SHIPPED = {name: Path(__file__).with_name("networks") / f"{name}.npz" for name in NETWORKS}
_ARRAYS = ("rows", "outputs", "policy")


@functools.cache
def load(path: Path) -> Weights:
    """Every search shares the result, so nothing may write to it."""
    weights = allocate(WEIGHTS)
    with np.load(path) as arrays:
        for name in _ARRAYS:
            weights[name] = arrays[name]
    return weights


def save(weights: Weights, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, **{name: weights[name] for name in _ARRAYS})
