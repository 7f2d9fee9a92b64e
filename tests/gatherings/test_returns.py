"""Noticing that a newcomer may be an earlier player, and making the two one."""

import random

import pytest

from frogpond.gatherings import commands, returns
from frogpond.gatherings.gathering import Gathering
from frogpond.gatherings.returns import Presence
from frogpond.gatherings.standings import standings
from tests.gatherings.helpers import after, decided, gathering_of, started, with_guest


def club(*names):
    gathering = gathering_of(0)
    for name in names:
        gathering = with_guest(gathering, name, player=name.lower())
    return gathering


def at(now, *last_signs):
    return Presence(now, {f"device {number}": sign for number, sign in enumerate(last_signs)})


@pytest.mark.parametrize(("name", "player"), [("Ada", ""), ("ADA", "new"), ("Fox", "ada")])
def test_a_newcomer_with_the_name_or_the_id_of_someone_who_is_away_is_asked_about(name, player):
    gathering = with_guest(started(club("Ada", "Ben")), name, now=100, player=player)
    assert returns.away(gathering, at(110, 90, 110, 110)) == [0]
    assert returns.likely(gathering, at(110, 90, 110, 110)) == {2: [0]}
    assert returns.likely(after(gathering, "admit", player=2), at(900, 90, 900, 900)) == {2: [0]}
    assert returns.likely(after(gathering, "confirm_new", player=2), at(110, 90, 110, 110)) == {}


def test_two_who_were_there_at_the_same_time_are_two_and_so_are_two_with_different_names():
    gathering = with_guest(with_guest(club("Ada", "Ben"), "Ada", now=100), "Cy", now=100)
    assert returns.likely(gathering, at(900, 105, 50, 900, 900)) == {}


def points(gathering):
    return {each.player: each.points for each in standings(gathering)}


@pytest.mark.parametrize("games", [1, 2])
def test_a_player_who_was_paired_twice_keeps_her_points_and_her_ghost_holds_up_no_table(games):
    gathering = started(gathering_of(3, games=games))
    ada = gathering.rounds[0].byes[0]
    gathering = after(with_guest(after(gathering, "end_round", round=0)), "admit", player=3)
    gathering = started(gathering)
    boards = gathering.rounds[1].boards
    [ghosts_opponent] = {one for board in boards if ada in board.players for one in board.players} - {ada}
    [opponent] = {one for board in boards if 3 in board.players for one in board.players} - {3}
    gathering = after(gathering, "give_back", player=ada, newcomer=3)
    assert gathering.players_on("device 3") == [ada]
    assert [set(board.players) for _, board in gathering.open_boards()] == [{ada, opponent}] * games
    assert points(gathering) == {ada: games, opponent: games / 2, ghosts_opponent: games * 1.5}


@pytest.mark.parametrize(("form", "games"), [("swiss", 1), ("swiss", 2), ("round_robin", 2), ("mixed", 1)])
def test_two_players_can_be_made_one_at_any_time_and_the_gathering_goes_on(form, games):
    for seed in range(40):
        chance = random.Random(seed)
        gathering = gathering_of(chance.randint(3, 7), form, name=str(seed), games=games)
        for _ in range(chance.randrange(3)):
            gathering = decided(started(gathering), chance)
        if chance.random() < 0.7:
            gathering = started(gathering)
        player, newcomer = chance.sample(gathering.active, 2)
        before = points(gathering)
        gathering = after(gathering, "give_back", player=player, newcomer=newcomer)
        assert Gathering.from_json(gathering.to_json()) == gathering
        assert [gathering.players_on(f"device {each}") for each in (newcomer, player)] == [[player], []]
        now = points(gathering)
        assert now.keys() == before.keys() - {newcomer}
        assert all(now[other] >= before[other] for other in now.keys() - {player})
        assert now[player] <= games * len(gathering.rounds)
        for _, board in gathering.open_boards():
            assert all(seat.device or seat.bot for seat in gathering.seats_at(board))
        gathering = decided(gathering, chance)
        if commands.can_start_round(gathering):
            assert started(gathering).rounds[-1].players == sorted(now)
