"""A bound on a request's line and headers, which uvicorn's fast parser would gather without end."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD = 64 * 1024


class BoundedHeads(HttpToolsProtocol):
    _reading_head = False
    _head_size = 0

    def on_message_begin(self) -> None:
        self._reading_head, self._head_size = True, 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._reading_head = False
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._reading_head and not self.transport.is_closing():
            self._head_size += len(data)
            if self._head_size > MAX_HEAD:
                self.send_400_response("The request's headers are larger than 64 KiB.")
