"""The OpenSpiel games."""

import copy
import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import ismcts, mcts, tabular_qlearner

from frogpond import IllegalActionError, NotationError, OptionError, frogiz, pifrog
from frogpond.adapters import encodings
from frogpond.adapters.openspiel import dealer, from_view
from frogpond.adapters.openspiel import pifrog as spiel_pifrog
from frogpond.frogiz.cards import COPIES
from tests.rules.helpers import exhausted_draw_pile, lively_action, play, refused

CARDS = encodings.frogiz.CARDS
WIN_IN_ONE = "a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"


def random_step(state, chance):
    if state.is_chance_node():
        state.apply_action(chance.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    else:
        state.apply_action(chance.choice(state.legal_actions()))


def mirrored(game):
    """An OpenSpiel state for each moment of a library game, with chance choosing the library's cards."""
    options = game.options
    state = pyspiel.load_game(
        "frogiz", {"players": options.players, "row": options.row[0]}
    ).new_initial_state()
    plain = game.initial()
    for action in (None, *game.actions):
        if action:
            plain = plain.play(action)
            state.apply_action(state.string_to_action(str(action)))
        view = plain.view()
        for card in [view.hand] if str(action) == "draw" else plain.shuffle.deck(view.round):
            if state.is_chance_node():
                state.apply_action(CARDS.index(card))
        yield plain, state


@pytest.mark.parametrize(
    "name",
    [
        "frogiz",
        "frogiz(players=3,row=2,last_chance=False,first=2)",
        "frogiz(players=4,row=2,climb_to=3)",
        "pifrog",
        "pifrog(layout=staggered,setup=forward,max_jumps=3,repetition_limit=0,frogs_win_draws=True)",
        "pifrog(layout=a1;b1;c1;d4/c5;d5;e5,pieces=3,captures_to_win=1,home_to_win=2,frogs_home_to_win=1)",
        "pifrog(position=a1n;b1n;d3n/a7s;d4w;g7s/frogs/90)",
    ],
)
def test_openspiels_random_sim_test_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


def test_a_variants_parameters_survive_the_games_string_a_pickle_and_a_view():
    layout = "a1,b1,c1,d4/c5,d5,e5"
    game = pyspiel.load_game(
        "pifrog", {"layout": layout, "pieces": 3, "pigs_pieces": 4, "captures_to_win": 2}
    )
    plain = pifrog.new_game(layout=layout, pieces=(4, 3), captures_to_win=2)
    copies = (
        pyspiel.load_game(str(game)),
        pickle.loads(pickle.dumps(game)),
        from_view(plain.view(0)).get_game(),
    )
    assert [each.new_initial_state().view(0) for each in (game, *copies)] == [plain.view(0)] * 4
    with refused("option_conflict", OptionError):
        pyspiel.load_game("pifrog", {"frogs_pieces": 4})


@pytest.mark.parametrize("position", [WIN_IN_ONE, "a1ne,c1n//pigs/setup"])
def test_a_position_survives_the_games_string_a_pickle_and_a_serialised_state(position):
    game = pyspiel.load_game("pifrog", {"position": position, "quiet_limit": 9})
    states = [
        game.new_initial_state(),
        pyspiel.load_game(str(game)).new_initial_state(),
        pickle.loads(pickle.dumps(game)).new_initial_state(),
        pyspiel.load_game("pifrog(quiet_limit=9)").new_initial_state(position),
    ]
    states += [game.deserialize_state(state.serialize()) for state in states]
    assert [state.view(0) for state in states] == [pifrog.from_position(position, quiet_limit=9).view(0)] * 8


def test_a_game_with_no_position_survives_its_own_string():
    game = pyspiel.load_game(str(pyspiel.load_game("pifrog")))
    assert game.new_initial_state().view(0) == pifrog.new_game().view(0)


def test_a_position_that_is_unreadable_or_over_is_refused():
    with pytest.raises(NotationError, match="is not a position"):
        pyspiel.load_game("pifrog(position=nowhere)")
    with pytest.raises(NotationError, match="is not a position"):
        pyspiel.load_game("pifrog").new_initial_state("")
    with refused("game_over", OptionError):
        pyspiel.load_game("pifrog(position=a1n;b1n;c1n/a7s;b7s/frogs/0)")


def test_pifrog_follows_the_library_through_whole_games():
    chance, winners = random.Random(0), set()
    for _ in range(6):
        plain, state = pifrog.new_game(), pyspiel.load_game("pifrog").new_initial_state()
        while plain.outcome is None:
            assert sorted(map(state.action_to_string, state.legal_actions())) == sorted(
                map(str, plain.legal_actions())
            )
            plain = plain.play(action := lively_action(plain, chance))
            state.apply_action(encodings.pifrog.action_index(action))
            assert state.view(0) == plain.view(0)
        assert state.returns() == encodings.rewards(plain.outcome, 2)
        planes = np.reshape(state.observation_tensor(1), state.get_game().observation_tensor_shape())
        assert np.array_equal(planes.transpose(1, 2, 0), encodings.pifrog.observation(plain.view(1)))
        winners |= {*plain.outcome.winners}
    assert winners


@pytest.mark.parametrize(
    "game", [frogiz.new_game(players=3, row=3, seed=2), exhausted_draw_pile()], ids=["short", "reshuffled"]
)
def test_frogiz_follows_the_library_when_chance_chooses_the_same_cards(game):
    chance = random.Random(0)
    while game.outcome is None and len(game.actions) < 200:
        game = game.play(lively_action(game, chance))
    for plain, state in mirrored(game):
        assert state.view(1) == plain.view(1)
        assert state.observation_tensor(1) == encodings.frogiz.observation(plain.view(1)).tolist()
        assert state.returns() == encodings.rewards(plain.outcome, plain.players)


def test_chance_offers_each_card_that_is_left_with_its_exact_odds():
    state, left = pyspiel.load_game("frogiz(row=2)").new_initial_state(), Counter(COPIES)
    for card in "shoe", "shoe", "frog", "1", None, "1":
        if card is None:
            state.apply_action(state.string_to_action("draw"))
            with refused("no_such_card"):
                state.apply_action(CARDS.index("shoe"))
            continue
        odds = {CARDS[index]: odds for index, odds in state.chance_outcomes()}
        assert odds == {name: copies / left.total() for name, copies in (+left).items()}
        state.apply_action(CARDS.index(card))
        left[card] -= 1
    assert state.view().hand == "1"


def seen_by_all(state):
    return [
        (state.information_state_string(seat), state.observation_string(seat), state.observation_tensor(seat))
        for seat in range(state.num_players())
    ] + [state.information_state_tensor(0), repr(state), state._repr_svg_(), state.current_player()]


def test_resampling_changes_the_hidden_cards_and_nothing_that_anyone_sees():
    chance, changed = random.Random(1), Counter()
    state = pyspiel.load_game("frogiz(players=3,row=3)").new_initial_state()
    while not state.is_terminal():
        twin = state.resample_from_infostate(0, chance.random)
        assert seen_by_all(twin) == seen_by_all(state)
        assert len(twin.history()) == len(state.history())
        changed[state.view().round] += str(twin) != str(state)
        random_step(state, chance)
    assert len(+changed) == len(changed) >= 3


def test_resampling_is_uniform_over_the_unseen_cards():
    state = pyspiel.load_game("frogiz(row=1)").new_initial_state()
    for card in "shoe", "can":
        state.apply_action(CARDS.index(card))
    twins = [state.resample_from_infostate(0, lambda tick=tick: (tick + 0.5) / 60) for tick in range(60)]
    assert Counter(CARDS[twin.history()[0]] for twin in twins) == COPIES


def test_resampling_after_a_reshuffle_keeps_to_the_cards_that_were_never_seen():
    *_, (plain, state) = mirrored(exhausted_draw_pile().play("draw"))
    twin = state.resample_from_infostate(0, random.Random(0).random)
    assert Counter(twin._now.hidden.values()) == plain.view().unseen()
    assert seen_by_all(twin) == seen_by_all(state)


def test_the_information_state_remembers_the_order_of_the_cards():
    def after(first, second):
        state = from_view(frogiz.new_game(row=1).view(0), seed=0)
        for text in "draw", first, "discard", "draw", second, "discard":
            state.apply_action(state.string_to_action(text))
        return state.information_state_string(0)

    assert after("7", "8") == "seat 0: draw=7 discard draw=8 discard" != after("8", "7")


@pytest.mark.parametrize("native", [True, False], ids=["native", "python"])
def test_mcts_plays_a_game_of_pifrog(native):
    game = pyspiel.load_game("pifrog(quiet_limit=12)")
    if native:
        bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2, 8, 100, True, 1, False)
    else:
        chance = np.random.RandomState(1)
        bot = mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, chance), random_state=chance)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(bot.step_with_policy(state)[1])
    assert state.view().outcome


