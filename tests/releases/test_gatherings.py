"""The second release's database, in SQLite and PostgreSQL: its gatherings open whole and go on."""

from functools import partial

import pytest

from tests.releases import databases
from tests.releases.release import SECOND, differences, load, request

GATHERINGS = load("gatherings.json", SECOND)
SWISS, MIXED = GATHERINGS["swiss"], GATHERINGS["mixed"]

ask = partial(databases.ask, release=SECOND)


def path_of(gathering):
    return f"/api/gatherings/{gathering['shown']['id']}"


def command(server, gathering, name, **details):
    return ask(server, "olga", f"{path_of(gathering)}/commands", {"command": name, **details})


def check_gatherings(server):
    found = []
    for name, gathering in GATHERINGS.items():
        path = path_of(gathering)
        found += differences(gathering["shown"], ask(server, "olga", path), name)
        for number, released in enumerate(gathering["rounds"]):
            found += differences(released, ask(server, "olga", f"{path}/rounds/{number}"), f"{name} {number}")
        for number, device in enumerate(gathering["devices"]):
            found += differences(number, ask(server, device, path)["you"], f"{name}, for {device}")
        standings = request(server, "olga", "GET", f"{path}/standings.csv", release=SECOND)
        found += differences(gathering["standings.csv"], standings.content.decode("utf-8-sig"), name)
    assert found == []
    assert len(ask(server, "ben", "/api/gatherings")) == len(GATHERINGS)


def check_the_swiss_goes_on(server):
    table = SWISS["shown"]["round"]["boards"][2]["table"]
    move = {"action": "d3xd4", "version": 0, "request_id": "on"}
    assert ask(server, "ada again", f"/api/tables/{table}/actions", move)["outcome"]["winners"] == [0]
    assert command(server, SWISS, "end_round", round=3)["round"]["boards"][2]["result"]["winners"] == [0]
    assert command(server, SWISS, "start_round", round=4)["rounds"] == 5
    assert ask(server, "ben", f"{path_of(SWISS)}/organiser", {"key": SWISS["key"]})["organiser"]


@pytest.mark.parametrize("kind", databases.KINDS)
def test_the_released_gatherings_and_tables_open_whole_and_go_on(kind, engine, tmp_path):
    """One test, because each step changes the database for the next."""
    with databases.serving(SECOND, kind, tmp_path) as server:
        assert databases.table_differences(server, SECOND) == []
        check_gatherings(server)
        check_the_swiss_goes_on(server)
