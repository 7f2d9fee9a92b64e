"""Many PiFroG games at once, on NumPy arrays, for training at speed. It needs no extra."""

from frogpond.adapters.batch.environment import PiFroGBatch, Step
from frogpond.adapters.batch.kernels import REASONS

__all__ = ["REASONS", "PiFroGBatch", "Step"]
