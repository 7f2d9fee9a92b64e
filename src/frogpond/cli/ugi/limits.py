"""What the words of `go` allow a search."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from frogpond.core.errors import quoted

_NUMBERED = ("p1time", "p2time", "p1inc", "p2inc", "movestogo", "movetime", "depth", "nodes")
_USUAL_SECONDS = 1.0
# It plans for this many more actions, and spends most of each increment.
_ACTIONS_AHEAD, _SHARE_OF_INCREMENT = 30, 0.8
# Seconds kept back for the answer's way to the manager, whose clock is the one that counts.
_RESERVE, _HANDOVER = 0.05, 0.002


class Limits(NamedTuple):
    seconds: float | None = None
    nodes: int | None = None
    depth: int | None = None
    infinite: bool = False
    """Whether the answer waits for `stop`."""

    @classmethod
    def read(cls, words: Sequence[str], side: int, complain: Callable[[str], None]) -> "Limits":
        """Whichever runs out first ends the search. If none can be read, it takes a second."""
        if not words or "infinite" in words:
            return cls(infinite=True)
        given = {}
        for word, value in zip(words, [*words[1:], ""], strict=True):
            if word in _NUMBERED and re.fullmatch("-?[0-9]{1,18}", value):
                given[word] = max(int(value), 0)
            elif word in _NUMBERED:
                complain(f"{word} must be a whole number, not {quoted(value)}")
        times = [given["movetime"] / 1000 - _HANDOVER] if "movetime" in given else []
        if (clock := given.get(f"p{side + 1}time")) is not None:
            left, increment = clock / 1000 - _RESERVE, given.get(f"p{side + 1}inc", 0) / 1000
            ahead = min(given.get("movestogo") or _ACTIONS_AHEAD, _ACTIONS_AHEAD)
            times.append(min(left / ahead + increment * _SHARE_OF_INCREMENT, left / 2))
        nodes, depth = (max(given[name], 1) if name in given else None for name in ("nodes", "depth"))
        return cls(min(times, default=None if nodes or depth else _USUAL_SECONDS), nodes, depth)
