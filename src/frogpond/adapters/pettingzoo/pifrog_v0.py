"""PiFroG as a PettingZoo environment."""

from typing import Any

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from frogpond.adapters import diagrams, encodings
from frogpond.adapters.pettingzoo import base

__all__ = ["env", "raw_env"]


class PiFroGEnvironment(base.Environment):
    metadata = base.metadata("pifrog_v0")
    _game = "pifrog"
    _encoding: Any = encodings.pifrog
    _diagram = staticmethod(diagrams.board)


raw_env = PiFroGEnvironment


def env(render_mode: str | None = None, **options: Any) -> Any:
    """The options are those of `pifrog.new_game`, and `position` to start from a position text."""
    return OrderEnforcingWrapper(raw_env(render_mode, **options))
