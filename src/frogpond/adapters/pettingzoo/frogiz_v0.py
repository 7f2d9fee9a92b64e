"""Frogiz as a PettingZoo environment."""

from typing import Any

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from frogpond.adapters import diagrams, encodings
from frogpond.adapters.pettingzoo import base

__all__ = ["env", "raw_env"]


class FrogizEnvironment(base.Environment):
    metadata = base.metadata("frogiz_v0")
    _game = "frogiz"
    _encoding: Any = encodings.frogiz
    _diagram = staticmethod(diagrams.rows)


raw_env = FrogizEnvironment


def env(render_mode: str | None = None, **options: Any) -> Any:
    """The options are those of `frogiz.new_game`, less the seed, which `reset` takes."""
    return OrderEnforcingWrapper(raw_env(render_mode, **options))
