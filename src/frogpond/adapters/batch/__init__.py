"""Many PiFroG games at once, on NumPy arrays, for training at speed. It needs no extra."""

import frogpond.core.kernel_cache  # noqa: F401  # It must come before any kernel.
from frogpond.adapters.batch.environment import PiFroGBatch, Step
from frogpond.pifrog.engine.kernels import rules

__all__ = ["REASONS", "PiFroGBatch", "Step"]

REASONS = (None, *rules.REASONS[1:])  # A game that goes on has no reason.
