"""The routes for replays and saved games."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from frogpond.server import answers, bodies, callers, rate_limits
from frogpond.server.answers import JsonResponse
from frogpond.server.callers import service_of
from frogpond.server.departures import answer_unless_gone
from frogpond.server.schema import model
from frogpond.service import identity
from frogpond.service.replays import PastMoment

router = APIRouter(prefix="/api", responses=answers.DOCUMENTED)


@router.get(
    "/tables/{table_id}/replay", response_model=model(list[PastMoment]), dependencies=[rate_limits.SEARCH]
)
async def replay(table_id: str, request: Request, start: Annotated[int, Query(ge=0)] = 0) -> Response:
    """Up to 100 moments of a finished game, beginning with the one after `start` actions."""
    return await answer_unless_gone(request, service_of(request).replays.window(table_id, start))


@router.get("/tables/{table_id}/record", response_model=dict[str, Any])
async def record(table_id: str, request: Request) -> Response:
    """The game's record. A game with hidden cards has none until it ends."""
    name, text = await service_of(request).replays.record(table_id)
    download = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=download, media_type="application/json")


@router.post(
    "/records",
    status_code=201,
    response_model=answers.Opened,
    dependencies=[rate_limits.NEW_TABLE],
    openapi_extra=bodies.FILE,
)
async def open_record(request: Request) -> Response:
    """Make a table from a record or a typed move list. The caller gets every seat."""
    token = callers.token_of(request) or identity.new_token()
    table_id, finished = await service_of(request).replays.open(
        identity.device_of(token), await request.body()
    )
    response = JsonResponse({"id": table_id, "token": token, "finished": finished}, 201)
    return callers.remember(request, response, token)
