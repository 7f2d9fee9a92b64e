"""The pages, and the manifest that lets a browser install them."""

import gzip
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from frogpond.server.routes import callers
from frogpond.server.routes.answers import JsonResponse
from frogpond.service import identity
from frogpond.ui import assets, gathering_pages, rendering
from frogpond.ui.pages import PAGES, Page, Redirect, Screen, Visit, query_of

router = APIRouter(include_in_schema=False)


def _place() -> rendering.Place:
    return rendering.Place("/", assets.url(""), "http")


def html(request: Request, page: Page, status: int = 200) -> Response:
    language = callers.language_of(request)
    text = rendering.render(page, language, request.cookies.get("theme"), _place(), language.for_scripts)
    body, headers = text.encode(), {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):  # Most of a page is its translations.
        body, headers["Content-Encoding"] = gzip.compress(body, 3), "gzip"
    response = HTMLResponse(body, status, headers)
    return callers.remember(request, response, callers.token_of(request) or identity.new_token())


async def _visit(screen: Screen, request: Request) -> Response:
    query, gatherings = query_of(request.url.query), callers.gatherings_of(request)
    page = await screen.page(Visit(callers.caller_of(request), request.path_params, query, gatherings))
    return RedirectResponse(page.address) if isinstance(page, Redirect) else html(request, page)


for _pattern, _screen in (PAGES | gathering_pages.PAGES).items():
    router.add_route(_pattern, partial(_visit, _screen), include_in_schema=False)


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    return JsonResponse(rendering.manifest(_place()), media_type="application/manifest+json")
