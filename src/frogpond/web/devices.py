"""Knowing a device by its token: a cookie in browsers, or `Authorization: Bearer`."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from frogpond.tables import identity

COOKIE = "frogpond"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


def token_of(request: HTTPConnection) -> str | None:
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    token = bearer.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE, "")
    return token if identity.is_token(token) else None


def device_of(request: HTTPConnection) -> str | None:
    token = token_of(request)
    return token and identity.device_of(token)


def remember(request: HTTPConnection, response: Response, token: str) -> None:
    # Lax, not strict: a link in a message must open the table with its seat.
    secure = request.scope["scheme"] == "https"
    response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
