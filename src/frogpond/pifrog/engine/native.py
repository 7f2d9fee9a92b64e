"""The searcher whose kernels run in this process. Importing this compiles or loads them."""

import time
from collections.abc import Callable
from functools import partial

from frogpond.core.coroutines import run_now
from frogpond.pifrog import rules
from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.helpers import Helpers
from frogpond.pifrog.engine.kernels.memory import allocate, zeros
from frogpond.pifrog.engine.kernels.network import Weights
from frogpond.pifrog.engine.kernels.prover import prove
from frogpond.pifrog.engine.kernels.search import think
from frogpond.pifrog.engine.kernels.workspace import WORKSPACE
from frogpond.pifrog.engine.searcher import Searcher, transposition_bytes
from frogpond.pifrog.engine.tuning import Tuning
from frogpond.pifrog.options import Options

# Every kernel that a searcher may call, and the records that it takes before any integers.
# The WebAssembly module is made of the same list.
KERNELS: dict[str, tuple[Callable[..., int], tuple[str, ...]]] = {
    "think": (think, ("work", "weights")),
    "prove": (prove, ("work",)),
}

_HUGE_PAGE = 1 << 21  # Memory that starts on one costs the processor fewer address look-ups.


class NativeSearcher(Searcher):
    """Its coroutines never wait, so `run_now` can run them."""

    def __init__(
        self,
        seconds: float | None = None,
        nodes: int | None = None,
        *,
        tuning: Tuning | None = None,
        network: Weights | None = None,
    ) -> None:
        """`seconds` and `nodes` are the budget of a typical search. A `network` plays every layout."""
        size = transposition_bytes(seconds, nodes)
        self._transpositions = zeros(size, min(size, _HUGE_PAGE))
        self._network = network
        self._helpers: Helpers | None = None
        self._threads = 1
        self._anew = partial(NativeSearcher, seconds, nodes, tuning=tuning, network=network)
        super().__init__(allocate(WORKSPACE), self._transpositions.ctypes.data, size, tuning)

    def __reduce__(self) -> tuple[Callable[[], "NativeSearcher"], tuple[()], int]:
        """The workspace holds addresses of this one's memory, so a copy starts afresh."""
        return self._anew, (), self._threads

    def __setstate__(self, threads: int) -> None:
        self.use_threads(threads)

    @property
    def network(self) -> Weights:
        return weights.load(weights.SHIPPED[self.network_name]) if self._network is None else self._network

    def use_threads(self, threads: int) -> None:
        self._threads = threads
        self._helpers = Helpers(threads - 1) if threads > 1 else None

    async def _call(self, kernel: str, *numbers: int) -> int:
        if kernel == "think" and self._helpers:
            return self._helpers.search(self.work, lambda work: think(work, self.network))
        function, wanted = KERNELS[kernel]
        records = {"work": self.work, "weights": self.network}
        return function(*(records[name] for name in wanted), *numbers)

    def _clock(self) -> int:
        return time.perf_counter_ns()

    def _clear_transpositions(self) -> None:
        self._transpositions.fill(0)


def warm_up() -> None:
    """Read the weights and call each kernel once, so that the first real search has no first-time costs."""
    for path in weights.SHIPPED.values():
        weights.load(path)
    options = Options(setup="forward")
    searcher = NativeSearcher(nodes=1)
    searcher.set_position(rules.opening(options), options)
    run_now(searcher.search(None, 1))
    run_now(searcher.shortest_win(1))
