"""Searching a position for its best lines."""

import math
import time

from frogpond.core.errors import N_, IllegalActionError, OptionError, game_over, quoted
from frogpond.core.options import whole_number
from frogpond.pifrog import rules
from frogpond.pifrog.engine.loading import prepare
from frogpond.pifrog.engine.results import Line
from frogpond.pifrog.view import View

_USUAL_SECONDS = 1.0
_MOST_LINES = 70
_MOST_NODES = 10**12


def analyse(
    view: View, *, seconds: float | None = None, nodes: int | None = None, lines: int = 1
) -> tuple[Line, ...]:
    """The best `lines` lines for the side to move, best first, each with a different first action.

    The lines share the budget equally. It is `seconds` or `nodes`, whichever runs out first, or a second
    if neither is given. With `nodes` alone the result is the same on every machine. Any seat's view will do.
    """
    _check(view, seconds, nodes, lines)
    prepare()
    from frogpond.pifrog.engine.searcher import Searcher

    if seconds is None and nodes is None:
        seconds = _USUAL_SECONDS
    start = time.perf_counter()
    searcher = Searcher(seconds, nodes)
    searcher.set_position(view._position, view.options, view.history)
    lines = min(lines, len(rules.legal_actions(view._position, view.options)))
    found: list[Line] = []
    for left in range(lines, 0, -1):
        share = seconds and (seconds - (time.perf_counter() - start)) / left
        found.append(searcher.search(share, nodes and max(nodes // lines, 1), [line.best for line in found]))
    return tuple(sorted(found, key=lambda line: -line.score))


def _check(view: View, seconds: object, nodes: object, lines: object) -> None:
    if not isinstance(view, View):
        raise OptionError(
            "analysis_view", N_("analysis needs a view of a PiFroG game, not {value}"), value=quoted(view)
        )
    is_number = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if seconds is not None and not (is_number and 0 < seconds < math.inf):  # type: ignore[operator]
        raise OptionError(
            "bot_seconds", N_("seconds must be a number above 0, not {value}"), value=quoted(seconds)
        )
    if nodes is not None:
        whole_number("nodes", nodes, 1, _MOST_NODES)
    whole_number("lines", lines, 1, _MOST_LINES)
    if view.outcome is not None:
        raise game_over()
    if view.quiet is None:
        raise IllegalActionError("analysis_in_setup", N_("a position can be analysed only after set-up"))
