"""PiFroG players, by name."""

from collections.abc import Mapping

from frogpond.core.game import BotFactory

BOTS: Mapping[str, BotFactory] = {}
