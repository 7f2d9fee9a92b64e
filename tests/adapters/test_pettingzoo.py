"""The PettingZoo environments."""

import copy
import pickle
import random
from functools import partial

import numpy as np
import pettingzoo
import pytest
from pettingzoo import test as official

from frogpond import IllegalActionError, NotationError, OptionError, bots, frogiz, records
from frogpond.adapters import encodings
from frogpond.adapters.pettingzoo import base, frogiz_v0, pifrog_v0
from tests.rules.helpers import refused

make_by_name = partial(pettingzoo.make, "aec")
MAKERS = {
    "frogiz": frogiz_v0.env,
    "frogiz-4": partial(make_by_name, "frogpond/frogiz-v0", players=4, row=[2, 3, 2, 1], climb_to=3, first=3),
    "pifrog": pifrog_v0.env,
    "pifrog-house": partial(
        make_by_name, "frogpond/pifrog-v0", layout="staggered", setup="forward", first="frogs", max_jumps=3
    ),
    "pifrog-variant": partial(
        pifrog_v0.env, layout="a1,b1,c1,d4/c5,d5,e5", pieces=3, captures_to_win=(1, 2), home_to_win=1
    ),
}
every_env = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


def final_steps(env):
    """What each agent is told once the game has ended."""
    told = {}
    for agent in env.agent_iter():
        told[agent] = env.last()[1:]
        env.step(None)
    return told


@every_env
@pytest.mark.filterwarnings("error", "ignore:Observation space for each agent probably")
def test_pettingzoos_api_test_passes(make):
    official.api_test(make(), num_cycles=600)


@every_env
def test_pettingzoos_seed_test_passes(make):
    official.seed_test(make, num_cycles=100)


@every_env
def test_an_illegal_action_raises_and_changes_nothing(make):
    env = make()
    env.reset(seed=0)
    before, agent = env.game_state, env.agent_selection
    with pytest.raises(IllegalActionError):
        env.step(np.argmin(env.observe(agent)["action_mask"]))
    for action in None, -1, 10_000:
        with pytest.raises(NotationError):
            env.step(action)
    assert (env.game_state, env.agent_selection) == (before, agent)
    assert env.last()[1:] == (0, False, False, {})


def test_a_seed_deals_the_librarys_game_and_fixes_later_resets():
    def games(seed):
        env = frogiz_v0.env(players=3)
        return [env.reset(seed=given) or env.game_state for given in (seed, None, None)]

    assert games(0)[0] == frogiz.new_game(players=3, seed=0)
    assert games(0) == games(np.int64(0))
    assert len({*games(0), *games(1)}) == 6


def test_frogponds_bots_play_and_every_agent_gets_its_reward():
    env, bot = frogiz_v0.env(players=3, row=[4, 3, 4]), bots.create("frogiz", "greedy")
    env.reset(seed=0)
    while not env.terminations["player_0"]:
        env.step(encodings.frogiz.action_index(bot.choose(env.view(env.agent_selection))))
    assert records.loads(records.dumps(env.game_state)).outcome.winners == (2,)
    info = {"winners": [2], "reason": "row"}
    assert final_steps(env) == {
        f"player_{seat}": ([-0.5, -0.5, 1][seat], True, False, info) for seat in range(3)
    }


def test_the_winner_of_pifrog_gets_one_and_the_loser_minus_one():
    env = pifrog_v0.env(position="a1n,b1n,d3n/a7s,d4w,g7s/pigs/0")
    env.reset()
    env.step(encodings.pifrog.action_index("d3xd4"))
    assert {agent: told[0] for agent, told in final_steps(env).items()} == {"player_0": 1, "player_1": -1}


def test_a_game_that_could_go_on_for_ever_is_truncated(monkeypatch):
    monkeypatch.setattr(base, "MAX_ACTIONS", 3)
    env = pifrog_v0.env(setup="forward", quiet_limit=None, repetition_limit=None)
    env.reset()
    for action in "a1=e", "a7=e", "a1=n":
        env.step(encodings.pifrog.action_index(action))
    assert [told[:3] for told in final_steps(env).values()] == [(0, False, True)] * 2


@pytest.mark.parametrize("module", [frogiz_v0, pifrog_v0])
def test_each_render_mode_shows_the_game(module, capsys):
    shown = {}
    for mode in module.raw_env.metadata["render_modes"]:
        env = module.env(render_mode=mode)
        env.reset(seed=0)
        shown[mode] = env.render()
    assert shown["human"] is None
    assert capsys.readouterr().out == f"{shown['ansi']}\n\n" * 2
    assert shown["svg"] == env.game_state._repr_svg_()
    assert env.state_space.contains(env.state())


@every_env
def test_a_copied_or_pickled_environment_goes_on_from_the_same_place(make):
    env, chance = make().unwrapped, random.Random(0)
    env.reset(seed=0)
    for _ in range(5):
        env.step(chance.choice(np.flatnonzero(env.last()[0]["action_mask"])))
    for twin in copy.deepcopy(env), pickle.loads(pickle.dumps(env)):
        assert twin.game_state == env.game_state
        twin.step(np.argmax(twin.last()[0]["action_mask"]))
        assert twin.game_state != env.game_state


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (partial(frogiz_v0.env, players=5), "option_range"),
        (partial(frogiz_v0.env, seed=1), "option_unknown"),
        (partial(pifrog_v0.env, players=2), "option_unknown"),
        (partial(pifrog_v0.env, render_mode="window"), "option_choice"),
        (partial(pifrog_v0.env, position="a1n/a7s/pigs/0"), "game_over"),
    ],
)
def test_a_bad_option_is_refused_at_once(make, code):
    with refused(code, OptionError):
        make()
