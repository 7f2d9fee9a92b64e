"""Bounds on a request while it arrives. uvicorn would gather its headers, and wait for it, without end."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD = 64 * 1024
ARRIVAL_SECONDS = 60.0


class BoundedRequests(HttpToolsProtocol):
    _head_size: int | None = None  # None unless the request's line or headers are arriving.
    _arriving = True
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._arrived()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._watch()
        if self._head_size is not None and not self.transport.is_closing():
            self._head_size += len(data)
            if self._head_size > MAX_HEAD:
                self.send_400_response("The request's headers are larger than 64 KiB.")

    def on_message_begin(self) -> None:
        self._head_size, self._arriving = 0, True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_size = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._arrived()
        super().on_message_complete()

    def _watch(self) -> None:
        """Most requests arrive in one piece, and never need the timer."""
        if self._arriving and self._timer is None:
            self._timer = self.loop.call_later(ARRIVAL_SECONDS, self.transport.close)

    def _arrived(self) -> None:
        self._arriving = False
        if self._timer:
            self._timer.cancel()
            self._timer = None
