"""Random PiFroG in the kernel, replayed under the plain rules."""

from collections import Counter

import pytest

from frogpond import lab, records
from frogpond.lab.run.plan import checked
from frogpond.lab.statistics.measures import seats_in
from frogpond.pifrog.engine import random_games
from frogpond.pifrog.engine.encoding import read_action

NEAR_THE_END = "b6n,c7n,d7n,e4n,f3n/b1s,c1s,d2s,e5s,g4sw/frogs/3"
FEW_LEFT = "c3n,d3n,e3n/c4s,d4s,e4s/pigs/0"
CASES = [
    {},
    {"setup": "forward", "first": "frogs", "repetition_limit": 2},
    {"layout": "staggered", "first": "frogs", "frogs_win_draws": True, "quiet_limit": 30},
    {"position": "a1e,c1n//pigs/setup", "repetition_limit": 2},
    {"position": NEAR_THE_END, "max_jumps": 3, "quiet_limit": None},
    {"position": FEW_LEFT, "crush_needs_gap": True, "repetition_limit": 2, "frogs_win_draws": True},
    {"layout": "c3,d3,e3/c5,d5,e5,g1", "pieces": (3, 4), "captures_to_win": (2, 1), "home_to_win": (1, 2)},
    {"setup": "forward", "pieces": (4, 6), "captures_to_win": 1, "home_to_win": 1},
]


def planned(options):
    return checked("pifrog", options, "random", seed=1, rotate=True, long=False, seconds=None)


def replay(plan, number):
    state = plan.start()
    (game,), codes = random_games.play(state, plan.randomness(range(number, number + 1)), records.MAX_ACTIONS)
    for code in codes[: game["actions"]].tolist():
        state = state.play(read_action(code, state.to_move))
    assert state.outcome.reason == plan.simulator.kernel_endings[game["ending"]]
    assert list(state.outcome.winners) == seats_in(int(game["winners"]))
    return state


def test_the_kernel_plays_legal_games_to_the_plain_rules_endings():
    outcomes = {replay(planned(options), number).outcome for options in CASES for number in range(25)}
    assert {outcome.reason for outcome in outcomes} == {"captures", "home", "repetition", "quiet"}
    assert {outcome.winners for outcome in outcomes} == {(), (0,), (1,)}


def test_the_kernel_sets_up_with_every_facing_alike():
    plan = planned({"quiet_limit": 1})
    placed = Counter(str(action) for number in range(400) for action in replay(plan, number).actions[:14])
    assert len(placed) == 14 * 8
    assert 25 < min(placed.values()) < max(placed.values()) < 80


def test_random_play_is_almost_always_drawn_by_the_quiet_limit():
    result = lab.simulate("pifrog", 5000, "random", seed=1)
    assert result.endings["quiet"].value > 0.99
    assert result.ties.value == 1
    assert min(result.lengths["actions"]) >= 14


@pytest.mark.parametrize("bot", ["random", "tests.lab.own_bots:Spinner"])
def test_a_game_with_no_limits_stops_unfinished(bot, monkeypatch):
    monkeypatch.setattr(records, "MAX_ACTIONS", 50)
    result = lab.simulate("pifrog", 2, bot, seed=1, jobs=1, quiet_limit=None, repetition_limit=None)
    assert (list(result.endings), result.lengths["actions"]) == (["unfinished"], {50: 2})
