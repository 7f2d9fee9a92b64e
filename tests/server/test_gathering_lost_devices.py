"""Each way of losing a device at a gathering has a way on, and none of them is open to a spectator.

A browser that has lost only its cookie is the same device: see tests/browser/test_gatherings.py.
"""

import pytest

from frogpond.gatherings import commands
from tests.server.gatherings import Club

PLANS = {
    "pifrog": (4, {"game": "pifrog"}),
    "two games": (4, {"game": "pifrog", "games_per_round": 2}),
    "frogiz for three": (6, {"game": "frogiz", "table_size": 3, "options": {}}),
    "frogiz for four": (8, {"game": "frogiz", "options": {}}),
}
MOMENTS = ["before play", "in a game", "replaced by a bot", "taken out", "between rounds", "paired twice"]


def check_a_spectator_gets_no_seat(club):
    spectator = club.service.device()
    number = spectator.post(f"{club.path}/join", {"name": "Duck"}).ok()["player"]
    for name in set(commands.NAMES) - {"withdraw"}:
        assert club.try_command(name, spectator, player=0, newcomer=number).status == 403
    assert spectator.post(f"{club.path}/organiser", {"key": club.id}).status == 403
    seen = spectator.get(club.path).body + spectator.get(f"{club.path}/boards").body
    assert not any(each.hash.encode() in seen for each in (club.organiser, *club.players))
    shown = club.look(spectator)
    assert (shown["table"], shown["away"], shown["likely_returns"]) == (None, [], [])
    for board in [each for each in shown["round"]["boards"] if not each["waits"]]:
        path = f"/api/tables/{board['table']}"
        for way, body in ("join", {}), ("claim", {"seat": 0}), ("restart", {"seat": 0}):
            assert spectator.post(f"{path}/{way}", body).status == 409, way
        assert spectator.post(f"{path}/return", {"key": board["table"]}).status == 403
        for asker in (spectator, club.organiser, club.players[0]):
            assert asker.get(f"{path}/seats/0/link").status == 403
        assert not any(seat["yours"] for seat in spectator.look(board["table"])["seats"])
    club.command("withdraw", player=number)


def check_every_game_can_go_on(club):
    """Whoever is to move is a device that is still in use, or a bot."""
    for board in club.look()["round"]["boards"]:
        if not (board["result"] or board["waits"]):
            views = [each.look(board["table"])["seats"] for each in club.players]
            for seat, place in enumerate(views[0]):
                assert place["bot"] or sum(seats[seat]["yours"] for seats in views) == 1


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("moment", MOMENTS)
def test_a_player_on_a_new_device_is_the_same_player_again(single, plan, moment):
    count, details = PLANS[plan]
    club = Club(single, count, **details)
    if moment != "before play":
        club.start()
    if moment == "replaced by a bot":
        club.command("stand_in", player=0, bot="random")
    if moment == "taken out":
        club.command("withdraw", player=0)
    if moment in ("between rounds", "paired twice"):
        club.command("end_round", round=0)
    again, points = club.join(name="Duck"), club.points()[0]
    if moment == "paired twice":
        club.command("admit", player=count)
        club.start()
    lost = club.players[0]
    club.players[0] = club.players.pop()

    club.command("give_back", player=0, newcomer=count)
    assert (club.look(again)["you"], club.look(lost)["you"], club.look(lost)["table"]) == (0, None, None)
    assert club.points().keys() == set(range(count)) and club.points()[0] >= points
    if not club.look(again)["table"]:
        assert moment != "in a game"
        if rounds := club.look()["rounds"]:
            check_every_game_can_go_on(club)
            club.command("end_round", round=rounds - 1)
        club.start()
    table = club.look(again)["table"]
    assert [seat["name"] for seat in again.look(table)["seats"] if seat["yours"]] == ["Duck"]
    assert not any(seat["yours"] for seat in lost.look(table)["seats"])
    check_every_game_can_go_on(club)
    check_a_spectator_gets_no_seat(club)


@pytest.mark.parametrize("plan", PLANS)
def test_when_every_device_is_lost_the_private_link_brings_them_all_back(single, plan):
    count, details = PLANS[plan]
    club = Club(single, count, **details)
    key = club.organiser.get(f"{club.path}/organiser/invite").ok()["url"].split("#organiser=")[1]
    assert not club.look()["link_kept"] and club.command("keep_link")["link_kept"]
    club.start()
    tables = [club.look(each)["table"] for each in club.players]
    club.organiser = single.device()
    club.organiser.post(f"{club.path}/organiser", {"key": key}).ok()
    for player in range(count):
        club.join()
        club.command("give_back", player=player, newcomer=count + player)
    del club.players[:count]
    assert [club.look(each)["table"] for each in club.players] == tables
    check_every_game_can_go_on(club)
    check_a_spectator_gets_no_seat(club)
