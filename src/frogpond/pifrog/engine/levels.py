"""The ladder. `python -m benchmarks.engine_ladder` measures each step, and these values were set by it."""

from typing import NamedTuple


class Level(NamedTuple):
    nodes: int | None
    """The size of each search. With None, time alone limits it."""
    noise: int = 0
    """The most by which it misjudges a position, as a score."""
    impulsiveness: float = 0
    """The share of its actions that it makes with no search, and so with no eye for threats."""
    alertness: float = 1
    """The chance that it notices a capture of its own in such an action."""


LEVELS = {
    "level1": Level(nodes=1, noise=400, impulsiveness=1, alertness=0.25),
    "level2": Level(nodes=1, noise=300, impulsiveness=0.7, alertness=0.7),
    "level3": Level(nodes=1, noise=200, impulsiveness=0.35),
    "level4": Level(nodes=200, noise=150, impulsiveness=0.15),
    "level5": Level(nodes=600, noise=100, impulsiveness=0.03),
    "level6": Level(nodes=3_000, noise=40),
    "level7": Level(nodes=25_000, noise=8),
    "level8": Level(nodes=None),
}
