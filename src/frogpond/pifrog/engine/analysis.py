"""Searching a position for its best lines."""

import math
import time

from frogpond.core.bots import MOST_THREADS
from frogpond.core.coroutines import run_now
from frogpond.core.errors import N_, IllegalActionError, OptionError, game_over, quoted
from frogpond.core.options import whole_number
from frogpond.pifrog import rules
from frogpond.pifrog.engine import host
from frogpond.pifrog.engine.results import Line
from frogpond.pifrog.state import View

_USUAL_SECONDS = 1.0
_MOST_LINES = 70
_MOST_NODES = 10**12


def analyse(
    view: View, *, seconds: float | None = None, nodes: int | None = None, lines: int = 1, threads: int = 1
) -> tuple[Line, ...]:
    """The best `lines` lines for the side to move, best first, each with a different first action.

    The lines share the budget equally. It is `seconds` or `nodes`, whichever runs out first, or a second
    if neither is given. With `nodes` alone and one thread, the result is the same on every machine. Any
    seat's view will do.
    """
    return run_now(find_lines(view, seconds=seconds, nodes=nodes, lines=lines, threads=threads))


async def find_lines(
    view: View, *, seconds: float | None = None, nodes: int | None = None, lines: int = 1, threads: int = 1
) -> tuple[Line, ...]:
    """`analyse`, on a host whose searches may have to be waited for."""
    _check(view, seconds, nodes, lines)
    whole_number("threads", threads, 1, MOST_THREADS)
    if seconds is None and nodes is None:
        seconds = _USUAL_SECONDS
    searcher = host.current().searcher(seconds, nodes)
    searcher.use_threads(threads)
    start = time.perf_counter()
    searcher.set_position(view.board, view.options, view.history)
    lines = min(lines, len(rules.legal_actions(view.board, view.options)))
    found: list[Line] = []
    for left in range(lines, 0, -1):
        share = seconds and (seconds - (time.perf_counter() - start)) / left
        taken = [line.best for line in found]
        found.append(await searcher.search(share, nodes and max(nodes // lines, 1), taken))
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
