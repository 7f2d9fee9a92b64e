"""Prometheus metrics, on a port of their own. A route is named by its pattern, and so holds no id.

Every worker writes to files in one folder, and the first process adds them up.
"""

import logging
import os
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from frogpond.core import extras
from frogpond.core.errors import OptionError, quoted

_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # The library reads it as it is imported.
_METHODS = ("GET", "POST", "DELETE")


@contextmanager
def published(address: str | None) -> Iterator[None]:
    """`address` is `PORT`, for this machine alone, or `HOST:PORT`. With None there are no metrics."""
    if address is None:
        yield
        return
    found = re.fullmatch(r"(?:\[?(.+?)\]?:)?([0-9]{1,5})", address)
    if not found or int(found[2]) > 65535:
        raise OptionError("metrics", "--metrics takes PORT or HOST:PORT, not {given}", given=quoted(address))
    with tempfile.TemporaryDirectory(prefix="frogpond-metrics-") as folder:
        os.environ[_FOLDER] = folder
        library = extras.require("prometheus_client", "metrics")
        registry = library.CollectorRegistry()
        extras.require("prometheus_client.multiprocess", "metrics").MultiProcessCollector(registry)
        try:
            server, _ = library.start_http_server(int(found[2]), found[1] or "127.0.0.1", registry)
        except OSError as error:
            raise OptionError(
                "metrics",
                "cannot publish metrics on {given}: {cause}",
                given=quoted(address),
                cause=error.strerror or str(error),
            ) from error
        with server:
            yield
            server.shutdown()


class Measured:
    def __init__(self, app: ASGIApp) -> None:
        from prometheus_client import Counter, Gauge, Histogram

        self._app = app
        self._answers = Counter("frogpond_requests", "Requests answered.", ["method", "route", "status"])
        self._seconds = Histogram("frogpond_request_seconds", "The time to an answer.", ["method", "route"])
        self._sockets = Gauge("frogpond_sockets", "Open WebSockets.", multiprocess_mode="livesum")
        problems = Counter("frogpond_problems", "Lines in the log, each of which needs the host.")
        counter = logging.Handler(logging.WARNING)
        counter.emit = lambda record: problems.inc()  # type: ignore[method-assign]
        logging.getLogger("frogpond").addHandler(counter)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()

        async def send_counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                method = scope["method"] if scope["method"] in _METHODS else "other"
                route = _route_of(scope)
                self._answers.labels(method, route, message["status"]).inc()
                self._seconds.labels(method, route).observe(time.perf_counter() - began)
            await send(message)

        if scope["type"] == "websocket":
            with self._sockets.track_inprogress():
                await self._app(scope, receive, send)
        else:
            await self._app(scope, receive, send_counted)


def _route_of(scope: Scope) -> str:
    """FastAPI notes the route only if it is one of its own kind."""
    plain = (each for each in scope["app"].routes if getattr(each, "endpoint", each) is scope.get("endpoint"))
    return getattr(scope.get("route") or next(plain, None), "path", "other")
