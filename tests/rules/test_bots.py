"""The bots `random`, `sleepy`, `greedy` and `counter`."""

import random
from collections import Counter

import pytest

from frogpond import OptionError, bots, frogiz, pifrog
from tests.rules.helpers import dealt, finish, hidden_cards_changed, refused

FROGIZ_BOTS = ("random", "sleepy", "greedy", "counter")


def choice(name, state, seed=0):
    return str(bots.create(state.game, name, seed=seed).choose(state.view(state.to_move)))


def useful_garbage():
    return dealt("8 | 8 8", "2", "draw discard")


def test_bots_are_listed_weakest_first():
    assert bots.names("frogiz") == FROGIZ_BOTS
    assert bots.names("pifrog")[0] == "random"


@pytest.mark.parametrize("name", FROGIZ_BOTS)
def test_a_bot_plays_a_whole_game_and_its_seed_fixes_its_choices(name):
    first, again = (finish(frogiz.new_game(players=3, row=4, seed=0), name, seed=0) for _ in range(2))
    assert (first.outcome.reason, first.actions) == ("row", again.actions)


def test_random_picks_every_legal_action():
    state, bot = pifrog.new_game(setup="forward"), bots.create("pifrog", "random", seed=0)
    assert {bot.choose(state.view(0)) for _ in range(1000)} == set(state.legal_actions())


@pytest.mark.parametrize("name", ["greedy", "counter"])
def test_an_attentive_bot_takes_what_fits(name):
    assert {choice(name, useful_garbage(), seed) for seed in range(20)} == {"take"}


def test_sleepy_overlooks_about_half_of_the_useful_garbage_cards():
    state = useful_garbage()
    assert 160 < Counter(choice("sleepy", state, seed) for seed in range(400))["draw"] < 240


@pytest.mark.parametrize("name", ["sleepy", "greedy", "counter"])
def test_a_bot_always_swaps_a_frog_out(name):
    assert choice(name, dealt("1 8 8 | 8", "frog", "draw place:1")) == "place:1"


def test_greedy_puts_a_frog_on_the_lowest_face_down_slot():
    assert choice("greedy", dealt("frog 8 8 | 8", "1", "draw place:1")) == "place:2"


@pytest.mark.parametrize("scarce", ["2", "3"])
def test_counter_covers_the_number_with_the_fewest_copies_left(scarce):
    # The other seat's row is too short for these numbers, so it discards four of them.
    state = dealt("8 8 8 | 8", f"can {scarce} can {scarce} 7 {scarce} 7 {scarce} frog", "draw discard " * 8)
    assert choice("counter", state.play("draw")) == f"place:{scarce}"


@pytest.mark.parametrize("name", FROGIZ_BOTS)
def test_no_choice_depends_on_a_face_down_card(name):
    state, chance = frogiz.new_game(players=3, row=5, seed=3), random.Random(0)
    while state.outcome is None:
        action = choice(name, state, seed=len(state.actions))
        if len(state.legal_actions()) > 1:
            assert choice(name, hidden_cards_changed(state, chance), seed=len(state.actions)) == action
        state = state.play(action)


@pytest.mark.parametrize("name", FROGIZ_BOTS)
def test_a_bot_with_nothing_to_choose_says_why(name):
    bot, state = bots.create("frogiz", name), frogiz.new_game()
    with refused("not_your_turn"):
        bot.choose(state.view(1))
    with refused("game_over"):
        bot.choose(state.abandon().view(0))


@pytest.mark.parametrize(
    ("game", "name", "options", "code"),
    [
        ("chess", "random", {}, "option_choice"),
        ("pifrog", "greedy", {}, "option_choice"),
        ("frogiz", "greedy", {"seed": "1"}, "bot_seed"),
        *[("frogiz", "greedy", {"seconds": value}, "bot_seconds") for value in (0, float("nan"), "1")],
    ],
)
def test_an_unknown_bot_or_a_bad_setting_is_refused(game, name, options, code):
    with refused(code, OptionError):
        bots.create(game, name, **options)
