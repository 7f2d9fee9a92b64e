"""The route for the earlier moments of a game in play."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from frogpond.server import answers, rate_limits
from frogpond.server.callers import device_of, service_of
from frogpond.server.departures import answer_unless_gone
from frogpond.server.schema import model
from frogpond.service.history import History

router = APIRouter(prefix="/api", responses=answers.DOCUMENTED)


@router.get("/tables/{table_id}/history", response_model=model(History), dependencies=[rate_limits.SEARCH])
async def history(table_id: str, request: Request, start: Annotated[int, Query(ge=0)] = 0) -> Response:
    """Up to 200 moments of a game, in play or over, each as everyone saw it then."""
    window = service_of(request).history.window(table_id, device_of(request), start)
    return await answer_unless_gone(request, window)
