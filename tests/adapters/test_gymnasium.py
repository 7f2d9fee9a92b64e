"""The Gymnasium environments."""

import pickle
import random
import shlex
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from frogpond import IllegalActionError, NotationError, OptionError, bots, frogiz, pifrog, records
from frogpond.adapters import encodings
from frogpond.adapters.gymnasium import environment
from frogpond.lab import BotError
from tests.rules.helpers import refused

WIN_IN_ONE = "a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"


def make(game, **arguments):
    return gymnasium.make(f"frogpond/{game}-v0", **arguments).unwrapped


def encoding_of(env):
    return getattr(encodings, env.game_state.game)


def episode(env, learner, seed=None):
    """The last step's results. Each observation on the way is checked against the library's."""
    encoding, (seen, info) = encoding_of(env), env.reset(seed=seed)
    while True:
        view = env.game_state.view(info["seat"])
        assert np.array_equal(seen, encoding.observation(view))
        assert np.array_equal(info["action_mask"], encoding.action_mask(view))
        assert np.array_equal(env.action_masks(), info["action_mask"])
        seen, reward, terminated, truncated, info = env.step(
            encoding.action_index(learner.choose(env.view()))
        )
        if terminated or truncated:
            return reward, terminated, truncated, info
        assert reward == 0
        assert env.action_masks().sum() > 1


class First:
    """Plays the first legal action, and notes what it was made with and the seats that it played."""

    def __init__(self, seed=None):
        self.seed, self.seats = seed, set()

    def choose(self, view):
        self.seats.add(view.seat)
        return str(view.legal_actions()[0])


@pytest.mark.parametrize(
    ("game", "arguments"),
    [
        ("PiFroG", {}),
        ("PiFroG", {"opponent": "level2", "side": "frogs"}),
        ("Frogiz", {}),
        ("Frogiz", {"players": 4, "row": 1, "side": "random", "opponent": "sleepy"}),
    ],
)
def test_gymnasiums_check_env_passes_with_no_warning(game, arguments):
    with warnings.catch_warnings(action="error"):
        check_env(make(game, **arguments))


@pytest.mark.parametrize(("side", "seat"), [("pigs", 0), ("frogs", 1)])
def test_a_strong_learner_is_rewarded_for_beating_level1_on_either_side(side, seat):
    env = make("PiFroG", opponent="level1", side=side, layout="staggered")
    reward, terminated, truncated, info = episode(env, bots.create("pifrog", "level5", seed=0), seed=0)
    assert (reward, terminated, truncated, info["winners"]) == (1, True, False, [seat])
    assert records.loads(records.dumps(env.game_state)).options.layout == "staggered"
    assert not env.action_masks().any()
    with refused("game_over"):
        env.step(0)


def test_a_frogiz_episode_is_the_librarys_game_with_only_the_choices_left_to_the_learner():
    env, greedy, seen = make("Frogiz", players=3, row=3, side=1), bots.create("frogiz", "greedy"), set()
    for seed in range(8):
        reward, *_ = episode(env, greedy, seed)
        plain = frogiz.new_game(players=3, row=3, seed=seed)
        while plain.outcome is None:
            plain = plain.play(greedy.choose(plain.view(plain.to_move)))
        assert env.game_state.actions == plain.actions
        assert reward == encodings.rewards(plain.outcome, 3)[1]
        seen.add(reward)
    assert min(seen) < 0 < max(seen)


def test_a_game_with_no_choice_in_it_is_an_episode_of_one_forced_step():
    env, forced = make("Frogiz", row=1), 0
    for seed in range(20):
        env.reset(seed=seed)
        assert env.game_state.initial() == frogiz.new_game(row=1, seed=seed)
        if env.action_masks().sum() == 1:
            forced += 1
            _, reward, terminated, _, info = env.step(env.action_masks().argmax())
            assert terminated
            assert reward == encodings.rewards(env.game_state.outcome, 2)[info["seat"]]
    assert forced


