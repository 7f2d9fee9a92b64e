import sys

import pytest

from frogpond.pifrog import bots
from tests.servers import Server
from tests.static_site.host import StaticHost

# Marionette's client is installed only on Linux, where WebKitGTK's driver is too.
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    bots.prepare()  # Compiled once here, so that no page waits for it.
    with Server(tmp_path_factory.mktemp("pond") / "games.db", "--rate-limits", "off") as server:
        yield server


@pytest.fixture(scope="package")
def site(site_folder):
    with StaticHost(site_folder) as host:
        yield host
