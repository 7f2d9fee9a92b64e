"""Stepping through a finished game, and opening a saved one."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from frogpond import bots
from frogpond.core.errors import N_
from frogpond.reading import read_game
from frogpond.tables import identity, setups
from frogpond.tables.errors import ConflictError
from frogpond.tables.snapshot import snapshot
from frogpond.web import devices, limits, models, moments, pages, problems
from frogpond.web.api import pond_of
from frogpond.web.problems import JsonResponse

router = APIRouter(responses=problems.DOCUMENTED)

FILE_BODY = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}, "required": True}}


class Moment(BaseModel):
    to_move: int | None
    outcome: models.Ending | None
    legal_actions: list[str]
    view: dict[str, Any]
    events: list[dict[str, Any]]


class PastMoment(Moment):
    hidden: dict[str, Any] | None = Field(description="For Frogiz, `rows` holds the face-down cards.")


class Opened(models.Created):
    finished: bool


@router.get("/api/tables/{table_id}/replay", response_model=list[PastMoment], dependencies=[limits.SEARCH])
async def replay(table_id: str, request: Request, start: Annotated[int, Query(ge=0)] = 0) -> Response:
    """Up to 100 moments of a finished game, beginning with the one after `start` actions."""
    state = (await pond_of(request).room(table_id)).table.state
    if state.outcome is None:
        raise ConflictError("still_playing", N_("a game can be replayed once it has ended"))
    return JsonResponse(await asyncio.to_thread(moments.window, state, start))


@router.post(
    "/api/records",
    status_code=201,
    response_model=Opened,
    dependencies=[limits.NEW_TABLE],
    openapi_extra=FILE_BODY,
)
async def open_record(request: Request) -> Response:
    """Make a table from a record or a typed PiFroG move list. The caller gets every seat."""
    pond, token = pond_of(request), devices.token_of(request) or identity.new_token()
    state = await asyncio.to_thread(read_game, await request.body())
    table_id = await pond.create(setups.from_state(state, identity.device_of(token)), None)
    response = JsonResponse({"id": table_id, "token": token, "finished": state.outcome is not None}, 201)
    devices.remember(request, response, token)
    return response


@router.get("/t/{table_id}/replay", include_in_schema=False)
async def page(table_id: str, request: Request) -> Response:
    table = (await pond_of(request).room(table_id)).table
    game, state = table.game, table.state
    if state.outcome is None:
        return RedirectResponse(f"/t/{table.id}")
    data = {
        "table": snapshot(table, devices.device_of(request)),
        "bots": bots.names(game.name),
        "first": await asyncio.to_thread(moments.window, state, 0),
        "line": {"options": game.describe_start(state), "actions": list(map(str, state.actions))},
    }
    return pages.render(request, "replay.html", data, game=game)
