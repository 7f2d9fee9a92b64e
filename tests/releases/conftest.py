import pytest

from frogpond.pifrog import bots
from tests.releases.release import copy_of_database
from tests.servers import Server


@pytest.fixture(scope="package")
def engine():
    """Compiled once here, so that no server or command waits for it."""
    bots.prepare()


@pytest.fixture(scope="package")
def server(engine, tmp_path_factory):
    """Serves a copy of the release's database."""
    with Server(copy_of_database(tmp_path_factory.mktemp("release"))) as server:
        yield server
