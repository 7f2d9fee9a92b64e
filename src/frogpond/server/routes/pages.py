"""The pages, and the manifest that lets a browser install them."""

import gzip
from collections.abc import Mapping
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from frogpond.server.routes import callers
from frogpond.server.routes.answers import JsonResponse
from frogpond.service import identity
from frogpond.ui import assets, gathering_pages, rendering
from frogpond.ui.pages import PAGES, Page, Redirect, Screen, Visit, named_page, query_of

router = APIRouter(include_in_schema=False)
_PAGES = PAGES | gathering_pages.PAGES


def _place() -> rendering.Place:
    return rendering.Place("/", assets.url(""), "http")


def html(request: Request, page: Page, status: int = 200) -> Response:
    language = callers.language_of(request)
    text = rendering.render(page, language, request.cookies.get("theme"), _place())
    body, headers = text.encode(), {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):  # Most of a page is its translations.
        body, headers["Content-Encoding"] = gzip.compress(body, 3), "gzip"
    response = HTMLResponse(body, status, headers)
    return callers.remember(request, response, callers.token_of(request) or identity.new_token())


def _visit(request: Request, path: Mapping[str, str], query: str) -> Visit:
    return Visit(callers.caller_of(request), path, query_of(query), callers.gatherings_of(request))


async def _whole_page(screen: Screen, request: Request) -> Response:
    page = await screen.page(_visit(request, request.path_params, request.url.query))
    return RedirectResponse(page.address) if isinstance(page, Redirect) else html(request, page)


for _pattern, _screen in _PAGES.items():
    router.add_route(_pattern, partial(_whole_page, _screen), include_in_schema=False)


@router.get("/api/page")
async def page_data(address: str, request: Request) -> Response:
    """For a static site, which has each screen's template and needs only its data."""
    return JsonResponse(await named_page(address, _PAGES, partial(_visit, request)))


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    return JsonResponse(rendering.manifest(_place()), media_type="application/manifest+json")
