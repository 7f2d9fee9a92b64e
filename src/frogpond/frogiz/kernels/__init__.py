"""Whole games between the built-in bots, compiled. Importing this loads Numba."""

from frogpond.frogiz.kernels.driver import BOTS, play_games

__all__ = ["BOTS", "play_games"]
