"""Both games as Gymnasium environments, with one learner against bots. Importing this registers them."""

from frogpond.core.extras import require

_gymnasium = require("gymnasium", "gymnasium")

from frogpond.adapters.gymnasium.environment import FrogizEnv, PiFroGEnv  # noqa: E402

__all__ = ["FrogizEnv", "PiFroGEnv"]

_gymnasium.register("frogpond/Frogiz-v0", f"{__name__}:FrogizEnv")
_gymnasium.register("frogpond/PiFroG-v0", f"{__name__}:PiFroGEnv")
