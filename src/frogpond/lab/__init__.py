"""Play many games, and say what happened and how sure that is."""

from frogpond.lab.cells import Cell
from frogpond.lab.comparison import Comparison
from frogpond.lab.errors import BotError, Interrupted
from frogpond.lab.estimates import Estimate
from frogpond.lab.rating import Rating, rate
from frogpond.lab.result import Result
from frogpond.lab.simulation import compare, simulate

__all__ = [
    "BotError",
    "Cell",
    "Comparison",
    "Estimate",
    "Interrupted",
    "Rating",
    "Result",
    "compare",
    "rate",
    "simulate",
]
