"""Links for other devices: to the server, and to a table, as text and as a QR code."""

import io
from typing import Any

from fastapi import APIRouter, Request, Response

from frogpond.server.addresses import Addresses
from frogpond.server.routes import answers
from frogpond.server.routes.callers import is_site, service_of

PICTURE: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}

router = APIRouter(prefix="/api", responses=answers.DOCUMENTED)


@router.get("/address")
async def address(request: Request) -> answers.Invite:
    """Where another device finds this server, or the site that asks. Any page's path may follow it."""
    addresses: Addresses = request.app.state.addresses
    if is_site(request):
        return answers.Invite(url=f"{addresses.site}#", reachable=True)
    url, reachable = addresses.for_others(request.scope["scheme"], request.headers["host"].lower())
    return answers.Invite(url=url, reachable=reachable)


@router.get("/tables/{table_id}/invite")
async def invite(table_id: str, request: Request, watch: bool = False) -> answers.Invite:
    """The link that another device should open. With `watch`, its page does not ask who has come."""
    table = await service_of(request).tables.table(table_id)
    server = await address(request)
    return answers.Invite(
        url=f"{server.url}/t/{table.id}{'#watch' if watch else ''}", reachable=server.reachable
    )


@router.get("/tables/{table_id}/qr.svg", response_class=Response, responses=PICTURE)
async def qr_code(table_id: str, request: Request, watch: bool = False) -> Response:
    """The same link as a QR code, which scales to any size."""
    return await as_qr_code((await invite(table_id, request, watch)).url, request)


async def as_qr_code(url: str, request: Request) -> Response:
    # Some milliseconds of plain Python, which no table should wait for.
    return Response(
        await service_of(request).runner.run("rules", lambda: _svg(url)), media_type="image/svg+xml"
    )


def _svg(url: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
