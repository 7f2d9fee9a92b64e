"""Serving a release's database, and comparing its tables with what the release showed."""

import os
from contextlib import contextmanager

import psycopg
import pytest

from tests import postgres
from tests.releases.release import FIRST, copy_of_database, differences, load, request
from tests.servers import Server

KINDS = ["sqlite", "postgresql"]


@contextmanager
def restored_postgresql(release):
    programs = postgres.find_programs()
    if programs is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with postgres.Cluster(programs) as cluster:
        url = cluster.empty_database("release")
        with psycopg.connect(url) as connection:
            connection.execute((release / "postgresql.sql").read_bytes())
        yield url


@contextmanager
def serving(release, kind, folder):
    if kind == "sqlite":
        with Server(copy_of_database(folder, release)) as server:
            yield server
    else:
        with restored_postgresql(release) as url, Server(url) as server:
            yield server


def ask(server, device, path, body=None, release=FIRST):
    answer = request(server, device, "GET" if body is None else "POST", path, body, release)
    assert answer.is_success, f"{path}: {answer.text}"
    return answer.json()


def table_differences(server, release):
    found = []
    for name, table in load("answers.json", release)["tables"].items():
        path = f"/api/tables/{table['id']}"
        for device, snapshot in table["snapshots"].items():
            # Whether the engine has loaded is a fact about the process, and is not stored.
            stored = {field: value for field, value in snapshot.items() if field != "bots_ready"}
            found += differences(stored, ask(server, device, path, release=release), f"{name}, for {device}")
        for part in table.keys() & {"record", "replay"}:
            today = ask(server, "ada", f"{path}/{part}", release=release)
            found += differences(table[part], today, f"{name} {part}")
    return found
