"""A page whose worker runs `engine_scenarios` in Pyodide, served by a plain static server."""

import json
import shutil
import threading
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import frogpond
from static_site import engine
from tests.browser.chromium import chromium

_HERE, _PACKAGE = Path(__file__).parent, Path(frogpond.__file__).parent
_PYODIDE = _HERE.parents[1] / "node_modules" / "pyodide"
_ASK = """request => new Promise((resolve, reject) => {
  window.python ??= new Worker("python_worker.js", { type: "module" });
  python.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.answer));
  python.onerror = (event) => reject(new Error(event.message));
  python.postMessage(request);
})"""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path in self.server.withheld:
            self.server.withheld.remove(self.path)
            self.send_error(503)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # So that a file can be withheld after it was served.
        super().end_headers()


class EnginePage:
    def __init__(self, page, withheld):
        """The server refuses the next request for each path in `withheld`."""
        self._page, self.withheld, self.logged = page, withheld, []
        page.on("console", lambda message: self.logged.append(message.text))

    def run(self, scenario: str, *arguments: Any) -> Any:
        """The result of a function of `engine_scenarios`, which is given the runner and `arguments`."""
        return json.loads(self._page.evaluate(_ASK, json.dumps([scenario, arguments])))

    def wait_until_no_engine_runs(self) -> None:
        """By the browser's own account."""
        session, deadline = self._page.context.browser.new_browser_cdp_session(), time.monotonic() + 30
        while True:
            targets = session.send("Target.getTargets")["targetInfos"]
            workers = [target["url"].rpartition("/")[2] for target in targets if target["type"] == "worker"]
            if workers == ["python_worker.js"]:
                return
            assert time.monotonic() < deadline, workers
            self._page.wait_for_timeout(100)


@contextmanager
def engine_page(folder: Path) -> Iterator[EnginePage]:
    engine.build(folder / "engine")
    shutil.copytree(_PYODIDE, folder / "pyodide")
    shutil.copytree(_PACKAGE / "browser" / "js", folder / "js")
    shutil.copy(_HERE / "python_worker.js", folder)
    (folder / "index.html").write_text('<!doctype html><link rel="icon" href="data:,">')
    with zipfile.ZipFile(folder / "python.zip", "w") as archive:
        archive.write(_HERE / "engine_scenarios.py", "engine_scenarios.py")
        for file in (*_PACKAGE.rglob("*.py"), *_PACKAGE.rglob("*.json")):
            archive.write(file, file.relative_to(_PACKAGE.parent))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.withheld = set()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            with chromium("--js-flags=") as browser:  # This Python lives long enough to be optimised.
                page = browser.new_page()
                page.goto(f"http://127.0.0.1:{server.server_port}/")
                yield EnginePage(page, server.withheld)
        finally:
            server.shutdown()
