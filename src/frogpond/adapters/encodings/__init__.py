"""Views as arrays, actions as indices and outcomes as rewards, the same for every adapter.

Trained players depend on every detail here, so a change needs new version numbers for the environments.
"""

from frogpond.adapters.encodings import frogiz, pifrog
from frogpond.adapters.encodings.common import rewards

__all__ = ["frogiz", "pifrog", "rewards"]
