"""The routes for tables that deal in tokens, links, downloads or allowances, which only a server has."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from frogpond.server.middleware import rate_limits
from frogpond.server.routes import answers, bodies, callers, invites
from frogpond.server.routes.answers import JsonResponse
from frogpond.server.routes.callers import device_of, service_of
from frogpond.server.routes.schema import model
from frogpond.service import identity
from frogpond.tables.snapshot import Snapshot

router = APIRouter(prefix="/api", responses=answers.DOCUMENTED)
_MAKES_A_TABLE: dict[str, Any] = {"status_code": 201, "dependencies": [rate_limits.NEW_TABLE]}


def _with_token(request: Request, token: str, status: int, **answer: object) -> Response:
    return callers.remember(request, JsonResponse({**answer, "token": token}, status), token)


# A POST, because a browser then always names the asking site, and nothing on the way keeps the answer.
@router.post("/token", response_model=answers.Token)
async def own_token(request: Request) -> Response:
    """The caller's token, or a new one. The pages keep it, in case the cookie is lost."""
    return _with_token(request, callers.token_of(request) or identity.new_token(), 200)


@router.post("/tables", response_model=answers.Created, **_MAKES_A_TABLE)
async def create(body: bodies.NewTable, request: Request) -> Response:
    """Make a table. The number of seats sets the number of players."""
    token = callers.token_for(request, body.request_id, body.model_dump())
    seats, rest = [seat.seat() for seat in body.seats], body.model_dump(exclude={"seats"})
    table_id = await service_of(request).tables.start(identity.device_of(token), seats=seats, **rest)
    return _with_token(request, token, 201, id=table_id)


@router.post("/records", response_model=answers.Opened, openapi_extra=bodies.FILE, **_MAKES_A_TABLE)
async def open_record(request: Request, game: bodies.GameNumber = None) -> Response:
    """Make a table from a record or a typed move list. The caller gets every seat."""
    token = callers.token_of(request) or identity.new_token()
    replays, device = service_of(request).replays, identity.device_of(token)
    table_id, finished = await replays.open(device, await request.body(), game)
    return _with_token(request, token, 201, id=table_id, finished=finished)


@router.post("/tables/{table_id}/restart", response_model=answers.Created, **_MAKES_A_TABLE)
async def restart(table_id: str, body: bodies.Restart, request: Request) -> Response:
    """Make a table like this one, for a player who cannot get back to their seat. This one is unchanged."""
    token = callers.token_for(request, body.request_id, dict(body))
    made = await service_of(request).seats.restart(table_id, identity.device_of(token), **dict(body))
    return _with_token(request, token, 201, id=made)


@router.post("/tables/{table_id}/join", response_model=answers.Joined)
async def join(table_id: str, body: bodies.Join, request: Request) -> Response:
    """Take an open seat."""
    token = callers.token_for(request, body.request_id, body.model_dump())
    guest = body.seat(identity.device_of(token))
    seat = await service_of(request).tables.join(table_id, guest, body.request_id, body.place)
    return _with_token(request, token, 200, seat=seat)


@router.post("/tables/{table_id}/commands", response_model=model(Snapshot))
async def command(table_id: str, body: bodies.Command, request: Request) -> Response:
    """Resign, offer or decline; or change a seat. Offering what is on offer accepts it."""
    if body.command in bodies.NEXT_GAMES:
        await rate_limits.spend("tables", request)
    return JsonResponse(await service_of(request).tables.command(table_id, device_of(request), **dict(body)))


@router.get("/tables/{table_id}/record", response_model=dict[str, Any], responses=answers.TEXT)
async def record(
    table_id: str, request: Request, form: Annotated[Literal["json", "pgn"], Query(alias="format")] = "json"
) -> Response:
    """The game's record, or its PGN-style text. A game with hidden cards has none until it ends.

    Nor has one with hints off, for a caller that is known by its cookie.
    """
    name, text = await service_of(request).replays.record(
        table_id, as_text=form == "pgn", for_browser=callers.is_browser(request)
    )
    return answers.download(name, text, "text/plain" if form == "pgn" else "application/json")


@router.get("/tables/{table_id}/seats/{seat}/link")
async def seat_link(table_id: str, seat: int, request: Request) -> answers.Invite:
    """A seat's private link, for its holder alone. A browser sends no server what follows the #."""
    key = await service_of(request).seats.key(table_id, device_of(request), seat)
    public = await invites.invite(table_id, request)
    return answers.Invite(url=f"{public.url}#seat={key}", reachable=public.reachable)


@router.get("/tables/{table_id}/seats/{seat}/qr.svg", response_class=Response, responses=invites.PICTURE)
async def seat_qr_code(table_id: str, seat: int, request: Request) -> Response:
    """The same link as a QR code."""
    return await invites.as_qr_code((await seat_link(table_id, seat, request)).url, request)
