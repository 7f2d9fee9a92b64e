"""The batched PiFroG environment, held equal to the plain rules."""

import random
from collections import Counter

import numpy as np
import pytest

from frogpond import IllegalActionError, NotationError, OptionError, games
from frogpond.adapters import encodings
from frogpond.adapters.batch import REASONS, PiFroGBatch
from tests.rules.helpers import lively_action, refused
from tests.rules.variants import random_variant

encoding = encodings.pifrog
CROWDED = "a2n,a4w,a6e,c3n,d1n,f3e,f5n/a1n,b7s,c4s,d2w,e2n,g3e,f6n/frogs/7"
RULES = [
    {},
    {"layout": "staggered", "first": "frogs", "repetition_limit": None, "quiet_limit": 30},
    {"setup": "forward", "repetition_limit": 2, "quiet_limit": 9, "frogs_win_draws": True},
    {"position": CROWDED, "max_jumps": 3, "crush_needs_gap": True},
    {"position": CROWDED.replace("frogs", "pigs"), "quiet_limit": None},
    {"position": "a1n,c6n,e6n,g6n,g4n/a2s,c2s,e2s,b5s/pigs/0"},
    {"position": "a1n,b1e,c1n,d1n,e1n,f1n,g1n/a7s,c7w/frogs/setup", "first": "frogs"},
]


def compare(options, size, steps, choose):
    """Play the same actions in a batch and by the plain rules. Returns what came up."""
    start = games.find("pifrog").new_game(options)
    batch, states, seen = PiFroGBatch(size, **options), [start] * size, Counter()
    step = batch.reset()
    for _ in range(steps):
        views = [state.view(state.to_move) for state in states]
        assert np.array_equal(step.observation, [encoding.observation(view) for view in views])
        assert np.array_equal(step.action_mask, [encoding.action_mask(view) for view in views])
        assert step.to_move.tolist() == [view.seat for view in views]
        actions = list(map(choose, states))
        step = batch.step([encoding.action_index(action) for action in actions])
        states = [state.play(action) for state, action in zip(states, actions, strict=True)]
        reasons = [state.outcome and state.outcome.reason for state in states]
        assert [REASONS[reason] for reason in step.reason] == reasons
        assert step.terminated.tolist() == [reason is not None for reason in reasons]
        assert step.rewards.tolist() == [encodings.rewards(state.outcome, 2) for state in states]
        seen.update(reasons)
        seen.update(
            (view.seat, action.kind, len(action.path)) for view, action in zip(views, actions, strict=True)
        )
        states = [start if state.outcome else state for state in states]
    assert [batch.state(game).position for game in range(size)] == [state.position for state in states]
    return seen


def test_every_array_equals_the_plain_rules():
    chance = random.Random(0)

    def choose(state):
        # Turning one piece between two facings is what brings a position back.
        turns = [action for action in state.legal_actions()[:8] if action.facing in ("n", "s")]
        return turns[0] if turns and chance.random() < 0.35 else lively_action(state, chance)

    seen = sum((compare(options, 8, 130, choose) for options in RULES), Counter())
    assert set(seen) == {
        *REASONS,
        *((side, *kind) for side in (0, 1) for kind in [("face", 0), ("step", 1), ("capture", 1)]),
        (1, "capture", 2),
        (1, "capture", 3),
    }


def test_every_array_equals_the_plain_rules_under_random_variants():
    chance, seen = random.Random(0), Counter()
    for _ in range(25):
        options = random_variant(chance) | {"setup": chance.choice(["choose", "forward"])}
        seen += compare(options, 2, 45, lambda state: lively_action(state, chance))
    assert min(seen["captures"], seen["home"]) >= 3


def test_a_repetition_is_noticed_however_long_ago_the_position_stood():
    facings = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]

    def choose(state):
        """Two odometers, which return to the start after 512 actions."""
        count = len(state.actions) // 2 + 1
        rank, pieces = ("1", state.view().pigs) if state.to_move == 0 else ("7", state.view().frogs)
        square = "abc"[(count % 8 == 0) + (count % 64 == 0)] + rank
        turned = facings[(facings.index(pieces[square]) + (2 if square[0] == "c" else 1)) % 8]
        return next(action for action in state.legal_actions() if str(action) == f"{square}={turned}")

    assert (
        compare({"setup": "forward", "quiet_limit": None, "repetition_limit": 2}, 1, 520, choose)[
            "repetition"
        ]
        == 1
    )


@pytest.mark.parametrize("options", [{}, {"position": CROWDED}], ids=["set-up", "play"])
def test_an_illegal_action_names_its_game_and_changes_no_game(options):
    batch = PiFroGBatch(2, **options)
    mask, before = batch.reset().action_mask[0], batch.state(0)
    for index in np.flatnonzero(mask == 0):
        with pytest.raises(IllegalActionError, match=r"^in game 1, "):
            batch.step([mask.argmax(), index])
    for actions in (
        [0],
        [[0, 0]],
        [0.0, 0.0],
        [True, True],
        None,
        [-1, 0],
        [539, 0],
        np.full(2, 2**63, np.uint64),
    ):
        with pytest.raises(NotationError):
            batch.step(actions)
    assert batch.state(0) == batch.state(1) == before


def test_random_actions_are_uniform_over_the_legal_ones_and_follow_the_seed():
    batch, again = (PiFroGBatch(20_000, seed=0, position=CROWDED, max_jumps=3) for _ in range(2))
    legal = np.flatnonzero(encoding.action_mask(batch.state(0).view(1)))
    actions = batch.random_actions()
    chosen, counts = np.unique(actions, return_counts=True)
    assert chosen.tolist() == legal.tolist()
    assert np.abs(counts / counts.mean() - 1).max() < 0.2
    assert np.array_equal(actions, again.random_actions())


def test_a_later_step_leaves_earlier_arrays_alone_and_reset_starts_again():
    batch = PiFroGBatch(3, seed=0)
    first = batch.reset()
    kept = [array.copy() for array in first]
    for _ in range(20):
        batch.step(batch.random_actions().astype(np.int16))
    assert all(map(np.array_equal, first, kept))
    assert all(map(np.array_equal, batch.reset(), kept))


@pytest.mark.parametrize(
    ("size", "options", "code"),
    [
        (0, {}, "option_range"),
        (1, {"row": 3}, "option_unknown"),
        (1, {"position": "a1n/a7s/pigs/0"}, "game_over"),
    ],
)
def test_a_bad_option_is_refused(size, options, code):
    with refused(code, OptionError):
        PiFroGBatch(size, **options)
