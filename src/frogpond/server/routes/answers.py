"""The answers that only HTTP has. An error becomes a status, a stable code, and its cause in words."""

from typing import Any

import orjson
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from frogpond.core.errors import N_, FrogpondError, quoted
from frogpond.server.routes.callers import language_of
from frogpond.server.routes.schema import model
from frogpond.server.runtime import notices
from frogpond.service.calls import Problem
from frogpond.tables.errors import (
    BusyError,
    ConflictError,
    NotAllowedError,
    NotFoundError,
    StorageError,
    not_found,
)


class Invite(BaseModel):
    url: str
    reachable: bool = Field(description="False when only the server's own machine can open the link.")


class Token(BaseModel):
    token: str


class Created(BaseModel):
    id: str
    token: str


class Joined(BaseModel):
    seat: int
    token: str


class JoinedGathering(BaseModel):
    player: int
    token: str


class Opened(Created):
    finished: bool


class TooLargeError(FrogpondError):
    pass


DOCUMENTED: dict[int | str, dict[str, Any]] = {status: {"model": model(Problem)} for status in ("4XX", 503)}

TEXT: dict[int | str, dict[str, Any]] = {200: {"content": {"text/plain": {}}}}

_STATUSES = {
    NotAllowedError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    TooLargeError: 413,
    BusyError: 429,
    StorageError: 503,
}


class JsonResponse(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return orjson.dumps(content)


def download(name: str, content: str | bytes, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)


def status_of(error: FrogpondError) -> int:
    return _STATUSES.get(type(error), 422)


def refusal(request: HTTPConnection, error: FrogpondError, status: int | None = None) -> Response:
    notices.note_refusal(error.code)
    described = error.to_json(language_of(request).gettext)
    return JsonResponse(described, status or status_of(error), headers_for(error))


def headers_for(error: FrogpondError) -> dict[str, str]:
    return {"Retry-After": str(error.params["seconds"])} if isinstance(error, BusyError) else {}


def invalid_body(error: RequestValidationError) -> FrogpondError:
    first = error.errors()[0]
    field = ".".join(map(str, first["loc"][1:])) if first["type"] != "json_invalid" else ""
    if isinstance(first["input"], bytes):
        return not_json()
    # The message can quote the input, which need not be valid Unicode.
    return _invalid(field or first["loc"][0], ascii(first["msg"])[1:-1][:200])


def not_json() -> FrogpondError:
    return _invalid("body", "send it as Content-Type: application/json")


def unreadable_body() -> FrogpondError:
    return _invalid("body", "it is not JSON in UTF-8, or holds too long a number or too deep a nest")


def no_route(error: HTTPException) -> FrogpondError:
    if error.status_code == 404:
        return not_found()
    return FrogpondError("bad_request", N_("the request cannot be answered: {cause}"), cause=error.detail)


def _invalid(field: str, cause: str) -> FrogpondError:
    return FrogpondError(
        "invalid_request",
        N_("the request is not valid at {field}: {cause}"),
        field=quoted(field),
        cause=cause,
    )
