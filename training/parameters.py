"""Weights that are learned as sums of shared parts, so that a rare input learns from its relatives."""

from collections.abc import Sequence

import numpy as np

from frogpond.pifrog.engine.kernels.jit import Array, kernel

_MOMENTUM, _MEMORY = 0.9, 0.995  # Adam's two betas.


@kernel
def _gather(parts: Array, makeup: Array, values: Array) -> None:
    for row in range(len(makeup)):
        for unit in range(values.shape[1]):
            values[row, unit] = 0
        for part in makeup[row]:
            for unit in range(values.shape[1]):
                values[row, unit] += parts[part, unit]


@kernel
def _scatter(slopes: Array, makeup: Array, part_slopes: Array) -> None:
    for row in range(len(makeup)):
        for part in makeup[row]:
            for unit in range(slopes.shape[1]):
                part_slopes[part, unit] += slopes[row, unit]


class Parameters:
    """Row `r` of `values` is the sum of one part from each grouping: the part labelled `grouping[r]`."""

    def __init__(self, groupings: Sequence[Array], width: int, decay: float) -> None:
        columns, count = [], 0
        for grouping in groupings:
            labels, column = np.unique(grouping, return_inverse=True)
            columns.append(column + count)
            count += len(labels)
        self._makeup, self._decay, self._steps = np.stack(columns, axis=1), decay, 0
        self.parts, self._mean, self._square = np.zeros((3, count, width), np.float32)
        self.values, self.slopes = np.zeros((2, len(self._makeup), width), np.float32)

    def refresh(self) -> None:
        _gather(self.parts, self._makeup, self.values)
        self.slopes.fill(0)

    def step(self, rate: float) -> None:
        """Follow `slopes` by AdamW, and clear them."""
        slopes = np.zeros_like(self.parts)
        _scatter(self.slopes, self._makeup, slopes)
        self._steps += 1
        self._mean += (1 - _MOMENTUM) * (slopes - self._mean)
        self._square += (1 - _MEMORY) * (slopes * slopes + 1e-12 - self._square)
        unbiased = rate * (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        self.parts *= 1 - rate * self._decay
        # The constant damps parts that a batch hardly touched.
        self.parts -= unbiased * self._mean / (np.sqrt(self._square) + 0.01)
        self.refresh()
