"""Checks on every request before any route sees it, and the headers on every answer."""

import ipaddress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from frogpond.core.errors import N_, FrogpondError
from frogpond.tables.errors import NotAllowedError
from frogpond.web import problems

MAX_BODY = 64 * 1024

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        b"manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),  # A table's address is its key.
    (b"cache-control", b"no-cache"),
]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


class Guards:
    def __init__(self, app: ASGIApp, loopback_only: bool) -> None:
        self._app = app
        self._loopback_only = loopback_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        request = HTTPConnection(scope)
        try:
            self._check_sender(request)
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = await _read_whole(receive)
        except FrogpondError as error:
            if scope["type"] == "http":
                await problems.answer(request, error)(scope, receive, send_with_headers)
            else:
                await send({"type": "websocket.close"})
            return
        await self._app(scope, receive, send_with_headers)

    def _check_sender(self, request: HTTPConnection) -> None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            name = ""
        # Otherwise any web page could reach this server through a name of its own that points here.
        if self._loopback_only and not is_loopback(name):
            raise NotAllowedError("wrong_host", N_("this server answers only to localhost"))
        if origin is not None and origin.lower().partition("://")[2] != host:
            raise NotAllowedError("wrong_origin", N_("requests from other sites are refused"))


async def _read_whole(receive: Receive) -> Receive:
    """Read the body up to its limit, whatever length it declares, and hand it on."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MAX_BODY:
            raise problems.TooLargeError("too_large", N_("the request is larger than 64 KiB"))
        if not message.get("more_body"):
            message = {"type": "http.request", "body": bytes(body)}
            break
    waiting = [message]

    async def again() -> Message:
        return waiting.pop() if waiting else await receive()

    return again
