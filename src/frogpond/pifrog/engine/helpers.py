"""One search on several cores. Helpers search the same position, and share only the transpositions.

Each leaves out every other iteration, so the threads are seldom at one place in the tree.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from frogpond.core.jit import Record
from frogpond.pifrog.engine.constants import NO_LIMIT
from frogpond.pifrog.engine.kernels.memory import allocate
from frogpond.pifrog.engine.kernels.rules import copy_board
from frogpond.pifrog.engine.kernels.workspace import WORKSPACE

_ORDERS = (
    *("tuning", "spent", "spent_count", "banned", "banned_count", "draw_scores", "noise", "salt"),
    *("transpositions", "transposition_mask", "age", "deadline", "depth_limit"),
)
_RESULT = ("depth", "score", "line", "line_length")


class Helpers:
    """Their threads end when this is no longer used."""

    def __init__(self, count: int) -> None:
        self._works = [allocate(WORKSPACE) for _ in range(count)]
        for number, work in enumerate(self._works, 1):
            work["helper"] = number
        self._threads = ThreadPoolExecutor(count, "frogpond-search")

    def search(self, main: Record, think: Callable[[Record], int]) -> int:
        """Run `think` on `main`, with help. `main` ends with the deepest result, and everyone's nodes."""
        main["node_limit"] = max(main["node_limit"] // (len(self._works) + 1), 1)
        for work in self._works:
            _brief(work, main)
        running = [self._threads.submit(think, work) for work in self._works]
        try:
            think(main)
        finally:
            for work in self._works:
                work["deadline"] = -NO_LIMIT
            wait(running)
        for work, finished in zip(self._works, running, strict=True):
            finished.result()
            main["nodes"] += work["nodes"]
            if work["depth"] > main["depth"]:
                for name in _RESULT:
                    main[name] = work[name]
        return int(main["line"][0])


def _brief(work: Record, main: Record) -> None:
    if work["rules"] != main["rules"]:
        work["rules"], work["fitted"] = main["rules"], 0
    for name in (*_ORDERS, "node_limit"):
        work[name] = main[name]
    copy_board(main["frames"][0]["board"], work["frames"][0]["board"])
