"""The short way to the one route that takes nearly all of a busy server's requests.

FastAPI's routing and dependencies cost more than playing and storing an action. A well-formed action goes
straight to the same function; anything else takes the long way, and gets FastAPI's account of its fault.
"""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from frogpond.web import api, models
from frogpond.web.guards import BODY

_ACTIONS = re.compile(r"/api/tables/(\w+)/actions")
_JSON = (b"content-type", b"application/json")


class Shortcut:
    """It must stand inside `Guards`, which has read the body and answers any refusal."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _ACTIONS.fullmatch(scope["path"])
        if found and _JSON in scope["headers"] and (body := _well_formed(scope[BODY])):
            response = await api.act(found[1], body, Request(scope))
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _well_formed(body: bytes) -> models.Act | None:
    try:
        return models.Act.model_validate_json(body)
    except ValidationError:
        return None
