"""The PiFroG engine. Numba is imported by the first search, and not before."""

from frogpond.pifrog.engine.analysis import analyse
from frogpond.pifrog.engine.results import Line

__all__ = ["Line", "analyse"]
