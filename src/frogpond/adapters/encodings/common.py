"""What the encodings of both games share."""

import operator
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from frogpond.core.errors import NotationError, quoted
from frogpond.core.state import Outcome

Bytes: TypeAlias = NDArray[np.int8]


def rewards(outcome: Outcome | None, players: int) -> list[float]:
    """Each seat's reward. They sum to zero: a sole winner gets 1, and tied winners share a win."""
    if outcome is None or not outcome.winners:
        return [0.0] * players
    share = players / len(outcome.winners)
    return [(share * (seat in outcome.winners) - 1) / (players - 1) for seat in range(players)]


def checked_index(value: Any, count: int) -> int:
    try:
        index = operator.index(value)
    except TypeError:
        index = -1
    if not 0 <= index < count or isinstance(value, bool):
        raise NotationError(
            "action_index",
            "an action's index is a whole number from 0 to {last}, not {value}",
            last=count - 1,
            value=quoted(value),
        )
    return index


def mask(indices: Iterable[int], count: int) -> Bytes:
    flags = bytearray(count)
    for index in indices:
        flags[index] = 1
    return np.frombuffer(flags, np.int8)
