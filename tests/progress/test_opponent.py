"""The rating, and the opponent that it suggests."""

import random
from statistics import mean

import pytest

from benchmarks.opponent_games import Pairing, play
from benchmarks.opponent_settling import Trials
from frogpond import pifrog
from frogpond.pifrog import rating
from frogpond.pifrog.rating import even_opponent, expected_score, rated
from tests.coach.games import SHORT_GAME

WIN = {"preset": "rulebook", "side": 0, "level": 3, "headStart": 0, "score": 1}


def told(results, preset="rulebook"):
    found = even_opponent(results, pifrog.PRESETS[preset], match=True)
    return int(found["bot"][-1]), found["head_start"]


def follow(results, place, matches, chance):
    """The results of a player at `place` after some matches as suggested, and their score in the next."""
    level, steps = told(results)
    scores = [expected_score(place, rating.Pairing("rulebook", side, level, steps)) for side in (0, 1)]
    if not matches:
        return results, mean(scores)
    game = WIN | {"level": level, "headStart": steps}
    played = [game | {"side": side, "score": int(chance.random() < scores[side])} for side in (0, 1)]
    return follow([*results, *played][-40:], place, matches - 1, chance)


def turned(count, **options):
    state = pifrog.new_game(setup="forward", repetition_limit=3, **options)
    chance = random.Random(1)
    for _ in range(count):
        state = state.play(chance.choice([each for each in state.legal_actions() if each.kind == "face"]))
    return state


@pytest.mark.parametrize("level", [1, 3])
@pytest.mark.long("[1]")
def test_a_real_player_of_fixed_strength_settles_on_an_even_match(level):
    run = Trials("rulebook", [0, 1], seed=level * 10**7)
    assert 0.35 <= mean(run.score(level, run.settle(level), 20) for _ in range(6)) <= 0.65


@pytest.mark.parametrize("place", [0, 2, 4, 7])
def test_players_settle_within_fifteen_games_by_the_measured_strengths(place):
    chance = random.Random(place)
    assert 0.35 <= mean(follow([], place, 7, chance)[1] for _ in range(10)) <= 0.65


def test_the_suggestion_follows_a_child_who_gets_better():
    chance = random.Random(6)
    before, _ = follow([], 1, 20, chance)
    assert 0.35 <= mean(follow(before, 3, 15, chance)[1] for _ in range(6)) <= 0.65


def test_a_newcomer_meets_the_weakest_level_and_so_does_someone_who_has_only_lost_to_the_strongest():
    assert told([])[0] == told([WIN | {"level": 8, "score": 0}])[0] == 1


def test_at_either_end_of_the_ladder_a_head_start_evens_the_game():
    assert told([WIN | {"level": 1, "headStart": 2, "score": 0}] * 20) == (1, 3)
    level, steps = told([WIN | {"side": 1, "level": 8}] * 20, "even")
    assert level >= 7 and steps < 0


def test_wins_as_pigs_under_the_rulebook_or_with_a_head_start_count_for_less():
    def rank(**changes):
        level, steps = told([WIN | {"level": 6} | changes] * 4)
        return level - steps / 2

    assert rank(side=1) > rank() > rank(headStart=3)


def test_a_games_preset_and_head_start_are_read_from_its_options_for_either_side():
    assert rated(turned(30, first="frogs").resign(1), 0, "level3") == WIN
    state = play(Pairing("even", 1, 1, -2), seed=0)
    found = [rated(state, side, "level1") for side in (0, 1)]
    assert [(each["preset"], each["headStart"]) for each in found] == [("even", -2), ("even", 2)]
    assert found[0]["score"] + found[1]["score"] == 1
    assert rated(pifrog.from_moves("a1=e a7=e a1=n a7=s " * 2), 0, "level3")["score"] == 0.5


def test_games_that_say_nothing_are_left_out():
    silent = [
        turned(30, max_jumps=3).resign(1),
        turned(30, captures_to_win=4).resign(1),
        turned(29).resign(1),
        turned(30).agree_draw(),
        turned(30),
        pifrog.from_position("a1n,b1n,d3n/a7s,d4w,g7s/pigs/0").play("d3xd4"),
    ]
    assert [rated(state, 0, "level3") for state in silent] == [None] * len(silent)
    assert rated(pifrog.from_moves(SHORT_GAME), 0, "level3")
    assert rated(pifrog.from_moves(SHORT_GAME), 0, "random") is None


def test_no_opponent_is_suggested_under_rules_that_were_not_measured():
    assert even_opponent([WIN], {"max_jumps": 3}, match=True) is None
    assert even_opponent([WIN], {"pieces": 7, "setup": "forward"}, match=True)


def test_a_damaged_result_counts_nothing_and_costs_no_other():
    assert even_opponent([WIN | {"score": "1"}, {"at": 1}, WIN | {"preset": []}], None, match=True) is None
    assert told([WIN, WIN | {"level": 99}]) == told([WIN])
