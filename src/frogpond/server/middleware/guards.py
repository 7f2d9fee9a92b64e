"""Checks on every request before any route sees it, and the headers on every answer."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from frogpond import game_files, records
from frogpond.core.errors import N_, FrogpondError
from frogpond.server.addresses import Addresses
from frogpond.server.middleware import site_requests
from frogpond.server.routes import answers
from frogpond.tables.errors import NotAllowedError, StorageError

MAX_BODY = 64 * 1024
_RECORDS = "/api/records"  # Its body is a record, which has a limit of its own.
# Files of games, trees and whole reviews.
_FILES = ("/api/records", "/api/analysis/read", "/api/analysis/tree", "/api/analysis/verdict")

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        b"manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),  # A table's address is its key.
]
_UNCACHED = (b"cache-control", b"private, no-cache")


class Guards:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self._app = app
        self._addresses = addresses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        answered = False

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                cached = any(name == b"cache-control" for name, _ in message["headers"])
                message["headers"] = [*message["headers"], *_HEADERS, *([] if cached else [_UNCACHED])]
                answered = True
            await send(message)

        try:
            self._check_sender(scope)
            site_requests.check(scope, self._addresses)
            if scope["method"] not in ("GET", "HEAD"):
                receive = await _read_whole(scope, receive)
            await self._app(scope, receive, send_with_headers)
            return
        except FrogpondError as error:
            refusal = error
        except asyncio.CancelledError:  # Only a shutdown that has run out of time cancels a request.
            refusal = StorageError("stopping", N_("the server is stopping; try again"))
        if not answered:
            await answers.refusal(HTTPConnection(scope), refusal)(scope, receive, send_with_headers)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._check_sender(scope)
            await self._app(scope, receive, send)
        except NotAllowedError:
            await send({"type": "websocket.close"})
        except asyncio.CancelledError:
            return

    def _check_sender(self, scope: Scope) -> None:
        headers = dict(scope["headers"])
        host, origin = headers.get(b"host", b"").decode("latin-1").lower(), headers.get(b"origin")
        if not self._addresses.answers_to(host):
            raise NotAllowedError(
                "wrong_host", N_("this server does not answer to that name; behind a proxy, use --public-url")
            )
        sender = None if origin is None else origin.decode("latin-1").lower()
        from_site = sender == self._addresses.site_origin and site_requests.protocol_of(scope) is not None
        if sender is not None and not (from_site or self._addresses.is_own(sender, host)):
            raise NotAllowedError(
                "wrong_origin", N_("requests from other sites are refused; behind a proxy, use --public-url")
            )


async def _read_whole(scope: Scope, receive: Receive) -> Receive:
    """Read the body up to its limit, whatever length it declares, and hand it on."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if scope["path"] == _RECORDS and not scope["query_string"]:
            if len(body) > records.MAX_BYTES:
                raise answers.TooLargeError("record_size", N_("the record is larger than 1 MiB"))
        elif scope["path"].startswith(_FILES):
            if len(body) > game_files.MAX_FILE_BYTES:
                raise answers.TooLargeError("record_size", game_files.TOO_LARGE)
        elif len(body) > MAX_BODY:
            raise answers.TooLargeError("too_large", N_("the request is larger than 64 KiB"))
        if not message.get("more_body"):
            message = {"type": "http.request", "body": bytes(body)}
            break
    waiting = [message]

    async def again() -> Message:
        return waiting.pop() if waiting else await receive()

    return again
