"""Whole games between the built-in bots, compiled. Importing a module from here loads Numba."""
