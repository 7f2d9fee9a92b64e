"""Gatherings, through a real server."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from frogpond.gatherings import commands
from frogpond.server.storage import schema
from tests.server.clients import Service, back_door, eventually, finish
from tests.server.gatherings import Club
from tests.servers import Server
from tests.service.helpers import DAY, PIGS_WIN


def test_a_game_that_ends_gives_its_result_and_the_next_round_waits_for_it(service):
    club = Club(service, 3, options=PIGS_WIN, name="Tuesday")
    [board] = club.start()
    pigs, frogs = (club.players[number] for number in board["players"])
    [resting] = club.look()["round"]["byes"]
    assert [club.look(each)["table"] for each in (pigs, frogs, club.players[resting])] == [
        *[board["table"]] * 2,
        None,
    ]
    assert club.try_command("start_round", round=1).problem == (409, "round_not_over")
    assert club.try_command("finish").problem == (409, "round_not_over")
    assert pigs.act(board["table"], "d3xd4").ok()["gathering"] == club.id
    assert club.points() == {board["players"][0]: 1, board["players"][1]: 0, resting: 1}
    assert club.look(pigs)["table"] is None
    assert club.start()[0]["table"] != board["table"]
    text = frogs.get(f"{club.path}/games").body.decode()
    assert all(part in text for part in ('[Event "Tuesday"]', '[Round "1"]', "d3xd4"))
    assert text.count("[Event") == 1
    assert frogs.post("/api/records", text).ok(201)["finished"]
    assert [each["id"] for each in frogs.get("/api/gatherings").ok()] == [club.id]


def test_in_a_round_of_two_games_the_second_begins_when_the_first_ends_with_the_sides_swapped(service):
    club = Club(service, 2, options=PIGS_WIN, games_per_round=2)
    first, second = club.start()
    one, other = (club.players[number] for number in first["players"])
    assert (second["players"], first["waits"], second["waits"]) == (first["players"][::-1], False, True)
    assert (club.look(other)["table"], other.tables()) == (first["table"], [first["table"]])
    one.act(first["table"], "d3xd4").ok()
    assert club.try_command("start_round", round=1).problem == (409, "round_not_over")
    assert [club.look(each)["table"] for each in (one, other)] == [second["table"]] * 2
    other.act(second["table"], "d3xd4").ok()
    assert club.points() == {0: 1, 1: 1}
    club.start()
    club.command("withdraw", player=0)
    assert club.points() == {0: 1, 1: 3}
    text = other.get(f"{club.path}/games").body.decode()
    assert re.findall(r'Round "(.*)"', text) == ["1.1", "1.2", "2.1", "2.2"]
    assert re.findall(r'Board "(.*)"', text) == ["1"] * 4


def test_two_starts_at_once_make_one_round_and_a_retried_command_counts_once(service):
    club = Club(service, 6)
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda _: club.command("start_round", round=0), range(6)))
    assert all(answer["round"] == answers[0]["round"] and answer["rounds"] == 1 for answer in answers)
    assert all(len(player.tables()) == 1 for player in club.players)
    for _ in range(2):
        club.command("add_bot", bot="level1", request_id="bot")
        club.command("set_result", round=0, board=0, winners=[0], request_id="first")
        club.command("set_result", round=0, board=0, winners=[1], request_id="corrected")
    shown = club.command("set_result", round=0, board=0, winners=[0], request_id="first")
    assert (len(shown["players"]), shown["round"]["boards"][0]["result"]["winners"]) == (7, [1])


def test_only_the_organiser_can_do_the_organisers_things(single):
    club = Club(single, 3, hide_standings=True)
    club.start()
    club.join()
    before = club.look()
    details = {"player": 1, "newcomer": 3, "round": 0, "board": 0, "winners": [0], "bot": "level1"}
    others = [club.players[0], club.players[3], single.device(), single.stranger(), Club(single).organiser]
    for other in others:
        for name in commands.NAMES:
            assert club.try_command(name, other, **details).problem == (403, "not_organiser"), name
        assert other.request("DELETE", club.path).problem == (403, "not_organiser")
        for private in ("organiser/invite", "organiser/qr.svg"):
            assert other.get(f"{club.path}/{private}").problem == (403, "not_organiser")
        for hidden in ("standings.csv", "games", "rounds/0"):
            assert other.get(f"{club.path}/{hidden}").problem == (403, "standings_hidden")
        assert other.post(f"{club.path}/organiser", {"key": club.id}).status == 403
        assert club.look(other)["standings"] == []
        assert b'"rank"' not in other.get(f"/g/{club.id}").body
    assert b'"rank"' not in club.organiser.get(f"/g/{club.id}/projector").body
    assert club.look() == before and before["standings"]


def test_the_private_link_makes_another_device_an_organiser(single):
    club, tablet = Club(single, 2), single.device()
    key = club.organiser.get(f"{club.path}/organiser/invite").ok()["url"].split("#organiser=")[1]
    assert tablet.post(f"{Club(single).path}/organiser", {"key": key}).problem == (403, "wrong_key")
    assert tablet.post(f"{club.path}/organiser", {"key": key}).ok()["organiser"]
    assert club.command("start_round", tablet, round=0)["rounds"] == 1
    assert club.look()["organiser"]


def test_no_player_can_change_who_plays_and_no_spectator_learns_of_the_gathering(single):
    club = Club(single, 2)
    table, player, stranger = club.start()[0]["table"], club.players[0], single.device()
    for name in ("give_to_bot", "free_seat", "leave_to_bot"):
        assert player.command(table, name, seat=0, bot="level8").status in (403, 409)
    assert player.leave(table).problem == (409, "in_gathering")
    assert stranger.post(f"/api/tables/{table}/claim", {"seat": 0}).status == 409
    assert player.get(f"/api/tables/{table}/hint").status == 403
    assert (
        club.id.encode() not in stranger.get(f"/api/tables/{table}").body + stranger.get(f"/t/{table}").body
    )
    assert stranger.get("/api/gatherings").ok() == []
    assert player.command(table, "resign").ok()["commands"] == []
    for each in club.players:
        assert each.leave(table).status == 204
    assert sorted(club.points().values()) == [0, 1]
    assert club.organiser.get(f"{club.path}/games").status == 200


def test_a_result_that_the_organiser_sets_stops_the_game_and_can_be_corrected_later(service):
    club = Club(service, 4)
    first, second = club.start()
    club.command("set_result", round=0, board=0, winners=[1])
    assert club.players[0].look(first["table"])["outcome"] == {"winners": [1], "reason": "decided"}
    club.command("end_round", round=0)
    assert [club.points()[each] for each in first["players"] + second["players"]] == [0, 1, 0.5, 0.5]
    club.start()
    assert club.command("end_round", round=0)["round"]["boards"][0]["result"] is None
    club.command("set_result", round=0, board=0, winners=[0])
    club.command("cancel_game", round=0, board=1)
    assert [club.points()[each] for each in first["players"] + second["players"]] == [1, 0, 0, 0]
    assert '[Decision "1-0"]' in club.organiser.get(f"{club.path}/games").body.decode()


def test_a_latecomer_waits_to_be_let_in_and_a_leaver_loses_the_game_but_can_come_back(service):
    club = Club(service, 2)
    [board] = club.start()
    club.join(name="duck")
    assert [(each["name"], each["status"]) for each in club.look()["players"]] == [
        ("Duck", "in"),
        ("Duck 2", "in"),
        ("duck 3", "waiting"),
    ]
    leaver, stayer = board["players"]
    club.command("withdraw", club.players[leaver], player=leaver)
    assert club.players[stayer].look(board["table"])["outcome"] == {"winners": [1], "reason": "withdrawal"}
    assert club.try_command("start_round", round=1).problem == (409, "too_few_players")
    club.command("admit", player=2)
    assert sorted(club.start()[0]["players"]) == [stayer, 2]
    assert club.players[leaver].post(f"{club.path}/join", {}).ok()["player"] == leaver
    assert club.look()["players"][leaver]["status"] == "waiting"
    assert club.command("admit", player=leaver)["players"][leaver]["status"] == "in"


def test_someone_on_a_new_device_gets_their_seat_back_from_the_bot_that_stood_in(service):
    club = Club(service, 2)
    [board] = club.start()
    table, (lost, other) = board["table"], board["players"]
    club.command("stand_in", player=lost, bot="random")
    assert club.look(club.players[lost])["table"] is None
    assert "undo" not in club.players[other].play(table)["commands"]
    again = club.join(name="Me again")
    assert club.try_command("give_back", player=2, newcomer=2).problem == (409, "not_newcomer")
    club.command("give_back", player=lost, newcomer=2)
    assert (club.look(again)["you"], club.look(again)["table"]) == (lost, table)
    assert club.look(club.players[lost])["you"] is None
    assert again.look(table)["seats"][0]["yours"]
    assert set(club.points()) == {0, 1}


def test_frogiz_is_played_at_mixed_tables_where_a_bot_plays_on_for_a_leaver(service):
    club = Club(service, 7, "frogiz")
    boards = club.start()
    assert [len(board["players"]) for board in boards] == [4, 3]
    leaver = boards[0]["players"][0]
    assert "resign" not in club.players[leaver].look(boards[0]["table"])["commands"]
    club.command("withdraw", player=leaver)
    assert b"seed" not in club.organiser.get(f"{club.path}/boards").body
    ends = [finish(board["table"], *(club.players[each] for each in board["players"])) for board in boards]
    winners = {
        b["players"][seat] for b, end in zip(boards, ends, strict=True) for seat in end["outcome"]["winners"]
    }
    assert {player for player, points in club.points().items() if points == 1} == winners - {leaver}
    games = [json.loads(line) for line in club.organiser.get(f"{club.path}/games").body.splitlines()]
    assert len({game["options"]["seed"] for game in games}) == 2
    assert [len(board["players"]) for board in club.start()] == [3, 3]


def test_a_game_between_two_bots_goes_on_while_anyone_looks_at_the_gathering(single):
    club = Club(single, 0, options={"position": "d3n/d4w,a7s,g7s/pigs/0", "quiet_limit": 2})
    for _ in range(2):
        club.command("add_bot", bot="random")
    club.start()
    assert eventually(lambda: club.look()["round"]["boards"][0]["result"])["reason"] != "decided"


def test_a_gatherings_tables_have_its_clock(single):
    club = Club(single, 2, clock={"seconds": 300, "increment": 3})
    assert club.players[0].look(club.start()[0]["table"])["clock"]["remaining"] == [300, 300]


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"game": "frogiz", "options": {"seed": 1}}, "gathering_option"),
        ({"game": "frogiz", "options": {"row": [3, 4]}}, "option_per_seat"),
        ({"game": "frogiz", "format": "swiss"}, "option_choice"),
        ({"game": "frogiz", "clock": {"seconds": 60}}, "no_clock"),
        ({"game": "frogiz", "games_per_round": 2}, "option_range"),
        ({"game": "pifrog", "games_per_round": 3}, "option_range"),
        ({"game": "pifrog", "table_size": 3}, "option_range"),
        ({"game": "pifrog", "name": "a\nb"}, "invalid_request"),
    ],
)
def test_a_plan_that_some_round_could_not_follow_is_refused_at_once(single, plan, code):
    assert single.device().post("/api/gatherings", plan).problem == (422, code)


def test_a_gathering_holds_sixty_four_and_nobody_is_nameless(single):
    club = Club(single, 63)
    assert single.device().post(f"{club.path}/join", {}).problem == (422, "nameless")
    club.join(name="Last")
    assert single.device().post(f"{club.path}/join", {"name": "Late"}).problem == (409, "gathering_full")
    assert len(club.start()) == 32
    club.join(name="Last")  # A full gathering still has room for a player on a new device.
    assert club.try_command("admit", player=64).problem == (409, "gathering_full")
    assert club.command("give_back", player=63, newcomer=64)["players"][63]["status"] == "in"
    assert club.organiser.get(f"{club.path}/standings.csv").body.startswith(b'\xef\xbb\xbf"name"')


def test_deleting_a_gathering_ends_its_games_and_leaves_them_to_their_players(service):
    club = Club(service, 2)
    table = club.start()[0]["table"]
    assert club.organiser.request("DELETE", club.path).status == 204
    for player in club.players:
        assert player.get(club.path).problem == (404, "no_such_gathering")
        assert player.look(table)["outcome"]
        assert player.leave(table).status == 204
    assert club.organiser.get(f"/api/tables/{table}").status == 404


@pytest.mark.long("sqlite")
def test_a_gathering_expires_with_its_tables_once_nothing_in_it_has_changed(database):
    with Server(database, "--keep-days", "5") as server:
        old, resting, playing = clubs = [Club(Service(server), 2) for _ in range(3)]
        tables = [club.start()[0]["table"] for club in clubs]
        server.stop()
        with back_door(database) as connection:
            for table, ids in (schema.gatherings, [old.id, playing.id]), (schema.tables, tables[:2]):
                connection.execute(
                    sa.update(table).where(table.c.id.in_(ids)).values(updated=time.time() - 6 * DAY)
                )
        server.start()
        eventually(lambda: old.organiser.get(old.path).status == 404)
        server.restart()  # Its tables go in the sweep that follows.
        eventually(lambda: old.organiser.get(f"/api/tables/{tables[0]}").status == 404)
        for club, table in zip((resting, playing), tables[1:], strict=True):
            assert club.look(club.players[0])["table"] == club.organiser.look(table)["id"]


def test_a_damaged_table_holds_up_neither_the_round_nor_the_deletion(tmp_path):
    with Server(tmp_path / "pond.db") as server:
        club = Club(Service(server), 2)
        club.start()
        server.stop()
        with back_door(server.database) as connection:
            connection.execute(sa.update(schema.tables).values(setup="{}"))
        server.start()
        club.command("set_result", round=0, board=0, winners=[0])
        assert club.command("start_round", round=1)["rounds"] == 2
        assert club.organiser.request("DELETE", club.path).status == 204
