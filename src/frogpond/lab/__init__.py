"""Play many games, and say what happened and how sure that is."""

from frogpond.lab.comparison import Comparison
from frogpond.lab.errors import BotError, Interrupted
from frogpond.lab.rating.rate import Rating, rate
from frogpond.lab.result import Result
from frogpond.lab.simulation import compare, simulate
from frogpond.lab.statistics.cells import Cell
from frogpond.lab.statistics.estimates import Estimate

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
