"""PiFroG players, by name."""

from collections.abc import Mapping

from frogpond.core.game import BotFactory

BOTS: Mapping[str, BotFactory] = {}


def prepare() -> None:
    """Load the kernels."""


def is_ready() -> bool:
    return True
