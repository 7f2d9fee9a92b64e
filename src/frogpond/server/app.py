"""The web application, put together."""

import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from frogpond import __version__
from frogpond.core.errors import FrogpondError
from frogpond.server.addresses import Addresses
from frogpond.server.matching import cheapest_matching
from frogpond.server.middleware import rate_limits, site_requests
from frogpond.server.middleware.guards import Guards
from frogpond.server.routes import answers, callers, calls, gatherings, invites, live, pages, static, tables
from frogpond.server.runtime import metrics, notices
from frogpond.server.runtime.hosted_bots import HostedBots, Offer
from frogpond.server.runtime.peers import PostgresPeers
from frogpond.server.runtime.search_pool import SearchPool
from frogpond.server.storage.database import Database
from frogpond.server.storage.gatherings import SqlGatherings
from frogpond.server.storage.store import SqlStore
from frogpond.service import Service
from frogpond.service.gatherings.use_cases import Gatherings
from frogpond.ui.pages import problem


def create_app(
    database: Database,
    addresses: Addresses,
    *,
    limited: bool,
    keep_days: int | None,
    offers: Sequence[Offer] = (),
    measured: bool = False,
) -> FastAPI:
    store, pool, hosted = SqlStore(database), SearchPool(), HostedBots(offers)
    peers = PostgresPeers(store) if store.shared else None
    service = Service(store, pool, time.time, peers=peers, outside=hosted)
    all_gatherings = Gatherings(service, SqlGatherings(store), cheapest_matching)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        also = [all_gatherings.catch_up_tables(), all_gatherings.expire(keep_days)]
        if peers:
            also.append(peers.run(service.cache, all_gatherings.feeds))
        else:
            also.append(notices.watch_disk(str(database.url.database)))
        try:
            async with service.running(*also, keep_days=keep_days):
                yield
        finally:
            await all_gatherings.feeds.close()
            pool.close()
            hosted.close()
            await store.close()

    # FastAPI's own docs pages load scripts from another host, so they are off.
    app = FastAPI(
        title="Frogpond",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # A table's address is its key, so no variable in the environment may start exporting it.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        lifespan=lifespan,
    )
    app.state.service = service
    app.state.gatherings = all_gatherings
    app.state.addresses = addresses
    app.state.allowances = rate_limits.allowances() if limited else {}
    app.add_middleware(Guards, addresses=addresses)
    if addresses.site_origin:
        app.add_middleware(site_requests.ReadableBySite, origin=addresses.site_origin)
    if measured:
        app.add_middleware(metrics.Measured)
    calls.add_routes(app, service)
    for routes in (tables, live, invites, gatherings, pages, static):
        app.include_router(routes.router)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.exception_handler(FrogpondError)
    async def refused(request: Request, error: FrogpondError) -> Response:
        return _explain(request, error, answers.status_of(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return _explain(request, answers.invalid_body(error), 422)

    @app.exception_handler(HTTPException)
    async def unanswerable(request: Request, error: HTTPException) -> Response:
        if error.status_code == 400:  # FastAPI's word for JSON that Python itself cannot read.
            return _explain(request, answers.unreadable_body(), 422)
        response = _explain(request, answers.no_route(error), error.status_code)
        response.headers.update(error.headers or {})
        return response

    return app


def _explain(request: Request, error: FrogpondError, status: int) -> Response:
    if request.scope["path"].startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        return answers.refusal(request, error, status)
    notices.note_refusal(error.code)
    page = pages.html(request, problem(error, callers.language_of(request).gettext), status)
    page.headers.update(answers.headers_for(error))
    return page
