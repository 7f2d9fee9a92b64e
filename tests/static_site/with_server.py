"""A site that plays through a server on another host, and a device on it."""

import json
import re
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from static_site import pages, publish
from tests.browser.site_device import SiteDevice
from tests.servers import Server
from tests.static_site.host import StaticHost
from tests.static_site.installed import edition_files

SILENT_PYTHON = """window.Worker = new Proxy(Worker, {
    construct: (Real, given) => (/python_worker/.test(given[0]) ? { postMessage() {} } : new Real(...given)),
})"""


def rebuild(site_folder: Path, folder: Path, server: str) -> None:
    """What `scripts/site --server` writes, made from a site that has none. Only the frame differs."""
    frame = json.loads(re.search(r'id="site">(.*?)<', (site_folder / "index.html").read_text("utf-8"))[1])
    publish.write(
        publish.assemble(edition_files(site_folder) | pages.files(frame["pythonBytes"], server)), folder
    )


class Pond(NamedTuple):
    host: StaticHost
    server: Server

    @property
    def origin(self):
        """To a browser, this name and the site's 127.0.0.1 are strangers."""
        return f"http://localhost:{self.server.port}"


@contextmanager
def pond_in(folder, site_folder):
    with (
        StaticHost(folder / "site") as host,
        Server(folder / "games.db", "--rate-limits", "off", "--site", host.url) as server,
    ):
        pond = Pond(host, server)
        rebuild(site_folder, folder / "site", pond.origin)
        yield pond


class JoinedDevice(SiteDevice):
    """It notes every request to the server, and fails at one to a third host."""

    def __init__(self, browser, url, origin, **context):
        self.origin, self.asked = origin, []
        super().__init__(browser, url, **context)

    def _open_page(self):
        super()._open_page()
        self.page.on("websocket", self._note_stranger)

    def _note_stranger(self, asked):
        if not asked.url.startswith(self.url) and re.sub("^ws", "http", asked.url).startswith(
            f"{self.origin}/"
        ):
            self.asked.append(asked)
        elif not asked.url.startswith("data:"):
            super()._note_stranger(asked)

    def shown_link(self):
        link = self.page.get_by_label("Link", exact=True).input_value()
        assert link.startswith(f"{self.url}#/")
        return link

    def follow(self, link):
        """As from a chat program: in a new tab."""
        self.page.close()
        self._open_page()
        self.page.goto(link)
        self.ready()

    def without_python(self):
        """It never starts. Holding back its download would send every request through the test."""
        self.context.add_init_script(SILENT_PYTHON)
        return self
