"""A game that exists only in these tests is played in every way, with its options."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from frogpond import games, records
from tests.server.clients import HERE, Service, bot
from tests.servers import Server
from tests.service import helpers
from tests.third_game.pebbles import Pebbles

COMMAND = (sys.executable, "-m", "tests.third_game")
ROOT = Path(__file__).parents[2]


def run(arguments, *more, typed=""):
    done = subprocess.run(
        [*COMMAND, *arguments.split(), *map(str, more)], input=typed, capture_output=True, text=True, cwd=ROOT
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pebbles") / "pond.db", command=COMMAND, cwd=ROOT) as server:
        yield Service(server).device()


@pytest.mark.anyio
async def test_it_is_played_through_the_service_with_a_hint_an_undo_and_a_record(monkeypatch):
    monkeypatch.setitem(games.GAMES, "pebbles", Pebbles())
    service = helpers.service_on()
    tables = service.tables
    table = await tables.start("host", "pebbles", [helpers.PERSON, helpers.bot("perfect")], {"most": 3})
    assert (await tables.hint(table, "host"))["action"] == "2"
    await tables.act(table, "host", "3", 0)
    assert (await tables.command(table, "host", "undo"))["view"] == {"left": 10}
    assert (await helpers.play_out(service, table))["outcome"] == {"winners": [1], "reason": "last_pebble"}
    assert records.loads((await service.replays.record(table))[1]).actions == ("1", "1", "1", "3", "1", "3")


def test_it_is_played_over_http(host):
    assert host.try_create("pebbles", options={"most": 10}).problem == (422, "option_range")
    table = host.create("pebbles", [HERE, bot("perfect")], {"heap": 7, "most": 3})
    assert host.act(table, "4").problem == (422, "too_many")
    host.play(table, lambda actions: actions[-1])
    assert host.play(table, lambda actions: actions[-1])["outcome"] == {
        "winners": [0],
        "reason": "last_pebble",
    }


def test_its_option_reaches_the_schema_and_the_set_up_form(host):
    schema = host.get("/openapi.json").json["components"]["schemas"]["NewTable"]["properties"]["options"]
    most = next(game for game in schema["anyOf"] if game["title"] == "Pebbles")["properties"]["most"]
    assert (most["minimum"], most["maximum"], most["default"]) == (1, 9, 2)
    page = host.get("/new/pebbles/setup").body.decode()
    described = json.loads(re.search(r'id="data">(.*?)</script>', page)[1])["options"]
    assert [(each["name"], each["label"], each["schema"]) for each in described if each["label"]] == [
        ("most", "Most in a turn", most)
    ]


def test_it_is_played_in_the_terminal_with_its_options_as_flags(tmp_path):
    said = run("play pebbles --heap 7 --most 3 --save", tmp_path / "game.json", typed="4\n3\n3\n")
    assert "Take one pebble, or a few." in said
    assert "You won by taking the last pebble." in said
    assert json.loads(run("replay --json", tmp_path / "game.json"))["actions"] == 3
    assert "The most pebbles taken in a turn." in run("play --help")


@pytest.mark.parametrize(("most", "jobs", "winner"), [(2, 1, 1), (3, 2, 0)])
@pytest.mark.long("2-1-1")
def test_it_is_simulated_under_its_options(tmp_path, most, jobs, winner):
    flags = f"--games 20 --heap 9 --most {most} --jobs {jobs} --json --html"
    result = json.loads(run(f"simulate pebbles {flags}", tmp_path / "report.html"))
    assert result["sole_wins_by_seat"][winner] == 1
    assert "Pebbles" in (tmp_path / "report.html").read_text("utf-8")
