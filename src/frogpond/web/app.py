"""The web application, put together."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from frogpond import __version__
from frogpond.core.errors import FrogpondError
from frogpond.tables.pond import Pond
from frogpond.web import (
    analysis,
    api,
    assets,
    invites,
    languages,
    limits,
    live,
    pages,
    problems,
    puzzles,
    replays,
)
from frogpond.web.guards import Guards
from frogpond.web.shortcut import Shortcut
from frogpond.web.site import Site


def create_app(pond: Pond, site: Site, *, rate_limits: bool) -> FastAPI:
    # FastAPI's own docs pages load scripts from another host, so they are off.
    app = FastAPI(
        title="Frogpond",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # A table's address is its key, so no variable in the environment may start exporting it.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        lifespan=lambda _: pond.running(),
    )
    app.state.pond = pond
    app.state.site = site
    app.state.allowances = limits.allowances() if rate_limits else {}
    app.add_middleware(Shortcut)
    app.add_middleware(Guards, site=site)
    for routes in (api, live, invites, replays, analysis, puzzles, pages, assets):
        app.include_router(routes.router)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.exception_handler(FrogpondError)
    async def refused(request: Request, error: FrogpondError) -> Response:
        return _explain(request, error, problems.status_of(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return _explain(request, problems.invalid_body(error), 422)

    @app.exception_handler(HTTPException)
    async def unanswerable(request: Request, error: HTTPException) -> Response:
        if error.status_code == 400:  # FastAPI's word for JSON that Python itself cannot read.
            return _explain(request, problems.unreadable_body(), 422)
        response = _explain(request, problems.no_route(error), error.status_code)
        response.headers.update(error.headers or {})
        return response

    return app


def _explain(request: Request, error: FrogpondError, status: int) -> Response:
    if request.scope["path"].startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        return problems.answer(request, error, status)
    message = error.message(languages.of(request).gettext)
    page = pages.render(request, "problem.html", status=status, message=message)
    page.headers.update(problems.headers_for(error))
    return page
