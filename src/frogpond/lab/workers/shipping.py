"""A plan's way to another process, and its answer's way back."""

import io
import pickle
import pkgutil
from collections.abc import Callable, Sequence
from typing import Any

import cloudpickle

from frogpond import games
from frogpond.core.errors import FrogpondError
from frogpond.core.game import Game
from frogpond.lab.entrants import describe
from frogpond.lab.plan import Plan

# After `from random import choice`, a notebook's bot would take a copy of the generator with it, which the
# referee could not seed. So the global generators are sent by name.
_GENERATORS = {id(pkgutil.resolve_name(name)): name for name in ("random:_inst", "numpy.random.mtrand:_rand")}


class UnsendableError(FrogpondError):
    """A bot holds something that cannot be pickled."""


class _Pickler(cloudpickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        name = _GENERATORS.get(id(value))
        return (pkgutil.resolve_name, (name,)) if name else super().reducer_override(value)


def pack(plans: Sequence[Plan]) -> bytes:
    """The plans with their game, which the caller may have added to `games.GAMES`."""
    packed = io.BytesIO()
    try:
        _Pickler(packed).dump((plans, plans[0].rules))
    except Exception as error:
        template = "cannot send the bots to the cluster: {reason}"
        raise UnsendableError("cluster_bot", template, reason=str(error)) from error
    return packed.getvalue()


def unpack(packed: bytes) -> Sequence[Plan]:
    sent: tuple[Sequence[Plan], Game] = pickle.loads(packed)
    plans, game = sent
    games.GAMES[plans[0].game] = game
    return plans


def run(function: Callable[..., object], load: Callable[[], Sequence[Plan]], *arguments: object) -> bytes:
    """In a worker: call `function` on the plans. An error is returned, so no library logs or wraps it."""
    try:
        answer = function(load(), *arguments)
    except FrogpondError as error:
        answer = error
    except Exception as error:
        answer = FrogpondError("worker_failed", "a worker failed: {reason}", reason=describe(error))
    return pickle.dumps(answer)


def answer(returned: bytes) -> Any:
    """The value of what `run` returned. Raises it if it is an error."""
    value = pickle.loads(returned)
    if isinstance(value, FrogpondError):
        raise value
    return value
