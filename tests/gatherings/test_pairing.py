"""Seeded properties of the pairings, for small and large numbers of players."""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations

import pytest

from frogpond.core.state import Outcome
from frogpond.gatherings import commands
from frogpond.gatherings.gathering import Board, Round
from frogpond.gatherings.standings import standings
from tests.gatherings.helpers import after, decided, gathering_of, started, with_guest
from tests.long_runs import short_or_long

COUNTS = short_or_long([*range(2, 22), 24, 32, 33, 64], range(2, 65))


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
                assert all(map(within_limits, sides_of(gathering.rounds).values())), count
                rested = {player for each in before for player in each.byes}
                for player in latest.byes:
                    assert player not in rested
                    assert points[player] == min(points[each] for each in points.keys() - rested)
            gathering = decided(gathering, chance)
        assert max(map(abs, leads(gathering.rounds).values())) <= 3, count
        byes = Counter(player for each in gathering.rounds for player in each.byes)
        assert max(byes.values(), default=0) - min(byes[player] for player in range(count)) <= 1, count


def sides_of(rounds):
    """By player, as text such as "PFP"."""
    sides = defaultdict(str)
    for each in rounds:
        for board in each.boards:
            for player, side in zip(board.players, "PF", strict=True):
                sides[player] += side
    return sides


def within_limits(sides):
    return abs(sides.count("P") - sides.count("F")) <= 2 and "PPP" not in sides and "FFF" not in sides


def can_pair_among_themselves(group, players, rounds):
    """Whether FIDE's limits allow a whole round in which this group meets only itself. By plain search."""
    met, sides = meetings(rounds), sides_of(rounds)

    def may_meet(one, other):
        fits = any(within_limits(sides[one] + a) and within_limits(sides[other] + b) for a, b in ("PF", "FP"))
        return fits and not met[one, other]

    @cache
    def pairable(left):
        return not left or any(
            may_meet(left[0], other) and pairable(tuple(each for each in left[1:] if each != other))
            for other in left[1:]
        )

    return pairable(tuple(sorted(group))) and pairable(tuple(sorted(set(players) - group)))


@pytest.mark.parametrize("games", [1, 2])
@pytest.mark.parametrize("count", [4, 8, 16, 32])
def test_where_the_stronger_always_wins_a_swiss_leaves_one_unbeaten_player_if_the_sides_allow(count, games):
    seeds, decided_events = range(12), 0
    for seed in seeds:
        gathering = gathering_of(count, name=f"event {seed}", games=games)
        strength = random.Random(seed).sample(range(count), count)
        unbeaten, allowed = set(range(count)), True
        for number in range(count.bit_length() - 1):
            allowed = allowed and can_pair_among_themselves(unbeaten, range(count), gathering.rounds)
            gathering = started(gathering)
            for place, board in gathering.open_boards():
                loser = min(board.players, key=strength.__getitem__)
                winners = [1 - board.players.index(loser)]
                gathering = after(gathering, "set_result", round=number, board=place, winners=winners)
                unbeaten.discard(loser)
            assert all(map(within_limits, sides_of(gathering.rounds).values())), seed
        assert set(meetings(gathering.rounds).values()) == {games}
        assert (len(unbeaten) == 1) == allowed, seed
        decided_events += allowed
    # Sides stand in no pair's way in two rounds, nor when each round has a game with each.
    assert decided_events == len(seeds) if count == 4 or games == 2 else decided_events > len(seeds) / 2


def test_two_who_have_had_the_same_side_twice_running_do_not_meet_even_as_the_only_leaders():
    gathering = gathering_of(8)
    for pairs in ([(0, 4), (1, 5), (2, 6), (3, 7)], [(0, 2), (1, 3), (4, 6), (5, 7)]):
        boards = (Board.of(*pair)._replace(result=Outcome((0,), "captures")) for pair in pairs)
        gathering = replace(gathering, rounds=(*gathering.rounds, Round(tuple(boards))))
    sides = sides_of(started(gathering).rounds)
    assert [sides[player] for player in (0, 1, 6, 7)] == ["PPF", "PPF", "FFP", "FFP"]


def test_among_equal_scores_the_sides_are_kept_even():
    gathering = started(gathering_of(8))
    for board, winner in enumerate([0, 0, 1, 1]):
        gathering = after(gathering, "set_result", round=0, board=board, winners=[winner])
    points = {each.player: each.points for each in standings(gathering)}
    gathering = started(gathering)
    scores = [[points[player] for player in board.players] for board in gathering.rounds[1].boards]
    assert scores == [[1, 1], [1, 1], [0, 0], [0, 0]]
    assert set(leads(gathering.rounds).values()) == {0}


def test_a_round_robin_of_two_games_gives_each_pair_a_game_with_each_side():
    gathering = gathering_of(5, "round_robin", games=2)
    while commands.can_start_round(gathering):
        gathering = after(started(gathering), "end_round", round=len(gathering.rounds))
    seated = sorted(board.players for each in gathering.rounds for board in each.boards)
    assert (seated, len(gathering.rounds)) == (list(permutations(range(5), 2)), 5)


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
