"""Seeded properties of the pairings, for every number of players."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from frogpond.gatherings import commands
from frogpond.gatherings.standings import standings
from tests.gatherings.helpers import after, decided, gathering_of, started, with_guest

COUNTS = range(2, 65)


def meetings(rounds):
    boards = (board for each in rounds for board in each.boards)
    return Counter(pair for board in boards for pair in combinations(sorted(board.players), 2))


def leads(rounds):
    lead = Counter()
    for each in rounds:
        for board in each.boards:
            lead.update({board.players[0]: 1, board.players[1]: -1})
    return lead


def can_avoid_repeats(players, met):
    """By plain search, which owes nothing to the matching library."""

    @cache
    def pairable(left):
        if len(left) < 2:
            return True
        first, *rest = left
        if len(left) % 2 and pairable(tuple(rest)):
            return True
        others = (other for other in rest if not met[first, other])
        return any(pairable(tuple(each for each in rest if each != other)) for other in others)

    return pairable(tuple(players))


def test_swiss_rounds_seat_everyone_once_with_no_repeat_even_sides_and_a_fair_bye():
    for count in COUNTS:
        gathering, chance = gathering_of(count, name=f"swiss {count}"), random.Random(count)
        for _ in range(7):
            before, points = gathering.rounds, {each.player: each.points for each in standings(gathering)}
            gathering = started(gathering)
            latest = gathering.rounds[-1]
            assert latest.players == list(range(count))
            assert len(latest.byes) == count % 2
            met = meetings(before)
            if any(met[pair] for pair in meetings([latest])):
                assert not can_avoid_repeats(range(count), met), count
            # With few players, avoiding a repeat can force the sides and the bye.
            if count >= 16:
                assert max(map(abs, leads(gathering.rounds).values())) <= 2, count
                rested = {player for each in before for player in each.byes}
                for player in latest.byes:
                    assert player not in rested
                    assert points[player] == min(points[each] for each in points.keys() - rested)
            gathering = decided(gathering, chance)
        assert max(map(abs, leads(gathering.rounds).values())) <= 3, count
        byes = Counter(player for each in gathering.rounds for player in each.byes)
        assert max(byes.values(), default=0) - min(byes[player] for player in range(count)) <= 1, count


def test_swiss_pairs_equal_scores_when_the_sides_allow():
    gathering = started(gathering_of(8))
    for board, winner in enumerate([0, 0, 1, 1]):
        gathering = after(gathering, "set_result", round=0, board=board, winners=[winner])
    points = {each.player: each.points for each in standings(gathering)}
    gathering = started(gathering)
    scores = [[points[player] for player in board.players] for board in gathering.rounds[1].boards]
    assert scores == [[1, 1], [1, 1], [0, 0], [0, 0]]
    assert set(leads(gathering.rounds).values()) == {0}


def test_in_a_round_robin_everyone_meets_once_in_the_fewest_rounds_with_even_sides():
    for count in COUNTS:
        gathering = gathering_of(count, "round_robin")
        while commands.can_start_round(gathering):
            gathering = after(started(gathering), "end_round", round=len(gathering.rounds))
        assert meetings(gathering.rounds) == Counter(combinations(range(count), 2))
        assert len(gathering.rounds) == count - 1 + count % 2
        assert max(map(abs, leads(gathering.rounds).values())) == 1 - count % 2
        byes = sorted(player for each in gathering.rounds for player in each.byes)
        assert byes == (list(range(count)) if count % 2 else [])


@pytest.mark.parametrize("count", [3, 4, 5, 8, 13, 20, 31])
def test_a_round_robin_with_a_latecomer_and_a_leaver_still_ends_with_everyone_met_once(count):
    chance = random.Random(count)
    gathering = decided(started(gathering_of(count, "round_robin")), chance)
    gathering = decided(started(after(with_guest(gathering), "admit", player=count)), chance)
    gathering = after(gathering, "withdraw", player=1)
    while commands.can_start_round(gathering):
        gathering = decided(started(gathering), chance)
        assert 1 not in gathering.rounds[-1].players
    met = meetings(gathering.rounds)
    assert set(met.values()) == {1}
    assert set(combinations(gathering.active, 2)) <= met.keys()
    assert len(gathering.rounds) <= count + 3


@pytest.mark.parametrize("table_size", [2, 3, 4])
def test_mixed_tables_are_even_in_size_leave_nobody_out_and_change(table_size):
    for count in COUNTS:
        gathering = gathering_of(count, "mixed", table_size, name=f"mixed {count}")
        for number in range(3):
            gathering = after(started(gathering), "end_round", round=number)
            latest = gathering.rounds[-1]
            assert (latest.players, latest.byes) == (list(range(count)), ())
            sizes = [len(board.players) for board in latest.boards]
            assert min(sizes) >= 2 and max(sizes) <= min(min(sizes) + 1, max(table_size, 3))
        if count >= 8 * table_size:
            assert set(meetings(gathering.rounds).values()) == {1}, count
        starts = Counter(board.players[0] for each in gathering.rounds for board in each.boards)
        assert max(starts.values()) <= (3 if table_size == 2 else 2)


def test_a_bot_rests_before_a_person_and_a_latecomer_plays_at_once():
    gathering = started(after(gathering_of(4), "add_bot", bot="level1"))
    assert gathering.rounds[0].byes == (4,)
    for seed in range(10):
        gathering = decided(started(gathering_of(4, name=str(seed))), random.Random(seed))
        gathering = started(after(with_guest(gathering), "admit", player=4))
        assert gathering.rounds[1].byes != (4,)
