"""A result is the same at the table, in a player's list, in the standings and in the games file."""

import pytest

from frogpond import bots, game_files
from tests.server.clients import finish
from tests.server.gatherings import Club
from tests.service.helpers import PIGS_WIN


def outcomes(club, board):
    """The first board's, from the table, a player's list, the gathering and the file."""
    player = club.players[board["players"][0]]
    [listed] = [each for each in player.get("/api/tables").ok() if each["id"] == board["table"]]
    found = [player.look(board["table"])["outcome"], listed["outcome"]]
    result = player.get(f"{club.path}/rounds/0").ok()["boards"][0]["result"]
    saved = first_saved(club).state.outcome
    return [*found, {"winners": result["winners"], "reason": result["reason"]}, saved.to_json()]


def first_saved(club):
    return game_files.read_saved(club.organiser.get(f"{club.path}/games").body, 1)


@pytest.mark.parametrize("stage", ["running", "ended", "a round later"])
def test_an_organisers_decision_shows_everywhere_and_so_does_each_later_one(service, stage):
    club = Club(service, 2, options=PIGS_WIN)
    [board] = club.start()
    if stage != "running":
        club.players[board["players"][0]].act(board["table"], "d3xd4").ok()
    if stage == "a round later":
        club.start()
    for command, winners, reason, points in [
        ("set_result", [1], "decided", [0, 1]),
        ("cancel_game", [], "not_played", [0, 0]),
        ("set_result", [], "decided", [0.5, 0.5]),
        ("set_result", [1], "decided", [0, 1]),
    ]:
        club.command(command, round=0, board=0, winners=winners)
        assert outcomes(club, board) == [{"winners": winners, "reason": reason}] * 4
        assert [club.points()[player] for player in board["players"]] == points


@pytest.mark.parametrize("winners", [[0, 2], [0, 1, 2]])
def test_a_corrected_frogiz_result_can_be_a_shared_win(single, winners):
    club = Club(single, 3, "frogiz")
    [board] = club.start()
    finish(board["table"], *club.players)
    assert club.command("set_result", round=0, board=0, winners=winners)["shares_wins"]
    assert outcomes(club, board) == [{"winners": winners, "reason": "decided"}] * 4
    assert [club.points()[player] for player in board["players"]] == [seat in winners for seat in range(3)]


def test_a_bot_earns_points_for_someone_who_is_away_but_none_for_a_leaver_and_has_one_name_everywhere(single):
    club = Club(single, 4, "frogiz")
    [board] = club.start()
    stayer, away, leaver, _ = board["players"]
    club.command("stand_in", player=away, bot="sleepy")
    shown = club.command("withdraw", player=leaver)
    finish(board["table"], *club.players)
    club.command("set_result", round=0, board=0, winners=[1, 2])
    assert (club.points()[away], club.points()[leaver]) == (1, 0)

    name, player = shown["players"][away]["name"], club.players[stayer]
    table = player.look(board["table"])
    places = (
        table["seats"],
        player.get("/api/tables").ok()[0]["seats"],
        club.look()["round"]["boards"][0]["seats"],
    )
    for seats in places:
        assert [(seat["bot"], seat["stands_in_for"]) for seat in seats[1:3]] == [
            ("sleepy", name),
            ("greedy", ""),
        ]
    names = list(first_saved(club).details.players)
    assert names == player.get(f"/api/tables/{board['table']}/record").ok()["players"]
    assert names[1:3] == [f"{bots.titles()['sleepy']} for {name}", bots.titles()["greedy"]]
