"""Where searches run: in this process, unless a shell that has no Numba names another host."""

from typing import Protocol

from frogpond.pifrog.engine.searcher import Searcher


class Host(Protocol):
    def prepare(self) -> None:
        """Do now what would delay the first search."""

    def is_ready(self) -> bool:
        """Whether a search can start with no wait for a compiler."""

    def searcher(self, seconds: float | None, nodes: int | None) -> Searcher:
        """A new searcher, for searches that typically have this budget."""


_chosen: Host | None = None


def use(host: Host) -> None:
    global _chosen
    _chosen = host


def current() -> Host:
    if _chosen:
        return _chosen
    from frogpond.pifrog.engine import loading  # It needs processes and threads, which a browser lacks.

    return loading
