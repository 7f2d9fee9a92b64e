"""A plain static host on loopback, with no special headers and no rewrites."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self

SUB_PATH = "/games/pond/"


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.requests.append(path)
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1])) if inside else "/no/such/file"

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A browser that is closed drops its connections."""


class StaticHost:
    """`with StaticHost(folder) as host:` serves it at `host.url`. `requests` lists the paths asked for."""

    def __init__(self, folder: Path, port: int = 0) -> None:
        self._server = _Server(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        self.requests = self._server.requests = []
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()
