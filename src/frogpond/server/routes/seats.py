"""The routes by which a player gets back to a seat."""

from fastapi import APIRouter, Request, Response

from frogpond.server import answers, bodies, callers, rate_limits
from frogpond.server.answers import JsonResponse
from frogpond.server.callers import device_of, service_of
from frogpond.server.routes import invites
from frogpond.server.schema import model
from frogpond.service import identity
from frogpond.tables.snapshot import Snapshot

router = APIRouter(prefix="/api/tables", responses=answers.DOCUMENTED)


@router.get("/{table_id}/seats/{seat}/link")
async def seat_link(table_id: str, seat: int, request: Request) -> answers.Invite:
    """A seat's private link, for its holder alone. A browser sends no server what follows the #."""
    key = await service_of(request).seats.key(table_id, device_of(request), seat)
    public = await invites.invite(table_id, request)
    return answers.Invite(url=f"{public.url}#seat={key}", reachable=public.reachable)


@router.get("/{table_id}/seats/{seat}/qr.svg", response_class=Response, responses=invites.PICTURE)
async def seat_qr_code(table_id: str, seat: int, request: Request) -> Response:
    """The same link as a QR code."""
    return await invites.as_qr_code((await seat_link(table_id, seat, request)).url, request)


@router.post("/{table_id}/return", response_model=model(Snapshot))
async def return_to_seat(table_id: str, body: bodies.Return, request: Request) -> Response:
    """Move a seat to the caller, by the key in its private link."""
    device = callers.known_device(request)
    return JsonResponse(await service_of(request).seats.use_key(table_id, device, body.key))


@router.post("/{table_id}/claim", response_model=model(Snapshot))
async def claim(table_id: str, body: bodies.Claim, request: Request) -> Response:
    """Ask those at the table for a seat back."""
    device = callers.known_device(request)
    return JsonResponse(await service_of(request).seats.claim(table_id, device, body.seat, body.request_id))


@router.post(
    "/{table_id}/restart",
    status_code=201,
    response_model=answers.Created,
    dependencies=[rate_limits.NEW_TABLE],
)
async def restart(table_id: str, body: bodies.Restart, request: Request) -> Response:
    """Make a table like this one, for a player who cannot get back to their seat. This one is unchanged."""
    token = callers.token_for(request, body.request_id, dict(body))
    made = await service_of(request).seats.restart(table_id, identity.device_of(token), **dict(body))
    return callers.remember(request, JsonResponse({"id": made, "token": token}, 201), token)
