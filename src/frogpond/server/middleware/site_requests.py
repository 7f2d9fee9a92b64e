"""Requests from the static site that `--site` names.

Such a request says so in a header, with the site's protocol. A browser's WebSocket can send no header of its
own, so there the protocol and the token go as subprotocols, which stand in no address and need no cookie.
"""

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Scope

from frogpond.core.errors import N_
from frogpond.server.addresses import Addresses
from frogpond.server.runtime import notices
from frogpond.tables.errors import ConflictError, NotAllowedError
from frogpond.ui.protocol import OLDEST_SITE, PROTOCOL

HEADER = "frogpond-site"
_HEADER = HEADER.encode()


def subprotocol(scope: Scope, name: str) -> str | None:
    """What follows `NAME.` in one that a socket offers."""
    offered = (each.partition(".") for each in scope.get("subprotocols", ()))
    return next((value for kind, _, value in offered if kind == name), None)


def protocol_of(scope: Scope) -> str | None:
    """None for a request that is not from a site."""
    if scope["type"] == "websocket":
        return subprotocol(scope, HEADER)
    return next((value.decode("latin-1") for name, value in scope["headers"] if name == _HEADER), None)


def check(scope: Scope, addresses: Addresses) -> None:
    protocol = protocol_of(scope)
    if protocol is None:
        return
    if addresses.site is None:
        raise NotAllowedError(
            "wrong_site",
            N_(
                "the server does not accept this site; ask whoever runs it to update it, or to name this site"
            ),
        )
    number = int(protocol) if protocol.isascii() and protocol.isdigit() and len(protocol) < 10 else 0
    if number > PROTOCOL:
        raise ConflictError(
            "server_too_old",
            N_("the server is older than this site; ask whoever runs it to update the server"),
        )
    if number < OLDEST_SITE:
        raise ConflictError(
            "site_too_old",
            N_("this site is older than its server; close and reopen it, or ask for it to be updated"),
        )


class ReadableBySite(CORSMiddleware):
    """Credentials are not allowed, so the site cannot act by a cookie of the server's own pages."""

    def __init__(self, app: ASGIApp, origin: str) -> None:
        super().__init__(
            app,
            allow_origins=[origin],
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["authorization", HEADER],
            expose_headers=["retry-after", "content-disposition"],
            max_age=7200,  # The longest for which Chromium keeps the answer to its question.
        )

    def preflight_response(self, request_headers: Headers) -> Response:
        if not self.is_allowed_origin(request_headers["origin"]):
            notices.note_refusal("wrong_origin")
        return super().preflight_response(request_headers)
