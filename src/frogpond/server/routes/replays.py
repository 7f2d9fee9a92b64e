"""The routes for replays and saved games."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from frogpond.server import answers, bodies, callers, rate_limits
from frogpond.server.answers import JsonResponse
from frogpond.server.callers import client_of, service_of
from frogpond.server.departures import answer_unless_gone
from frogpond.server.game_bodies import GameNumber
from frogpond.server.schema import model
from frogpond.service import identity
from frogpond.service.replays import GameInFile, PastMoment

router = APIRouter(prefix="/api", responses=answers.DOCUMENTED)


@router.get(
    "/tables/{table_id}/replay", response_model=model(list[PastMoment]), dependencies=[rate_limits.SEARCH]
)
async def replay(table_id: str, request: Request, start: Annotated[int, Query(ge=0)] = 0) -> Response:
    """Up to 100 moments of a finished game, beginning with the one after `start` actions."""
    return await answer_unless_gone(request, service_of(request).replays.window(table_id, start))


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


@router.post(
    "/records/games",
    response_model=model(list[GameInFile]),
    dependencies=[rate_limits.SEARCH],
    openapi_extra=bodies.FILE,
)
async def list_games(request: Request) -> Response:
    """The games in a file, none of which is checked yet."""
    work = service_of(request).replays.games_in(await request.body(), client_of(request))
    return await answer_unless_gone(request, work)


@router.post(
    "/records",
    status_code=201,
    response_model=answers.Opened,
    dependencies=[rate_limits.NEW_TABLE],
    openapi_extra=bodies.FILE,
)
async def open_record(request: Request, game: GameNumber = None) -> Response:
    """Make a table from a record or a typed move list. The caller gets every seat."""
    token = callers.token_of(request) or identity.new_token()
    table_id, finished = await service_of(request).replays.open(
        identity.device_of(token), await request.body(), game
    )
    response = JsonResponse({"id": table_id, "token": token, "finished": finished}, 201)
    return callers.remember(request, response, token)
