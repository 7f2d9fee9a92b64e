"""A direct way to the one route that takes nearly all of a busy server's requests.

FastAPI's routing and dependencies cost more than playing and storing an action. A well-formed action goes
straight to the route's function; anything else goes through FastAPI, and gets its account of the fault.
"""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from frogpond.server import bodies
from frogpond.server.guards import BODY
from frogpond.server.routes.tables import act

_ACTIONS = re.compile(r"/api/tables/(\w+)/actions")
_JSON = (b"content-type", b"application/json")


class DirectActions:
    """It must stand inside `Guards`, which has read the body and answers any refusal."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _ACTIONS.fullmatch(scope["path"])
        if found and _JSON in scope["headers"] and (body := _well_formed(scope[BODY])):
            response = await act(found[1], body, Request(scope))
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _well_formed(body: bytes) -> bodies.Act | None:
    try:
        return bodies.Act.model_validate_json(body)
    except ValidationError:
        return None
