"""The suggested opponent, with real games and the pages' own script."""

import json
import statistics
import subprocess

import pytest

from benchmarks import opponent_strengths
from benchmarks.opponent_settling import trials
from frogpond import pifrog
from frogpond.pifrog import head_starts


@pytest.mark.parametrize("level", [1, 3])
def test_a_player_of_fixed_strength_settles_on_an_even_match(level):
    with trials("rulebook", [0, 1], seed=level * 10**7) as run:
        scores = [run.score(level, run.settle(level), 20) for _ in range(6)]
    assert 0.35 <= statistics.mean(scores) <= 0.65


def test_the_strengths_were_measured_under_the_present_presets_and_head_starts():
    script = f"console.log(JSON.stringify((await import('{opponent_strengths.TARGET.as_uri()}')).MEASURED))"
    measured = json.loads(subprocess.check_output(["node", "--input-type=module", "--eval", script]))
    assert measured.keys() == pifrog.PRESETS.keys()
    for name, changes in pifrog.PRESETS.items():
        options, sizes = pifrog.new_game(**changes).options, range(1, len(head_starts.STEPS) + 1)
        assert measured[name]["options"] == options.to_json()
        for side, targets in enumerate(measured[name]["targets"]):
            assert targets[1:] == [head_starts.targets(options, side, steps) for steps in sizes]
