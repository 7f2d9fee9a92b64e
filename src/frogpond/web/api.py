"""The HTTP routes for tables."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from starlette.requests import HTTPConnection

from frogpond.core.errors import FrogpondError
from frogpond.tables import identity, requests, setups
from frogpond.tables.pond import LIST_LIMIT, Pond
from frogpond.tables.room import Room
from frogpond.tables.snapshot import summary
from frogpond.web import devices, limits, models, problems
from frogpond.web.problems import JsonResponse

_MAKES_A_TABLE = ("rematch", "second_game", "long_game")

router = APIRouter(prefix="/api/tables", responses=problems.DOCUMENTED)


def pond_of(request: HTTPConnection) -> Pond:
    pond: Pond = request.app.state.pond
    return pond


@router.post("/{table_id}/actions", response_model=models.Snapshot)
async def act(table_id: str, body: models.Act, request: Request) -> Response:
    """Play an action in answer to `version`. A repeated `request_id` changes nothing."""
    pond, device = pond_of(request), devices.device_of(request)
    return _shown(await pond.act(table_id, device, body.action, body.version, body.request_id), device)


@router.post("", status_code=201, response_model=models.Created, dependencies=[limits.NEW_TABLE])
async def create(body: models.NewTable, request: Request) -> Response:
    """Make a table. The number of seats sets the number of players."""
    token = _token(request, body)
    seats = [seat.seat() for seat in body.seats]
    host = identity.device_of(token)
    setup = setups.first(body.game, body.options, seats, host, match=body.match, hints=body.hints)
    response = JsonResponse(
        {"id": await pond_of(request).create(setup, body.request_id), "token": token}, 201
    )
    devices.remember(request, response, token)
    return response


@router.get("", response_model=list[models.Summary])
async def list_tables(request: Request) -> Response:
    """The caller's tables, with those where it is to move first."""
    device = devices.device_of(request)
    found = await pond_of(request).store.list_for(device, LIST_LIMIT) if device else []
    return JsonResponse([summary(table, device) for table in found])


@router.post("/{table_id}/join", response_model=models.Joined)
async def join(table_id: str, body: models.Join, request: Request) -> Response:
    """Take the first open seat."""
    token = _token(request, body)
    seat = await pond_of(request).join(table_id, body.seat(identity.device_of(token)), body.request_id)
    response = JsonResponse({"seat": seat, "token": token})
    devices.remember(request, response, token)
    return response


@router.get("/{table_id}", response_model=models.Snapshot)
async def look(table_id: str, request: Request) -> Response:
    """The table as the caller may see it. Anyone with its id may watch."""
    room = await pond_of(request).room(table_id)
    room.seen.set()
    return _shown(room, devices.device_of(request))


@router.delete("/{table_id}", status_code=204)
async def leave(table_id: str, request: Request) -> None:
    """Give up the caller's seats and take the table off its list. The last to leave deletes the table."""
    await pond_of(request).leave(table_id, devices.device_of(request))


@router.post("/{table_id}/commands", response_model=models.Snapshot)
async def command(table_id: str, body: models.Command, request: Request) -> Response:
    """Resign, offer or decline; or, as the host, change a seat. Offering what is on offer accepts it."""
    pond, device = pond_of(request), devices.device_of(request)
    if body.command in _MAKES_A_TABLE:
        await limits.new_table(request)
    room = await pond.command(
        table_id,
        device,
        body.command,
        seat=body.seat,
        bot=body.bot,
        version=body.version,
        request_id=body.request_id,
    )
    return _shown(room, device)


@router.get("/{table_id}/check", response_model=models.Verdict)
async def check(table_id: str, action: Annotated[str, Query(max_length=64)], request: Request) -> Response:
    """Why an action would be refused, without playing it."""
    table = (await pond_of(request).room(table_id)).table
    try:
        requests.turn(table, devices.device_of(request))
        table.state.play(action)
    except FrogpondError as error:
        return JsonResponse({"refusal": problems.describe(request, error)})
    return JsonResponse({"refusal": None})


@router.get("/{table_id}/hint", response_model=models.Hint, dependencies=[limits.SEARCH])
async def hint(table_id: str, request: Request) -> Response:
    """A good action for the caller, whose turn it must be."""
    pond = pond_of(request)
    table = (await pond.room(table_id)).table
    return JsonResponse(
        {"action": await pond.hint(table, devices.device_of(request)), "version": table.version}
    )


@router.get("/{table_id}/record", response_model=dict[str, Any])
async def record(table_id: str, request: Request) -> Response:
    """The game's record. A Frogiz game has none until it ends."""
    pond = pond_of(request)
    table = (await pond.room(table_id)).table
    download = {"Content-Disposition": f'attachment; filename="{table.game.name}-{table.id[:6]}.json"'}
    return Response(pond.record(table), headers=download, media_type="application/json")


def _shown(room: Room, device: str | None) -> Response:
    return Response(room.encoded(room.table, device), media_type="application/json")


def _token(request: Request, body: models.NewTable | models.Join) -> str:
    """The caller's token, or a new one. A retry whose first answer was lost must get the same again."""
    if token := devices.token_of(request):
        return token
    if body.request_id is None:
        return identity.new_token()
    address = request.client.host if request.client else ""
    return identity.retry_token(
        pond_of(request).store.secret, address, request.scope["path"], body.model_dump()
    )
