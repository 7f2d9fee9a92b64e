"""The pages, and the manifest that lets a browser install them."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from frogpond.server import callers
from frogpond.server.answers import JsonResponse
from frogpond.service import identity
from frogpond.ui import assets, gathering_pages, rendering
from frogpond.ui.pages import PAGES, Page, PageMaker, Redirect, Visit, query_of

router = APIRouter(include_in_schema=False)


def _place() -> rendering.Place:
    return rendering.Place("/", assets.url(""), "http")


def html(request: Request, page: Page, status: int = 200) -> Response:
    language = callers.language_of(request)
    text = rendering.render(page, language, request.cookies.get("theme"), _place(), language.for_scripts)
    response = HTMLResponse(text, status)
    return callers.remember(request, response, callers.token_of(request) or identity.new_token())


async def _visit(make: PageMaker, request: Request) -> Response:
    who = callers.service_of(request), callers.device_of(request), callers.language_of(request).gettext
    page = await make(Visit(*who, request.path_params, query_of(request.url.query)))
    return RedirectResponse(page.address) if isinstance(page, Redirect) else html(request, page)


async def _visit_gathering(make: gathering_pages.GatheringPageMaker, request: Request) -> Response:
    return await _visit(partial(make, callers.gatherings_of(request)), request)


for pattern, maker in PAGES.items():
    router.add_route(pattern, partial(_visit, maker), include_in_schema=False)
for pattern, gathering_maker in gathering_pages.PAGES.items():
    router.add_route(pattern, partial(_visit_gathering, gathering_maker), include_in_schema=False)


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    return JsonResponse(rendering.manifest(_place()), media_type="application/manifest+json")
