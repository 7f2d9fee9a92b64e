"""The games' kernels, each in a worker of its own: see `js/engines.js`."""

import asyncio
import json
from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any

from frogpond.core.errors import N_, FrogpondError
from frogpond.core.state import Json
from frogpond.pifrog.engine.constants import NETWORKS
from frogpond.pifrog.engine.searcher import Searcher, transposition_bytes


class Region:
    """A record or an array. Its `layout` comes from a NumPy type, through `static_site.engine.describe`."""

    def __init__(self, memory: memoryview, layout: Json) -> None:
        self._memory, self._layout = memory, layout

    @property
    def dtype(self) -> SimpleNamespace:
        return SimpleNamespace(names=tuple(self._layout["fields"]))

    def __getitem__(self, key: str | int) -> Any:
        memory, layout = self._part(key)
        if "signed" in layout:
            return int.from_bytes(memory, "little", signed=layout["signed"])
        return Region(memory, layout)

    def __setitem__(self, key: str | int | slice, value: Any) -> None:
        if isinstance(key, slice):
            self._assign(range(self._layout["count"])[key], value)
            return
        memory, layout = self._part(key)
        if "signed" in layout:
            memory[:] = int.to_bytes(value, layout["size"], "little", signed=layout["signed"])
        else:
            Region(memory, layout)[:] = value

    def tolist(self) -> list[int]:
        return [self[index] for index in range(self._layout["count"])]

    def fill(self, value: int) -> None:
        item = self._layout
        while "item" in item:
            item = item["item"]
        one = value.to_bytes(item["size"], "little", signed=value < 0)
        self._memory[:] = one * (len(self._memory) // len(one))

    def _assign(self, indices: range, values: Iterable[Any]) -> None:
        for index, value in zip(indices, values, strict=True):
            self[index] = value

    def _part(self, key: str | int) -> tuple[memoryview, Json]:
        if isinstance(key, str):
            layout = self._layout["fields"][key]
            start = layout["offset"]
        else:
            layout = self._layout["item"]
            start = range(self._layout["count"])[key] * layout["size"]
        return self._memory[start : start + layout["size"]], layout


_CACHE_LINE = 64


class EngineError(FrogpondError):
    """An engine worker could not load, or has died."""


class KernelWorker:
    def __init__(self, worker: Any) -> None:
        self._worker = worker

    @property
    def alive(self) -> bool:
        return bool(self._worker.alive)

    def stop(self) -> None:
        self._worker.stop()

    async def _answer(self, promise: Any) -> Any:
        try:
            return await promise
        except asyncio.CancelledError:
            self.stop()  # A running kernel hears no message, so only this can end it.
            raise
        except Exception as error:
            raise EngineError(
                "engine_failed",
                N_("the computer player could not run ({cause}); please try again"),
                cause=str(error).removeprefix("Error: "),
            ) from error


class Engine(KernelWorker):
    """PiFroG's. It has room for one searcher, so a new one takes the place of the last."""

    _searcher: Searcher | None = None

    async def wait_until_loaded(self) -> None:
        loaded = await self._answer(self._worker.loaded)
        self._layout = json.loads(loaded.layout)
        # The networks lie one after another, and are all of one size.
        starts = range(loaded.weights, loaded.free, (loaded.free - loaded.weights) // len(NETWORKS))
        self._networks, self._work_address = dict(zip(NETWORKS, starts, strict=True)), _aligned(loaded.free)

    def searcher(self, seconds: float | None, nodes: int | None) -> Searcher:
        # The transpositions follow the workspace.
        workspace = bytearray(_aligned(self._layout["size"]))
        address, size = self._work_address + len(workspace), transposition_bytes(seconds, nodes)
        self._searcher = _WasmSearcher(self, workspace, self._layout, address, size)
        return self._searcher

    async def call(
        self, searcher: Searcher, kernel: str, numbers: tuple[int, ...], workspace: bytearray, zeros: int
    ) -> int:
        """Run a kernel on a copy of `workspace` that `zeros` cleared bytes follow, and copy it back."""
        if searcher is not self._searcher:
            raise RuntimeError("a newer searcher has taken this one's memory")
        arguments = self._work_address, self._networks[searcher.network_name], *numbers
        answer = await self._answer(
            self._worker.call(kernel, self._work_address, workspace, zeros, *arguments)
        )
        answer.bytes.assign_to(workspace)
        return int(answer.result)


class _WasmSearcher(Searcher):
    """The workspace is kept here, and travels with each call. The transpositions stay in the worker."""

    def __init__(self, engine: Engine, workspace: bytearray, layout: Any, address: int, size: int) -> None:
        super().__init__(Region(memoryview(workspace), layout), address, size)
        self._engine, self._workspace, self._size = engine, workspace, size
        self._must_clear = True

    async def _call(self, kernel: str, *numbers: int) -> int:
        zeros, self._must_clear = self._size if self._must_clear else 0, False
        return await self._engine.call(self, kernel, numbers, self._workspace, zeros)

    def _clock(self) -> int:
        return 0  # The worker's clock starts again with each call.

    def _clear_transpositions(self) -> None:
        self._must_clear = True


class Rollouts(KernelWorker):
    """Frogiz's. Jobs take turns at it, and each has a workspace that travels with its calls."""

    def __init__(self, worker: Any) -> None:
        super().__init__(worker)
        self._turn = asyncio.Lock()

    async def for_a_job(self) -> "_WasmKernels":
        loaded = await self._answer(self._worker.loaded)
        self._address = _aligned(loaded.free)
        return _WasmKernels(self, json.loads(loaded.layout))

    async def call(self, kernel: str, workspace: bytearray, numbers: tuple[int, ...]) -> int:
        async with self._turn:
            call = self._worker.call(kernel, self._address, workspace, 0, self._address, 0, *numbers)
            answer = await self._answer(call)
        answer.bytes.assign_to(workspace)
        return int(answer.result)

    async def _answer(self, promise: Any) -> Any:
        """A call is over in a moment, and other jobs need the worker, so a cancelled job waits for it."""
        answer = asyncio.ensure_future(super()._answer(promise))
        try:
            return await asyncio.shield(answer)
        except asyncio.CancelledError:
            await asyncio.gather(answer, return_exceptions=True)
            raise


class _WasmKernels:
    def __init__(self, worker: Rollouts, layout: Json) -> None:
        self._worker, self._workspace = worker, bytearray(layout["size"])
        self.work: Any = Region(memoryview(self._workspace), layout)

    async def call(self, kernel: str, *numbers: int) -> int:
        return await self._worker.call(kernel, self._workspace, numbers)


def _aligned(address: int) -> int:
    return address + -address % _CACHE_LINE
