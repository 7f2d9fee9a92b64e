"""Importing this registers `frogiz` and `pifrog` with OpenSpiel, for `pyspiel.load_game`."""

from frogpond.core.extras import require

require("pyspiel", "openspiel")

from frogpond.adapters.openspiel.views import from_view  # noqa: E402

__all__ = ["from_view"]