@pytest.mark.parametrize(
    ("game", "arguments"),
    [("PiFroG", {"opponent": "level2", "quiet_limit": 9}), ("Frogiz", {"opponent": "random", "row": 2})],
)
def test_a_seed_fixes_its_episode_and_those_that_follow(game, arguments):
    def played(env, seed):
        seats = []
        for each in seed, *[None] * 5:
            seats.append((episode(env, First(), each)[3]["seat"], env.game_state.actions))
        return seats

    env = make(game, side="random", **arguments)
    first = played(env, 1)
    assert first == played(env, np.int64(1)) == played(make(game, side="random", **arguments), 1)
    assert first != played(env, 2)
    assert len(set(first)) > 2
    assert {seat for seat, _ in first} == {0, 1}


def test_an_opponent_is_a_name_a_class_or_an_object_and_they_sit_clockwise_from_the_learner():
    made, kept = [], First()

    def factory(seed):
        made.append(First(seed))
        return made[-1]

    env = make("Frogiz", players=4, row=2, side=2, opponent=[factory, kept, f"{__name__}:First"])
    for seed in 0, None:
        episode(env, First(), seed)
    assert ([bot.seats for bot in made], kept.seats) == ([{3}, {3}], {0})
    assert made[0].seed != made[1].seed


def test_an_opponent_that_cheats_is_named_and_the_episode_cannot_go_on():
    class Cheat:
        def choose(self, view):
            return "a7-a1"

    env = make("PiFroG", opponent=Cheat, setup="forward")
    env.reset()
    with pytest.raises(BotError, match="the opponent Cheat chose 'a7-a1', but") as caught:
        env.step(encodings.pifrog.action_index("a1-a2"))
    assert list(map(str, records.loads(caught.value.record).actions)) == ["a1-a2"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_an_engine_can_be_the_opponent_and_one_that_exits_is_named():
    python = shlex.quote(sys.executable)
    env = make(
        "PiFroG", opponent=f"ugi:{python} -m frogpond engine", seconds=1, position=WIN_IN_ONE, quiet_limit=2
    )
    env.reset()
    assert env.step(encodings.pifrog.action_index("a1-a2"))[2]
    assert len(env.game_state.actions) == 2
    with pytest.raises(BotError, match="the opponent ugi:"):
        make("PiFroG", opponent=f"ugi:{python} -c pass", side="frogs").reset()


def test_resets_options_hold_for_one_episode():
    env = make("PiFroG", opponent="random", quiet_limit=9)
    env.reset(options={"position": WIN_IN_ONE})
    assert env.game_state == pifrog.from_position(WIN_IN_ONE, quiet_limit=9)
    assert env.step(encodings.pifrog.action_index("d3xd4"))[1:3] == (1, True)
    env.reset()
    assert env.game_state == pifrog.new_game(quiet_limit=9)


def test_an_illegal_action_changes_nothing_and_a_habit_of_them_is_warned_of_and_cut_off():
    env, illegal = make("PiFroG", opponent="random", setup="forward"), encodings.pifrog.action_index("d4=n")
    before, _ = env.reset()
    seen, reward, terminated, truncated, info = env.step(illegal)
    assert (reward, terminated, truncated, env.game_state.actions) == (0, False, False, ())
    assert np.array_equal(seen, before)
    assert "d4" in info["illegal"]
    with pytest.warns(UserWarning, match="action_masks") as warned:
        ends = [env.step(illegal)[2:4] for _ in range(999)]
    assert ends == [(False, False)] * 998 + [(False, True)]
    assert len(warned) == 1


def test_a_strict_environment_raises_for_an_illegal_action_and_any_does_for_no_action():
    env = make("Frogiz", strict=True)
    env.reset(seed=0)
    before = env.game_state
    with pytest.raises(IllegalActionError):
        env.step(env.action_masks().argmin())
    assert env.game_state is before
    env = make("Frogiz")
    env.reset(seed=0)
    for nonsense in -1, 12, 1.0, "draw", None:
        with pytest.raises(NotationError):
            env.step(nonsense)


def test_a_game_that_could_go_on_for_ever_is_truncated(monkeypatch):
    monkeypatch.setattr(environment, "MAX_ACTIONS", 21)
    env = make("PiFroG", opponent=First, quiet_limit=None, repetition_limit=None)
    assert episode(env, First())[:3] == (0, False, True)
    assert len(env.game_state.actions) == 21


@pytest.mark.parametrize(
    ("game", "arguments", "words"),
    [
        ("PiFroG", {"opponent": "level9"}, "there is no bot 'level9'"),
        ("PiFroG", {"opponent": "no_such_module:Bot"}, "no_such_module"),
        ("PiFroG", {"opponent": 3}, "a bot's class"),
        ("PiFroG", {"side": "toads"}, "pigs, frogs, random"),
        ("PiFroG", {"seconds": 0}, "seconds"),
        ("PiFroG", {"strict": "no"}, "strict"),
        ("PiFroG", {"layuot": "row"}, "layuot"),
        ("PiFroG", {"position": "a1n,b1n,c1n/a7s,b7s/frogs/0"}, "already over"),
        ("Frogiz", {"side": 2}, "side"),
        ("Frogiz", {"seed": 1}, "reset"),
        ("Frogiz", {"players": 4, "opponent": ["greedy", "sleepy"]}, "each of the 3"),
    ],
)
def test_a_bad_argument_is_refused_when_the_environment_is_made(game, arguments, words):
    with pytest.raises(OptionError, match=words):
        make(game, **arguments)


def test_a_reset_that_cannot_be_done_is_refused():
    env = make("Frogiz")
    for arguments in {"seed": -1}, {"seed": 1.5}, {"options": [1]}, {"options": {"players": 3}}:
        with pytest.raises(OptionError):
            env.reset(**arguments)
    with pytest.raises(OptionError, match="before the learner's first turn"):
        make("PiFroG", position=WIN_IN_ONE, side="frogs", opponent="level6").reset(seed=0)


@pytest.mark.parametrize(("game", "arguments"), [("PiFroG", {"quiet_limit": 2}), ("Frogiz", {"row": 2})])
def test_frames_keep_their_size_and_follow_the_game(game, arguments):
    env, frames, over = make(game, opponent="random", render_mode="rgb_array", **arguments), [], False
    env.reset(seed=3)
    while not over:
        frames.append(env.render())
        over = env.step(env.action_masks().argmax())[2]
    frames.append(env.render())
    assert len({(frame.shape, frame.dtype) for frame in frames}) == 1
    assert len({frame.tobytes() for frame in frames}) == len(frames) > 2


def test_a_frame_shows_a_cards_number_which_only_its_text_tells():
    env = make("Frogiz", render_mode="rgb_array")
    env.reset(seed=0)
    while "8" not in env.view().rows[0]:
        env.step(env.action_masks().argmax())
    assert (env.render() == (0x1F, 0x69, 0xAD)).all(axis=2).sum() > 100  # The colour of an 8.


def test_vector_environments_run_in_other_processes_and_a_frogiz_game_can_be_pickled():
    envs = gymnasium.make_vec("frogpond/Frogiz-v0", 2, "async", {"context": "spawn"}, row=2)
    try:
        _, info = envs.reset(seed=0)
        chance, ended = random.Random(0), 0
        for _ in range(40):
            masks = info["action_mask"]
            _, _, terminated, _, info = envs.step([chance.choice([*np.flatnonzero(m)] or [0]) for m in masks])
            assert "illegal" not in info
            ended += terminated.sum()
    finally:
        envs.close()
    assert ended
    env = make("Frogiz", opponent="sleepy")
    env.reset(seed=0)
    twin, action = pickle.loads(pickle.dumps(env)), env.action_masks().argmax()
    assert np.array_equal(twin.step(action)[0], env.step(action)[0])
