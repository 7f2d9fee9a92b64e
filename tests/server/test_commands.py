"""Resigning, offers, undo, the games that follow, and changes of seat."""

import json

import pytest

from frogpond import records
from tests.server.clients import FORWARD, HERE, OPEN, bot, finish
from tests.service.helpers import PIGS_WIN


def own_seats(device, table):
    return [number for number, seat in enumerate(device.look(table)["seats"]) if seat["yours"]]


def agree(table, name, one, other):
    assert one.command(table, name).ok()["offer"]["command"] == name
    return other.command(table, name).ok()


def test_a_player_may_resign_off_turn_and_the_record_says_so(service):
    table, host, guest = service.duel()
    seen = guest.command(table, "resign").ok()
    assert (seen["version"], seen["outcome"]) == (2, {"winners": [0], "reason": "resignation"})
    assert records.loads(host.get(f"/api/tables/{table}/record").body).outcome.to_json() == seen["outcome"]
    assert host.command(table, "resign").problem == (409, "not_available")


def test_a_device_resigns_the_seat_to_move_unless_it_names_another_of_its_own(service):
    host = service.device()
    first, second = (host.create("frogiz", [HERE, HERE, OPEN]) for _ in "12")
    assert host.command(first, "resign").ok()["outcome"]["winners"] == [1, 2]
    assert host.command(second, "resign", seat=2).problem == (403, "not_your_seat")
    assert host.command(second, "resign", seat=1).ok()["outcome"]["winners"] == [0, 2]


@pytest.mark.parametrize("name", ["resign", "draw", "undo", "rematch", "decline", "free_seat"])
def test_a_spectator_can_give_no_command(single, name):
    table, _, _ = single.duel()
    for spectator in (single.device(), single.stranger()):
        assert spectator.look(table)["commands"] == []
        assert spectator.command(table, name, seat=1).problem == (403, "not_seated")


def test_a_command_that_names_an_old_version_is_refused(service):
    table, host, _ = service.duel()
    assert host.command(table, "resign", version=0).problem == (409, "stale_version")
    assert host.command(table, "resign", version=1).ok()["outcome"]


def test_a_draw_needs_every_device_to_agree(service):
    host, second, third = (service.device() for _ in range(3))
    table = host.create("frogiz", [HERE, OPEN, OPEN])
    second.join(table).ok()
    assert host.command(table, "draw").problem == (409, "not_available")
    third.join(table).ok()
    offered = second.command(table, "draw").ok()
    assert second.command(table, "draw").ok() == offered
    assert host.command(table, "draw").ok()["offer"] == {"command": "draw", "seat": 1, "accepted": [0, 1]}
    assert third.command(table, "draw").ok()["outcome"] == {"winners": [], "reason": "agreement"}


def test_a_bot_is_offered_no_draw(single):
    host = single.device()
    assert host.command(host.create("pifrog", [HERE, bot("random")]), "draw").problem == (
        409,
        "not_available",
    )


def test_declining_ends_an_offer(service):
    table, host, guest = service.duel()
    assert guest.command(table, "decline").problem == (409, "not_available")
    host.command(table, "draw").ok()
    assert guest.command(table, "decline").ok()["offer"] is None
    assert guest.command(table, "draw").ok()["outcome"] is None


def test_an_offer_of_a_draw_outlasts_ones_own_action_but_not_the_opponents(service):
    table, host, guest = service.duel()
    host.command(table, "draw").ok()
    assert host.play(table)["offer"]
    assert guest.play(table)["offer"] is None


def test_undo_takes_back_the_askers_last_action_and_the_reply_and_raises_the_version(service):
    table, host, guest = service.duel()
    start = host.look(table)
    assert host.command(table, "undo").problem == (409, "not_available")
    host.play(table)
    guest.play(table)
    agree(table, "undo", host, guest)
    seen = host.look(table)
    assert (seen["view"], seen["actions"], seen["version"]) == (start["view"], 0, start["version"] + 4)
    host.act(table, "a1-a2").ok()
    assert json.loads(host.get(f"/api/tables/{table}/record").body)["actions"] == ["a1-a2"]


def test_a_request_to_undo_lapses_with_the_next_action(service):
    table, host, guest = service.duel()
    host.play(table)
    host.command(table, "undo").ok()
    assert guest.play(table)["offer"] is None


def test_undo_against_a_bot_needs_no_consent(service):
    host = service.device()
    table = host.create("pifrog", [HERE, bot("random")], FORWARD)
    host.play(table)
    host.wait(table, lambda seen: seen["actions"] == 2)
    seen = host.command(table, "undo").ok()
    assert (seen["actions"], seen["to_move"]) == (0, 0)