def test_mcts_finds_the_win_in_a_view():
    state = from_view(pifrog.from_position(WIN_IN_ONE, quiet_limit=6).view(0))
    bot = pyspiel.MCTSBot(state.get_game(), pyspiel.RandomRolloutEvaluator(1, 1), 2, 60, 100, True, 1, False)
    assert state.action_to_string(bot.step_with_policy(state)[1]) == "d3xd4"


def test_python_ismcts_plays_a_game_of_frogiz():
    game, chance, numbers = pyspiel.load_game("frogiz(row=3)"), random.Random(0), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, numbers), 2, 8, random_state=numbers)
    state, searches = game.new_initial_state(), 0
    while not state.is_terminal() or searches < 3:
        if state.is_terminal():
            state = game.new_initial_state()
        elif state.is_chance_node():
            random_step(state, chance)
        else:
            searches += len(state.legal_actions()) > 1
            state.apply_action(bot.step(state))
    assert state.view().outcome.reason == "row"


def test_a_state_made_from_a_view_remembers_repetitions():
    plain = play(pifrog.new_game(setup="forward"), "a1=e a7=e a1=n a7=s a1=e a7=e a1=n")
    state = pickle.loads(pickle.dumps(from_view(plain.view(1)))).clone()
    state.apply_action(state.string_to_action("a7=s"))
    assert state.view().outcome.reason == "repetition"


