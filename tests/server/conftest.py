"""Servers that the tests share. Each test makes its own tables and devices on them."""

import pytest

from tests.server.clients import COMPILING, Service
from tests.servers import Server

DATABASES = ["sqlite", "postgresql"]


@pytest.fixture(scope="session")
def sqlite_service(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pond") / "pond.db", "--rate-limits", "off") as server:
        yield _warm(Service(server))


@pytest.fixture(scope="session")
def postgresql_service(cluster):
    url = cluster.empty_database("shared")
    with Server(url, "--rate-limits", "off") as one, Server(url, "--rate-limits", "off") as other:
        yield _warm(Service(one, other))


@pytest.fixture(params=DATABASES)
def service(request):
    """One server on SQLite; then two on one PostgreSQL, with each request going to the other in turn."""
    yield from _used(request.getfixturevalue(f"{request.param}_service"))


@pytest.fixture
def single(sqlite_service):
    """For what has nothing to do with the database."""
    yield from _used(sqlite_service)


@pytest.fixture
def pair(postgresql_service):
    yield from _used(postgresql_service)


@pytest.fixture(params=DATABASES)
def database(request, tmp_path):
    """The address of an empty database."""
    if request.param == "sqlite":
        return str(tmp_path / "pond.db")
    return request.getfixturevalue("empty_postgresql")


def _warm(service):
    """Or `bots_ready` would change between two snapshots that a test compares."""
    for server in service.servers:
        host = service.device(server)
        host.wait(host.create(), lambda seen: seen["bots_ready"], COMPILING)
    return service


def _used(service):
    printed = [len(server.output) for server in service.servers]
    yield service
    service.close()
    for server, earlier in zip(service.servers, printed, strict=True):
        assert "Traceback" not in server.output[earlier:], server.output[earlier:]
