"""Weights that are learned as sums of shared parts, so that a rare input learns from its relatives."""

from collections.abc import Sequence

import numpy as np

from frogpond.core.jit import Array
from frogpond.pifrog.engine.kernels import jit

_MOMENTUM, _MEMORY = 0.9, 0.995  # Adam's two betas.


@jit.kernel
def _gather(parts: Array, makeup: Array, values: Array) -> None:
    for row in range(len(makeup)):
        for unit in range(values.shape[1]):
            values[row, unit] = 0
        for part in makeup[row]:
            for unit in range(values.shape[1]):
                values[row, unit] += parts[part, unit]


@jit.kernel
def _scatter(slopes: Array, makeup: Array, part_slopes: Array) -> None:
    for row in range(len(makeup)):
        for part in makeup[row]:
            for unit in range(slopes.shape[1]):
                part_slopes[part, unit] += slopes[row, unit]


@jit.kernel
def _follow(parts: Array, slopes: Array, mean: Array, square: Array, rate: Array, kept: Array) -> None:
    for index in range(len(parts)):
        slope = slopes[index]
        # The tiny constants keep idle parts from decaying into denormal numbers, which are slow.
        mean[index] += np.float32(1 - _MOMENTUM) * (slope + np.float32(1e-12) - mean[index])
        square[index] += np.float32(1 - _MEMORY) * (slope * slope + np.float32(1e-12) - square[index])
        # The constant damps parts that a batch hardly touched.
        parts[index] = parts[index] * kept - rate * mean[index] / (np.sqrt(square[index]) + np.float32(0.01))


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
        unbiased = rate * (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        parts, slopes, mean, square = map(np.ravel, (self.parts, slopes, self._mean, self._square))
        _follow(parts, slopes, mean, square, np.float32(unbiased), np.float32(1 - rate * self._decay))
        self.refresh()
