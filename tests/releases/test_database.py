"""The first release's database, in SQLite and PostgreSQL, opens whole and plays on."""

import time

import pytest

from tests.releases.databases import KINDS, ask, serving, table_differences
from tests.releases.release import ANSWERS, FIRST, differences, request
from tests.servers import PATIENCE

TABLES = ANSWERS["tables"]


def path_of(name):
    return f"/api/tables/{TABLES[name]['id']}"


def check_lists_and_tables(server):
    found = []
    for device, summaries in ANSWERS["lists"].items():
        found += differences(summaries, ask(server, device, "/api/tables"), f"list of {device}")
    assert found + table_differences(server, FIRST) == []
    deleted = request(server, "ada", "GET", f"/api/tables/{ANSWERS['deleted']}")
    assert (deleted.status_code, deleted.json()["code"]) == (404, "no_such_table")


def check_retries(server):
    """A caller with no token is known only by its request, and so only until the server is upgraded."""
    for retry in filter(lambda each: each["device"], ANSWERS["retries"]):
        answer = ask(server, retry["device"], retry["path"], retry["body"])
        assert differences(retry["answer"], answer, retry["path"]) == []


def check_the_waiting_bot_moves(server):
    before = ANSWERS["bot_to_move"]
    path = f"/api/tables/{before['id']}"
    deadline = time.monotonic() + PATIENCE
    while (after := ask(server, "cy", path))["to_move"] == 1:
        assert time.monotonic() < deadline, "the bot never moved"
        time.sleep(0.05)
    assert (after["actions"], after["version"]) == (2, before["version"] + 1)
    assert differences(before["seats"], after["seats"]) == []
    assert ask(server, "cy", f"{path}/record")["actions"][0] == "d1-d2"


def check_commands(server):
    def command(device, name, word):
        return ask(server, device, f"{path_of(name)}/commands", {"command": word})

    assert command("ben", "offer", "draw")["outcome"] == {"winners": [], "reason": "agreement"}
    assert command("ada", "undo", "undo")["actions"] == 1
    # Ada won the first game, and now Pigs resigns to her frogs.
    resignation = {"command": "resign", "seat": 0}
    score = ask(server, "ada", f"{path_of('second game')}/commands", resignation)["score"]
    assert (score["finished"], score["points"]) == (True, [0, 2])
    for name in ("open seat", "seats changed"):
        assert ask(server, "ben", f"{path_of(name)}/join", {"name": "Ben"})["seat"] == 1


def check_every_game_goes_on(server):
    played = 0
    for name in TABLES:
        before = ask(server, "ada", path_of(name))
        if before["outcome"] is None:
            body = {"action": before["legal_actions"][0], "version": before["version"], "request_id": "on"}
            assert ask(server, "ada", f"{path_of(name)}/actions", body)["actions"] > before["actions"]
            played += 1
    assert played == 10


@pytest.mark.parametrize("kind", KINDS)
def test_the_released_database_opens_whole_knows_its_retries_and_plays_on(kind, engine, tmp_path):
    """One test, because each step changes the database for the next."""
    with serving(FIRST, kind, tmp_path) as server:
        check_lists_and_tables(server)
        check_retries(server)
        check_lists_and_tables(server)  # No retry has changed anything.
        check_the_waiting_bot_moves(server)
        check_commands(server)
        check_every_game_goes_on(server)
