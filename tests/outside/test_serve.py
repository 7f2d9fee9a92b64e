"""`frogpond serve --bot`, through real servers."""

import sys
from dataclasses import replace

import pytest

from frogpond import OptionError, pifrog, records
from frogpond.server.runtime.hosted_bots import read_offers
from frogpond.tables.table import Seat
from tests.outside.helpers import BOTS, ENVIRONMENT, assert_all_ended, small_engine
from tests.server.clients import FORWARD, HERE, Service, bot, eventually, plant
from tests.servers import Server
from tests.service.helpers import setup_of

WALKER = f"Walker={BOTS}:Walker"


def serving(folder, *flags, database="pond.db"):
    return Server(database, "--rate-limits", "off", *flags, cwd=folder, env=ENVIRONMENT)


def failed(device, table):
    return device.wait(table, lambda seen: seen["places"][0]["failure"])["places"][0]


def test_a_hosted_bot_plays_and_each_failure_is_told_and_can_be_got_past(tmp_path):
    flags = "--bot", WALKER, "--bot", f"Small one={small_engine()}", "--seconds", "2"
    with serving(tmp_path, *flags) as server:
        assert "Walker is offered for PiFroG.\n  If it should play Frogiz too" in server.output
        assert "Error" not in server.output
        service = Service(server)
        host = service.device()
        assert host.try_create("frogiz", [HERE, bot("Walker")]).problem == (422, "option_choice")
        table = host.create("pifrog", [bot("Walker"), HERE], FORWARD)
        host.wait(table, lambda seen: seen["actions"] == 1)
        assert (tmp_path / "given.txt").read_text() == "View"
        assert host.command(table, "retry_bot", seat=0).problem == (409, "not_available")
        (tmp_path / "mood").write_text("raises")
        host.play(table)
        for cause, problem, next_mood in [
            ("raised", r"raised ValueError: no \x1b", "crashes"),
            ("ended", "exited with status 7", "cheats"),
            ("illegal", "chose 'a1-a7', but", "hangs"),
            ("late", "took longer than its 2 s", ""),
        ]:
            failure = failed(host, table)["failure"]
            assert (failure["cause"], failure["problem"][: len(problem)]) == (cause, problem)
            assert failed(service.stranger(), table)["failure"] == {"cause": cause, "problem": ""}
            assert service.device().command(table, "retry_bot", seat=0).status == 403
            (tmp_path / "mood").write_text(next_mood)
            host.command(table, "retry_bot", seat=0).ok()
        assert host.wait(table, lambda seen: seen["actions"] == 3)["places"][0]["failure"] is None
        assert "The bot Walker exited with status 7" in server.output

        (tmp_path / "mood").write_text("shrugs")
        host.play(table)
        failed(host, table)
        host.command(table, "give_to_bot", seat=0, bot="Small one").ok()
        assert host.wait(table, lambda seen: seen["actions"] == 5)["seats"][0]["bot"] == "Small one"
    assert "leaked" not in server.output
    assert_all_ended(tmp_path)


def test_a_table_outlives_its_bots_offer_and_plays_on_when_it_returns(tmp_path):
    with serving(tmp_path, "--bot", WALKER) as server:
        host = Service(server).device()
        table = host.create("pifrog", [bot("Walker"), HERE], FORWARD)
        host.wait(table, lambda seen: seen["actions"] == 1)
    with serving(tmp_path) as server:
        host = host.on(server)
        place = host.look(table)["places"][0]
        assert (place["failure"]["cause"], place["commands"][0]) == ("not_offered", "give_to_bot")
        assert host.get(f"/t/{table}").status == 200
        version = host.play(table)["version"]
        assert host.wait(table, lambda seen: seen["version"] > version)["actions"] == 2
    with serving(tmp_path, "--bot", WALKER, "--seconds", "600") as server:
        host = host.on(server)
        assert host.wait(table, lambda seen: seen["actions"] == 3)["places"][0]["failure"] is None
        (tmp_path / "mood").write_text("hangs")
        host.play(table)
        eventually((tmp_path / "thinking").exists)
        other = host.create("frogiz", [bot("greedy"), HERE])
        host.wait(other, lambda seen: seen["legal_actions"])
    assert_all_ended(tmp_path)


@pytest.mark.long
def test_several_workers_and_gatherings_seat_a_hosted_bot(tmp_path, empty_postgresql):
    with serving(tmp_path, "--bot", WALKER, "--workers", "2", database=empty_postgresql) as server:
        host = Service(server).device()
        table = host.create("pifrog", [bot("Walker"), HERE], FORWARD)
        for _ in range(6):
            host.play(table)
        host.wait(table, lambda seen: seen["legal_actions"])
        (tmp_path / "mood").write_text("raises")
        host.play(table)
        version = host.wait(table, lambda seen: seen["places"][0]["failure"])["version"]
        assert {host.look(table)["version"] for _ in range(10)} == {version}
        gathering = host.post("/api/gatherings", {"game": "pifrog"}).ok(201)["id"]
        added = host.post(f"/api/gatherings/{gathering}/commands", {"command": "add_bot", "bot": "Walker"})
        assert added.ok()["players"][0]["bot"] == "Walker"
    assert_all_ended(tmp_path)


def test_no_request_makes_the_server_import_or_run_what_the_flag_did_not_name(tmp_path):
    (tmp_path / "trap.py").write_text("open('sprung', 'w')\nclass Bot:\n    def choose(self, view): ...\n")
    names = ["trap:Bot", "trap.py:Bot", f"ugi:{sys.executable} trap.py", "x=trap:Bot", f"{BOTS}:Walker"]
    with serving(tmp_path, "--bot", WALKER) as server:
        host = Service(server).device()
        table = host.create("pifrog", [HERE, HERE], FORWARD)
        gathering = host.post("/api/gatherings", {"game": "pifrog"}).ok(201)["id"]
        for name in names:
            for answer in (
                host.try_create("pifrog", [bot(name), HERE]),
                host.command(table, "give_to_bot", seat=0, bot=name),
                host.command(table, "leave_to_bot", seat=0, bot=name),
                host.post(f"/api/gatherings/{gathering}/commands", {"command": "add_bot", "bot": name}),
            ):
                assert answer.problem == (422, "option_choice")
            for state in pifrog.new_game(), pifrog.new_game().resign(0):
                record = records.dumps_with(state, {"players": [name, name], "seats": [name, name]})
                opened = host.post("/api/records", record, {"Content-Type": "text/plain"}).ok(201)["id"]
                assert [seat["kind"] for seat in host.look(opened)["seats"]] == ["person", "person"]
        # Even a database that names code only makes the table say that there is no such bot.
        seats = Seat("bot", bot=names[0]), Seat("person", device="host")
        planted = plant(str(tmp_path / "pond.db"), replace(setup_of(), seats=seats), updated=1)
        assert (
            host.wait(planted, lambda seen: seen["version"])["places"][0]["failure"]["cause"] == "not_offered"
        )
    assert not (tmp_path / "sprung").exists()


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["mybot:Raider"], "write --bot as NAME=BOT"),
        (["<b>=mybot:Raider"], "a bot's name is 1 to 24"),
        (["Level3=mybot:Raider"], "there is already a bot called 'Level3'"),
        (["Mine=nowhere:Bot"], "importing it raised ModuleNotFoundError"),
        (["Mine=level9"], "there is no bot 'level9'"),
    ],
)
def test_a_bot_that_cannot_be_offered_is_refused_at_the_start(flags, reason):
    with pytest.raises(OptionError, match=reason):
        read_offers(flags, None, print)
