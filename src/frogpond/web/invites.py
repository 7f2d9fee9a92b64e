"""The link to a table, as text and as a QR code."""

import io

from fastapi import APIRouter, Request, Response

from frogpond.web import models, problems
from frogpond.web.api import pond_of
from frogpond.web.site import Site

router = APIRouter(prefix="/api/tables", responses=problems.DOCUMENTED)


@router.get("/{table_id}/invite")
async def invite(table_id: str, request: Request) -> models.Invite:
    """The link that another device should open, to take a seat or to watch."""
    table = (await pond_of(request).room(table_id)).table
    site: Site = request.app.state.site
    base, reachable = site.for_others(request.scope["scheme"], request.headers["host"].lower())
    return models.Invite(url=f"{base}/t/{table.id}", reachable=reachable)


@router.get(
    "/{table_id}/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}}
)
async def qr_code(table_id: str, request: Request) -> Response:
    """The same link as a QR code, which scales to any size."""
    url = (await invite(table_id, request)).url
    # Some milliseconds of plain Python, which no table should wait for.
    return Response(
        await pond_of(request).thinkers.run("instant", lambda: _svg(url)), media_type="image/svg+xml"
    )


def _svg(url: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
