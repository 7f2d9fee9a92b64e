"""A plan's way to another process, and its answer's way back."""

import pickle
from collections.abc import Callable, Sequence
from typing import Any

from frogpond import games
from frogpond.core.errors import FrogpondError
from frogpond.core.game import Game
from frogpond.external_bots import pickling
from frogpond.external_bots.entrants import describe
from frogpond.lab.run.plan import Plan


class UnsendableError(FrogpondError):
    """A bot holds something that cannot be pickled."""


def pack(plans: Sequence[Plan]) -> bytes:
    """The plans with their game, which the caller may have added to `games.GAMES`."""
    try:
        return pickling.dumps((plans, plans[0].rules))
    except pickling.UnpicklableError as error:
        template = "cannot send the bots to the cluster: {reason}"
        raise UnsendableError("cluster_bot", template, reason=str(error)) from error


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