def test_a_frogiz_view_with_handicaps_can_be_resampled_and_played_out():
    plain, chance = frogiz.new_game(players=3, row=[2, 4, 3], seed=0), random.Random(0)
    for _ in range(12):
        plain = plain.play(lively_action(plain, chance))
    state = from_view(plain.view(0), seed=1)
    assert state.view(0) == plain.view(0)
    assert str(from_view(plain.view(0), seed=1)) == str(state) != str(from_view(plain.view(0), seed=2))
    while not state.is_terminal():
        state = state.resample_from_infostate(0, chance.random).clone()
        random_step(state, chance)
    with refused("not_a_view", OptionError):
        from_view(plain)


@pytest.mark.parametrize(
    "plain", [frogiz.new_game(), pifrog.new_game(setup="forward")], ids=["frogiz", "pifrog"]
)
def test_an_illegal_action_raises_and_changes_nothing(plain):
    state = from_view(plain.view(0))
    before, count = (str(state), state.history()), state.num_distinct_actions()
    for index in {*range(count)} - {*state.legal_actions()}:
        assert state.action_to_string(index)
        with pytest.raises(IllegalActionError):
            state.apply_action(index)
    with pytest.raises(NotationError):
        state.apply_action(count)
    assert (str(state), state.history()) == before


