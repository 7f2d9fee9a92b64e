"""A batch with an opponent."""

import random
from collections import Counter

import numpy as np
import pytest

from frogpond import IllegalActionError, OptionError, bots, pifrog
from frogpond.adapters import encodings
from frogpond.adapters.batch import PiFroGBatch, impulse
from frogpond.adapters.encodings import pifrog as encoding
from frogpond.lab import BotError
from frogpond.pifrog.engine.impulse import on_impulse
from tests.rules.helpers import lively_action, refused

SHORT = {
    "layout": "b2,c2,d2/b5,c5,d5",
    "pieces": 3,
    "captures_to_win": 1,
    "home_to_win": 1,
    "quiet_limit": 12,
}


class Spy(random.Random):
    """A generator that keeps the list that it was asked to choose from."""

    def choice(self, actions):
        self.offered = actions
        return actions[0]


def test_the_compiled_level1_chooses_evenly_among_the_same_actions_as_the_plain_one():
    chance, spy, kinds = random.Random(0), Spy(0), Counter()
    # Pigs that are all at their goal, with a frog to capture, a frog to turn on, and no frog near.
    states = [
        pifrog.from_position(f"a7n,b7n,c7s/{frog},f4s,g4s/pigs/0", home_to_win=4)
        for frog in ("c6s", "a6s", "e4s")
    ]
    for options in (
        {},
        {"layout": "staggered", "max_jumps": 3},
        {**SHORT, "quiet_limit": 60, "home_to_win": 3},
    ):
        for _ in range(5):
            state = pifrog.new_game(setup="forward", **options)
            while not state.outcome:
                states.append(state)
                state = state.play(lively_action(state, chance))
    for state in states:
        batch = PiFroGBatch(1, position=state.position, **state.options.to_json())
        for alert in False, True:
            on_impulse(state.view(state.to_move), spy, alertness=alert)
            count = len(spy.offered)
            picked, same_game = np.empty(count, np.int64), np.zeros(count, np.int64)
            fractions = (np.arange(count) + 0.5) / count
            impulse.pick(batch._games, batch._common[0], same_game, np.full(count, alert), fractions, picked)
            assert sorted(picked) == sorted(map(encoding.action_index, spy.offered)), state
            kinds[alert, "+".join(sorted({action.kind for action in spy.offered}))] += 1
    assert kinds.keys() >= {
        (False, "step"),
        (False, "face"),
        (True, "capture"),
        (False, "capture"),
        (False, "face+step"),
    }


@pytest.mark.parametrize("opponent", ["random", "level1", "level3"])
@pytest.mark.parametrize(("side", "seats"), [("pigs", {0}), ("frogs", {1}), ("random", {0, 1})])
def test_the_caller_is_always_to_move_and_a_seed_fixes_the_games(opponent, side, seats):
    def played(seed):
        batch, steps = PiFroGBatch(6, seed=seed, opponent=opponent, side=side, **SHORT), []
        for _ in range(25):
            steps.append(batch.step(batch.random_actions()))
        return [np.array(field) for field in zip(*steps, strict=True)]

    _, _, to_move, rewards, terminated, _ = first = played(0)
    assert set(to_move.flat) == seats
    assert (to_move[1:] == to_move[:-1])[~terminated[1:]].all()
    assert terminated.any(axis=0).all()
    assert not rewards[~terminated].any()
    assert all(map(np.array_equal, first, played(0)))
    assert not np.array_equal(first[0], played(1)[0])


def test_a_bot_of_ones_own_gets_the_views_and_the_results_of_the_library():
    class Lively:
        """Its choice follows from the whole view, so the test can tell what it must have played."""

        def choose(self, view):
            actions = view.legal_actions()
            return random.Random(str(view.history) + view.position).choice(actions)

    def replied(state):
        while state.to_move == 0:
            state = state.play(Lively().choose(state.view(0)))
        return state

    batch, start = PiFroGBatch(5, seed=0, opponent=Lively, side="frogs", **SHORT), pifrog.new_game(**SHORT)
    states, enders = [replied(start)] * 5, set()
    for _ in range(120):
        step = batch.step(actions := batch.random_actions())
        for game, state in enumerate(states):
            moved = state.play(encoding.action_in(state.board, actions[game]))
            state = replied(moved)
            assert step.terminated[game] == bool(state.outcome)
            assert step.rewards[game].tolist() == encodings.rewards(state.outcome, 2)
            if state.outcome:
                enders.add(state is moved)
                state = replied(start)
            assert np.array_equal(step.observation[game], encoding.observation(state.view(1)))
            states[game] = state
    assert enders == {True, False}


def test_a_class_is_made_for_each_game_with_its_own_seed():
    seeds = []

    def factory(seed):
        seeds.append(seed)
        return bots.create("pifrog", "random", seed=seed)

    batch = PiFroGBatch(4, seed=0, opponent=factory, **SHORT)
    ended = sum(batch.step(batch.random_actions()).terminated.sum() for _ in range(20))
    assert len(set(seeds)) == 4 + ended > 4


def test_an_illegal_action_changes_nothing_but_a_cheating_opponent_calls_for_a_reset():
    class Cheat:
        def choose(self, view):
            return "a7-a1"

    batch = PiFroGBatch(2, opponent=Cheat(), setup="forward")
    with pytest.raises(IllegalActionError):
        batch.step([0, 0])
    with pytest.raises(BotError, match="the opponent Cheat chose"):
        batch.step(batch.random_actions())
    with refused("reset_needed", OptionError):
        batch.step(batch.random_actions())
    assert not batch.reset().to_move.any()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"side": "frogs"}, "need an opponent"),
        ({"opponent": "level9"}, "there is no bot"),
        ({"opponent": "random", "side": "toads"}, "side"),
        ({"opponent": "level6", "side": "frogs", "position": "a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"}, "first turn"),
    ],
)
def test_a_bad_opponent_or_side_is_refused(arguments, words):
    with pytest.raises(OptionError, match=words):
        PiFroGBatch(2, **arguments)
