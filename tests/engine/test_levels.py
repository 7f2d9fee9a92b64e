"""The bots, as a table uses them."""

import copy
import gc
import pickle
import random
from collections import Counter

import pytest

from benchmarks.peers.naive import Naive
from frogpond import IllegalActionError, bots, pifrog
from frogpond.pifrog.engine import setup
from study.fortress import StayAtHome
from tests.engine.helpers import EVERY_RULE_SET, MELEE, VARIANTS, scattered
from training.match import play_game, play_match
from training.players import named

LEVELS = [f"level{number}" for number in range(1, 9)]


def act(name, state, seed=0, seconds=None):
    return bots.create("pifrog", name, seed=seed, seconds=seconds).choose(state.view(state.to_move))


def set_up(name, state, seed):
    """One side's placements, each by a new bot."""
    for placement in range(7):
        state = state.play(act(name, state, 7 * seed + placement))
    return state


def test_the_levels_are_listed_weakest_first():
    assert bots.names("pifrog") == ("random", *LEVELS)


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_acts_legally_under_every_option(name):
    rng = random.Random(1)
    for options in EVERY_RULE_SET[::2] + VARIANTS:
        for state in (scattered(rng, **options), pifrog.new_game(**options)):
            assert act(name, state, rng.getrandbits(128), seconds=0.001) in state.legal_actions()


@pytest.mark.parametrize("name", LEVELS[:-1])
def test_a_seed_fixes_a_game_and_a_generous_cap_changes_nothing(name):
    def game(seed, seconds):
        players = [bots.create("pifrog", name, seed=seed + seat, seconds=seconds) for seat in range(2)]
        return play_game(pifrog.new_game(quiet_limit=20), *players).actions

    assert game(1, None) == game(1, 1000) != game(3, None)


def test_what_the_low_levels_share_does_not_depend_on_which_of_them_found_it(monkeypatch):
    start = pifrog.new_game()
    monkeypatch.setattr(setup, "_found", by_one_bot := {})
    play_game(start, *(bots.create("pifrog", "level3", seed=seat) for seat in range(2)))
    monkeypatch.setattr(setup, "_found", by_new_bots := {})
    set_up("level1", set_up("level2", start, 0), 0)
    assert len(by_one_bot) == 14 and by_new_bots == by_one_bot


def test_set_ups_vary_and_face_onward():
    views = [set_up("level7", set_up("level7", pifrog.new_game(), seed), seed).view() for seed in range(8)]
    assert len({view.position for view in views}) >= 6
    assert {facing for view in views for facing in view.pigs.values()} <= {"nw", "n", "ne"}
    assert {facing for view in views for facing in view.frogs.values()} <= {"sw", "s", "se"}


def test_frogs_set_up_depends_on_the_pigs():
    def answers(facing):
        pigs = ",".join(f"{file}1{facing}" for file in "abcdefg")
        return [
            set_up("level7", pifrog.from_position(f"{pigs}//frogs/setup"), seed).view().frogs
            for seed in range(3)
        ]

    assert answers("nw") != answers("ne")


def test_a_set_up_begun_by_someone_else_is_finished():
    state = pifrog.from_position("b2s,g1w//pigs/setup", layout="staggered")
    assert act("level5", state) in state.legal_actions()


def test_a_set_up_uses_a_spare_square_that_wins_the_race():
    # Forward would stand on c1, d1 and e1. From a6 a pig wins with its first step.
    state = pifrog.new_game(layout="c1,d1,e1,a6/a7,f7,g7", pieces=3, captures_to_win=3, home_to_win=1)
    for _ in range(3):
        state = state.play(act("level6", state))
    assert state.view().pigs["a6"] == "n"


@pytest.mark.parametrize("side", [pifrog.PIGS, pifrog.FROGS])
def test_in_the_even_game_a_side_that_only_turns_loses(side):
    for seed in range(4):
        players = [
            StayAtHome(seed) if seat == side else bots.create("pifrog", "level6", seed=seed)
            for seat in range(2)
        ]
        assert play_game(pifrog.new_game(**pifrog.PRESETS["even"]), *players).outcome.winners == (1 - side,)


def test_pigs_leave_the_fortress_and_win():
    for seed in range(3):
        players = [bots.create("pifrog", name, seed=seed) for name in ("level7", "level5")]
        assert play_game(pifrog.new_game(), *players).outcome.winners == (pifrog.PIGS,)


@pytest.mark.parametrize("name", ["level3", "level5", "level7"])
def test_pigs_go_and_beat_frogs_who_only_turn(name):
    state = play_game(pifrog.new_game(), bots.create("pifrog", name, seed=1), StayAtHome(1))
    assert state.outcome.winners == (pifrog.PIGS,)


def test_only_weak_levels_miss_a_threat():
    # Frogs threatens c2-c1, and only the crush stops it.
    state = pifrog.from_position("d2w,f3n,g3n/a1s,b1s,c2s,a7s/pigs/0")
    parries = {name: sum(str(act(name, state, seed)) == "d2xc2" for seed in range(40)) for name in LEVELS[:7]}
    assert parries["level1"] < 20 < parries["level3"]
    assert parries["level6"] == parries["level7"] == 40


@pytest.mark.parametrize("name", ["level1", "level2", "level3"])
def test_a_weak_level_walks_and_does_not_spin(name):
    kinds = Counter()
    for seed in range(10):
        players = [bots.create("pifrog", name, seed=2 * seed + seat) for seat in range(2)]
        kinds.update(action.kind for action in play_game(pifrog.new_game(setup="forward"), *players).actions)
    assert kinds["step"] > 2 * kinds["face"]


def test_level1_beats_random_play_and_loses_to_naive_play():
    assert play_match(named("level1"), named("random"), 10).score > 0.8
    assert play_match(named("level1"), Naive, 50).score < 0.4


@pytest.mark.parametrize("level", range(2, 6))
def test_a_level_beats_the_one_below(level):
    assert play_match(named(f"level{level}"), named(f"level{level - 1}"), 25).score > 0.55


@pytest.mark.parametrize("name", ["level1", "level8"])
def test_a_level_with_nothing_to_choose_says_why(name):
    state, bot = pifrog.from_position(MELEE), bots.create("pifrog", name)
    for view, code in ((state.view(pifrog.PIGS), "not_your_turn"), (state.resign(0).view(1), "game_over")):
        with pytest.raises(IllegalActionError) as caught:
            bot.choose(view)
        assert caught.value.code == code


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda bot: pickle.loads(pickle.dumps(bot))])
def test_a_copy_of_a_level_searches_in_its_own_memory(copied):
    state = pifrog.new_game(setup="forward")
    original = bots.create("pifrog", "level6", seed=1)
    twin, expected = copied(original), original.choose(state.view(0))
    del original
    gc.collect()
    assert twin.choose(state.view(0)) == expected
