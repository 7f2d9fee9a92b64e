"""Play many games, and say what happened and how sure that is."""

from frogpond.lab.errors import BotError, Interrupted
from frogpond.lab.estimates import Estimate
from frogpond.lab.result import Result
from frogpond.lab.simulation import simulate

__all__ = ["BotError", "Estimate", "Interrupted", "Result", "simulate"]
