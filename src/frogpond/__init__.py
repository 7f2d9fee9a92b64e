"""Frogiz and PiFroG: exact rules, computer players, saved games and a table in the browser."""

from frogpond.core.errors import (
    FrogpondError,
    IllegalActionError,
    NotationError,
    OptionError,
    RecordError,
)
from frogpond.core.state import Outcome

__version__ = "0.1.0"

__all__ = ["FrogpondError", "IllegalActionError", "NotationError", "OptionError", "Outcome", "RecordError"]
