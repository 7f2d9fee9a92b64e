"""Both games as PettingZoo environments, in which agents take turns. Importing this registers them."""

from frogpond.core.extras import require

_pettingzoo = require("pettingzoo", "pettingzoo")

from frogpond.adapters.pettingzoo import frogiz_v0, pifrog_v0  # noqa: E402

__all__ = ["frogiz_v0", "pifrog_v0"]

_pettingzoo.register("aec", "frogpond/frogiz-v0", frogiz_v0.env)
_pettingzoo.register("aec", "frogpond/pifrog-v0", pifrog_v0.env)
