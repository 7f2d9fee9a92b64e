"""The compiled half of the engine. Importing a module of this package imports Numba."""