@pytest.mark.parametrize("game", ["frogiz", "pifrog"])
def test_no_undo_crosses_a_reveal_or_a_set_up(single, game):
    host = single.device()
    table = host.create(game)
    assert "undo" not in host.play(table)["commands"]
    assert host.command(table, "undo").problem == (409, "not_available")


def test_a_rematch_keeps_the_players_and_options_and_in_pifrog_swaps_sides(service):
    table, host, guest = service.duel(options=FORWARD | {"max_jumps": 3}, match=False)
    assert host.command(table, "rematch").problem == (409, "not_available")
    assert host.command(table, "resign").ok()["commands"] == ["rematch"]
    again = agree(table, "rematch", guest, host)["next"]
    assert (own_seats(host, again), own_seats(guest, again)) == ([1], [0])
    seen = guest.look(again)
    assert (seen["version"], seen["view"]["options"]["max_jumps"], seen["score"]) == (0, 3, None)
    assert guest.command(table, "rematch").ok()["next"] == again
    assert guest.tables() == [again, table]


def test_a_match_is_scored_over_two_games_and_crowns_whoever_wins_with_both_teams(service):
    table, host, guest = service.duel(options=PIGS_WIN)
    assert host.act(table, "d3xd4").ok()["score"]["points"] == [1, 0]
    second = agree(table, "second_game", host, guest)["next"]
    assert own_seats(host, second) == [1]
    assert host.look(second)["score"] == {
        "game": 2,
        "points": [0, 1],
        "finished": False,
        "winners": [],
        "true_pifrog": None,
    }
    end = guest.command(second, "resign").ok()
    assert end["score"] == {"game": 2, "points": [0, 2], "finished": True, "winners": [1], "true_pifrog": 1}
    assert end["commands"] == ["rematch"]
    assert host.look(agree(second, "rematch", host, guest)["next"])["score"]["points"] == [0, 0]


def test_a_match_with_a_win_each_is_tied(single):
    host = single.device()
    table = host.create(options=PIGS_WIN)
    host.act(table, "d3xd4").ok()
    score = host.act(host.command(table, "second_game").ok()["next"], "d3xd4").ok()["score"]
    assert (score["points"], score["winners"], score["true_pifrog"]) == ([1, 1], [], None)


def test_the_long_game_climbs_back_and_its_rematch_starts_from_the_top_again(service):
    table, host, guest = service.duel("frogiz", {"row": 2})
    finish(table, host, guest)
    climb = agree(table, "long_game", guest, host)["next"]
    assert host.look(climb)["view"]["options"]["climb_to"] == [2, 2]
    assert host.command(climb, "resign").ok()["commands"] == ["rematch"]
    options = host.look(agree(climb, "rematch", host, guest)["next"])["view"]["options"]
    assert (options["row"], options["climb_to"]) == ([2, 2], None)


def test_no_long_game_follows_a_resignation(single):
    host = single.device()
    table = host.create("frogiz")
    host.command(table, "resign").ok()
    assert host.command(table, "long_game").problem == (409, "not_available")
    assert host.command(table, "second_game").problem == (409, "not_available")


def test_the_host_can_give_a_seat_to_a_bot_which_then_plays_it(service):
    table, host, guest = service.duel()
    host.play(table)
    assert guest.command(table, "give_to_bot", seat=0, bot="random").problem == (403, "not_host")
    assert host.command(table, "give_to_bot", seat=1, bot="sleepy").problem == (422, "option_choice")
    assert host.command(table, "give_to_bot", seat=2, bot="random").problem == (422, "option_range")
    host.command(table, "give_to_bot", seat=1, bot="random").ok()
    assert host.wait(table, lambda seen: seen["actions"] == 2)["seats"][1]["bot"] == "random"
    assert guest.tables() == []


def test_a_freed_seat_goes_to_a_new_device_and_the_old_one_loses_it(service):
    table, host, guest = service.duel()
    host.play(table)
    assert guest.command(table, "free_seat", seat=0).problem == (403, "not_host")
    host.command(table, "free_seat", seat=1).ok()
    newcomer = service.device()
    assert newcomer.join(table).ok()["seat"] == 1
    assert guest.act(table, "d7-d6").problem == (403, "not_seated")
    assert newcomer.act(table, "d7-d6").ok()["actions"] == 2


def test_no_seat_can_be_freed_where_the_host_chose_the_cards(single):
    host = single.device()
    table = host.create("frogiz", options={"seed": 1})
    assert host.command(table, "free_seat", seat=1).problem == (422, "scripted_table")
