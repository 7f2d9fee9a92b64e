"""The routes for tables."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from frogpond.server import answers, bodies, callers, rate_limits
from frogpond.server.answers import JsonResponse
from frogpond.server.callers import device_of, service_of
from frogpond.server.departures import answer_unless_gone
from frogpond.server.schema import model
from frogpond.service import identity
from frogpond.service.tables import Hint
from frogpond.tables.snapshot import ListedSummary, Snapshot

router = APIRouter(prefix="/api/tables", responses=answers.DOCUMENTED)


@router.post("/{table_id}/actions", response_model=model(Snapshot))
async def act(table_id: str, body: bodies.Act, request: Request) -> Response:
    """Play an action in answer to `version`. A repeated `request_id` changes nothing."""
    tables, device = service_of(request).tables, device_of(request)
    return JsonResponse(
        await tables.act(table_id, device, body.action, body.version, body.request_id, body.time_left)
    )


@router.post("", status_code=201, response_model=answers.Created, dependencies=[rate_limits.NEW_TABLE])
async def create(body: bodies.NewTable, request: Request) -> Response:
    """Make a table. The number of seats sets the number of players."""
    token = _token(request, body)
    seats, rest = [seat.seat() for seat in body.seats], body.model_dump(exclude={"seats"})
    table_id = await service_of(request).tables.start(identity.device_of(token), seats=seats, **rest)
    return callers.remember(request, JsonResponse({"id": table_id, "token": token}, 201), token)


@router.get("", response_model=model(list[ListedSummary]))
async def list_tables(request: Request, offset: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Response:
    """Up to 100 of the caller's tables, after the first `offset`. Those where it is to move come first."""
    return JsonResponse(await service_of(request).tables.list_for(device_of(request), offset))


@router.post("/{table_id}/join", response_model=answers.Joined)
async def join(table_id: str, body: bodies.Join, request: Request) -> Response:
    """Take an open seat."""
    token = _token(request, body)
    seat = await service_of(request).tables.join(
        table_id, body.seat(identity.device_of(token)), body.request_id, body.place
    )
    return callers.remember(request, JsonResponse({"seat": seat, "token": token}), token)


@router.get("/{table_id}", response_model=model(Snapshot))
async def look(table_id: str, request: Request) -> Response:
    """The table as the caller may see it. Anyone with its id may watch."""
    return JsonResponse(await service_of(request).tables.look(table_id, device_of(request)))


@router.delete("/{table_id}", status_code=204)
async def leave(table_id: str, request: Request) -> None:
    """Give up the caller's seats and take the table off its list. The last to leave deletes the table."""
    await service_of(request).tables.leave(table_id, device_of(request))


@router.post("/{table_id}/commands", response_model=model(Snapshot))
async def command(table_id: str, body: bodies.Command, request: Request) -> Response:
    """Resign, offer or decline; or change a seat. Offering what is on offer accepts it."""
    if body.command in bodies.NEXT_GAMES:
        await rate_limits.spend("tables", request)
    return JsonResponse(await service_of(request).tables.command(table_id, device_of(request), **dict(body)))


@router.get("/{table_id}/check", response_model=answers.Verdict)
async def check(table_id: str, action: Annotated[str, Query(max_length=64)], request: Request) -> Response:
    """Why an action would be refused, without playing it."""
    refusal = await service_of(request).tables.check(table_id, device_of(request), action)
    return JsonResponse({"refusal": refusal and refusal.to_json(callers.language_of(request).gettext)})


@router.get("/{table_id}/hint", response_model=model(Hint), dependencies=[rate_limits.SEARCH])
async def hint(table_id: str, request: Request) -> Response:
    """A good action for the caller, whose turn it must be."""
    return await answer_unless_gone(request, service_of(request).tables.hint(table_id, device_of(request)))


def _token(request: Request, body: bodies.NewTable | bodies.Join) -> str:
    # Retries from before there were these fields must still get their token.
    later: dict[str, Any] = dict.fromkeys(("place", "head_start", "clock", "player"), True)
    return callers.token_for(
        request, body.request_id, body.model_dump(exclude=later | {"seats": {"__all__": {"player"}}})
    )