@pytest.mark.parametrize("name", ["frogiz(players=5)", "frogiz(row=4,climb_to=2)", "pifrog(layout=ring)"])
def test_a_bad_parameter_is_refused(name):
    with pytest.raises(OptionError):
        pyspiel.load_game(name)


@pytest.mark.parametrize(("name", "module"), [("frogiz", dealer), ("pifrog(quiet_limit=0)", spiel_pifrog)])
def test_a_game_that_could_go_on_for_ever_stops_at_its_longest(name, module, monkeypatch):
    monkeypatch.setattr(module, "MAX_ACTIONS", 5)
    state, chance = pyspiel.load_game(name).new_initial_state(), random.Random(0)
    while not state.is_terminal():
        random_step(state, chance)
    assert sum(step.player >= 0 for step in state.full_history()) == 5
    assert state.returns() == [0, 0]


@pytest.mark.parametrize("name", ["frogiz(row=2)", "pifrog"])
def test_openspiels_learning_tools_can_observe(name):
    game = pyspiel.load_game(name)
    env = rl_environment.Environment(game)
    moment = env.reset()
    while not moment.last():
        moment = env.step(moment.observations["legal_actions"][moment.current_player()][:1])
    state, whole = copy.deepcopy(env.get_state), observation.make_observation(game)
    whole.set_from(state, 0)
    assert whole.tensor.tolist() == moment.observations["info_state"][0]
    private = observation.make_observation(
        game, pyspiel.IIGObservationType(public_info=False, perfect_recall=False)
    )
    assert private.string_from(state, 0) == ""


@pytest.mark.parametrize(
    ("name", "size"), [("frogiz(players=3,row=2)", 162), ("pifrog(quiet_limit=9)", 1176)]
)
def test_the_information_state_tensor_is_the_observation_made_flat(name, size):
    game, chance = pyspiel.load_game(name), random.Random(0)
    assert game.get_type().provides_information_state_tensor
    assert game.information_state_tensor_shape() == [size]
    state = game.new_initial_state()
    while not state.is_terminal():
        random_step(state, chance)
        for seat in range(game.num_players()):
            assert state.information_state_tensor(seat) == state.observation_tensor(seat)


def q_learning(game, episodes):
    """Seat 0's learner after self-play on information state tensors, and its environment."""
    np.random.seed(0)  # The learners explore with NumPy's global generator.
    env = rl_environment.Environment(game, observation_type=rl_environment.ObservationType.INFORMATION_STATE)
    env.seed(0)
    learners = [tabular_qlearner.QLearner(seat, game.num_distinct_actions()) for seat in range(2)]
    for _ in range(episodes):
        moment = env.reset()
        while not moment.last():
            moment = env.step([learners[moment.current_player()].step(moment).action])
        # A learner that is shown the end of a game in which it never acted fails in the next one.
        for seat in {step.player for step in env.get_state.full_history() if step.player >= 0}:
            learners[seat].step(moment)
    return learners[0], env


def test_openspiels_q_learning_finds_the_win_in_a_position():
    learner, env = q_learning(pyspiel.load_game("pifrog", {"position": WIN_IN_ONE, "quiet_limit": 1}), 150)
    choice = learner.step(env.reset(), is_evaluation=True)
    assert (env.get_state.action_to_string(choice.action), choice.probs.max()) == ("d3xd4", 1)


def test_openspiels_q_learning_learns_from_wins_and_losses_at_frogiz():
    learner, _ = q_learning(pyspiel.load_game("frogiz(row=1)"), 20)
    values = [value for actions in learner._q_values.values() for value in actions.values()]
    assert min(values) < 0 < max(values)


def test_a_pickled_game_loads_in_a_process_that_has_not_imported_the_adapter():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).new_initial_state().num_players())"
    game = pickle.dumps(pyspiel.load_game("frogiz(players=3)"))
    assert subprocess.check_output([sys.executable, "-c", code], input=game).strip() == b"3"
