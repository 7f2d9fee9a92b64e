"""The second release's database, in SQLite and PostgreSQL: its gatherings open whole and go on."""

from functools import partial

import pytest

from tests.releases import databases
from tests.releases.release import SECOND, differences, load, request
from tests.server.clients import eventually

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


def check_old_decisions_reach_their_tables(server):
    """With nobody opening the gatherings."""
    for gathering in GATHERINGS.values():
        for board in (board for each in gathering["rounds"] for board in each["boards"] if board["result"]):
            result = {part: board["result"][part] for part in ("winners", "reason")}
            look = partial(ask, server, "olga", f"/api/tables/{board['table']}")
            eventually(lambda look=look, result=result: look()["outcome"] == result)


def check_who_is_away(server):
    """Nobody has been seen since the upgrade. Whoever asks is there from then on."""
    shown = ask(server, "olga", path_of(SWISS))
    assert (shown["away"], shown["likely_returns"]) == ([*range(6)], [{"newcomer": 5, "players": [0]}])
    ask(server, "ben", path_of(SWISS))
    assert ask(server, "olga", path_of(SWISS))["away"] == [0, 2, 3, 4, 5]


def check_the_leaver_gets_nothing(server):
    result = command(server, MIXED, "set_result", round=1, board=0, winners=[3])["round"]["boards"][0][
        "result"
    ]
    assert (result["winners"], result["points"]) == ([3], [0, 0, 0, 0])


def check_the_swiss_goes_on(server):
    table = SWISS["shown"]["round"]["boards"][2]["table"]
    move = {"action": "d3xd4", "version": 0, "request_id": "on"}
    assert ask(server, "ada again", f"/api/tables/{table}/actions", move)["outcome"]["winners"] == [0]
    ghosts_game = command(server, SWISS, "give_back", player=0, newcomer=5)["round"]["boards"][0]
    assert ghosts_game["result"] == {"winners": [0], "reason": "withdrawal", "points": [1, 0]}
    assert [
        each["points"] for each in ask(server, "olga", path_of(SWISS))["standings"] if each["player"] == 0
    ] == [3]
    assert command(server, SWISS, "end_round", round=3)["round"]["boards"][2]["result"]["winners"] == [0]
    assert command(server, SWISS, "start_round", round=4)["rounds"] == 5
    assert ask(server, "ben", f"{path_of(SWISS)}/organiser", {"key": SWISS["key"]})["organiser"]


@pytest.mark.parametrize("kind", databases.KINDS)
def test_the_released_gatherings_and_tables_open_whole_and_go_on(kind, engine, tmp_path):
    """One test, because each step changes the database for the next."""
    with databases.serving(SECOND, kind, tmp_path) as server:
        assert databases.table_differences(server, SECOND) == []
        check_old_decisions_reach_their_tables(server)
        check_who_is_away(server)
        check_gatherings(server)
        check_the_leaver_gets_nothing(server)
        check_the_swiss_goes_on(server)
