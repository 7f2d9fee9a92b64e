"""Running the application on a socket."""

import errno
import socket
from collections.abc import Callable

import uvicorn

from frogpond.core.errors import N_, FrogpondError, quoted
from frogpond.tables import database
from frogpond.tables.pond import Pond
from frogpond.tables.store import Store
from frogpond.web.app import create_app
from frogpond.web.guards import MAX_BODY, is_loopback

SHUTDOWN_SECONDS = 3


def serve(host: str, port: int, database_url: str | None, on_ready: Callable[[int], None]) -> None:
    """Serve until interrupted. `on_ready` gets the port, once connections to it are accepted."""
    with _listen(host, port) as listener, database.connect(database_url or database.default_url()) as engine:
        config = uvicorn.Config(
            create_app(Pond(Store(engine)), loopback_only=is_loopback(host)),
            log_level="warning",
            access_log=False,  # A table's address is its key.
            server_header=False,
            ws_max_size=MAX_BODY,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        on_ready(listener.getsockname()[1])
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise FrogpondError(
                "port_busy",
                N_("port {port} is in use, perhaps by another Frogpond; choose another with --port"),
                port=port,
            ) from error
        raise FrogpondError(
            "cannot_listen",
            N_("cannot listen on {host}, port {port}: {cause}"),
            host=quoted(host),
            port=port,
            cause=str(getattr(error, "strerror", None) or error).partition(" (while")[0],
        ) from error
