"""A PiFroG view can be played on from, under its own rules."""

import pickle
import random

import pytest

from frogpond import pifrog


@pytest.mark.parametrize(
    "options", [pifrog.PRESETS["even"], {"setup": "forward", "quiet_limit": None, "repetition_limit": 4}]
)
def test_a_views_state_goes_on_exactly_as_the_game_does(options):
    state, dice = pifrog.new_game(**options), random.Random(1)
    while state.outcome is None and len(state.actions) < 200:
        resumed = pickle.loads(pickle.dumps(state.view())).state()
        action = dice.choice(state.legal_actions())
        state = state.play(action)
        assert resumed.play(action) == pickle.loads(pickle.dumps(resumed.play(action))) == state


def test_it_knows_the_repetitions_and_the_ending():
    state = pifrog.from_moves("a1=e a7=e a1=n a7=s a1=e a7=e a1=n")
    assert state.view(1).state().play("a7=s").outcome.reason == "repetition"
    assert state.resign(0).view().state().outcome.winners == (1,)
