"""Many PiFroG games at once, on NumPy arrays, for training at speed. It needs no extra."""

from frogpond.adapters.batch.environment import PiFroGBatch, Step
from frogpond.pifrog.engine.kernels import rules

__all__ = ["REASONS", "PiFroGBatch", "Step"]

REASONS = (None, *rules.REASONS[1:])  # A game that goes on has no reason.
