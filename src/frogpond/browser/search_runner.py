"""Running searches from a page's Python worker, which must never wait for one."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from contextvars import ContextVar
from typing import Any

from frogpond.browser.wasm_engine import Engine, Rollouts
from frogpond.frogiz.chances import host as rollouts_host
from frogpond.pifrog.engine import host
from frogpond.pifrog.engine.searcher import Searcher
from frogpond.service.ports import Result, SearchJob, SearchRunner, Work

# Reviews and games between bots take turns at one of them, so that one is left for a bot's reply or a hint.
MOST_ENGINES = 2

_jobs_engine: ContextVar[Engine] = ContextVar("the engine of the search job that is running")


class BrowserRunner(SearchRunner):
    """It is also the engine's `Host`.

    A job has an engine worker to itself, so stopping that worker harms no other job.
    """

    def __init__(self, engines: Any) -> None:
        """`engines` is an `Engines` of `js/engines.js`."""
        self._engines = engines
        self._places, self._background_turn = asyncio.Semaphore(MOST_ENGINES), asyncio.Lock()
        self._busy = 0
        self._spare: Engine | None = None
        self._rollouts: Rollouts | None = None
        host.use(self)
        rollouts_host.use(self._rollout_kernels)

    async def search(self, kind: Work, job: SearchJob[Result], client: str = "") -> Result:
        if kind in ("instant", "rules", "chances"):
            return await job()
        turn = self._background_turn if kind in ("review", "bots_only") else nullcontext()
        async with turn, self._engine() as engine:
            # The job starts only now, so no wait or download comes out of its time limit.
            await engine.wait_until_loaded()
            token = _jobs_engine.set(engine)
            try:
                return await job()
            finally:
                _jobs_engine.reset(token)

    def prepare(self) -> None:
        """Start loading an engine. If that fails, the next job tries again."""
        if not self._busy:
            self._spare = self._take_spare()

    def is_ready(self) -> bool:
        return True

    def searcher(self, seconds: float | None, nodes: int | None) -> Searcher:
        if engine := _jobs_engine.get(None):
            return engine.searcher(seconds, nodes)
        raise RuntimeError("in a browser, only a job given to `BrowserRunner.search` can use the engine")

    async def _rollout_kernels(self) -> rollouts_host.Kernels:
        if not (self._rollouts and self._rollouts.alive):
            self._rollouts = Rollouts(self._engines.start("frogiz/"))
        return await self._rollouts.for_a_job()

    @asynccontextmanager
    async def _engine(self) -> AsyncIterator[Engine]:
        async with self._places:
            engine = self._take_spare()
            self._busy += 1
            try:
                yield engine
            finally:
                self._busy -= 1
                # A worker's memory never shrinks, so only one is kept between jobs.
                if self._spare and self._spare.alive:
                    engine.stop()
                else:
                    self._spare = engine

    def _take_spare(self) -> Engine:
        spare, self._spare = self._spare, None
        return spare if spare and spare.alive else Engine(self._engines.start())
