"""The review of a game, and the chances that it draws."""

import numpy as np
import pytest

from frogpond import pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog.coach import review
from tests.coach.games import SHORT_GAME
from training import chances as fitting


def judged(position, action, **options):
    return run_now(review.review(pifrog.from_position(position, **options), [action]))[0]


def test_the_chances_turn_where_a_piece_is_given_away_and_end_at_the_result():
    judgements = run_now(review.review(pifrog.new_game(setup="forward"), SHORT_GAME.split()))
    assert [each.fault for each in judgements[:6]] == [None] * 6
    blunder = judgements[12]
    assert blunder.fault.reason.words() == "this lets the frog on a5 jump the pig on a4"
    assert blunder.after.frogs > blunder.before.frogs + review.MISTAKE
    assert judgements[-1].after == (0, 1)
    assert all(0 <= sum(each.after) <= 1.001 for each in judgements)
    assert [each.after for each in judgements[:-1]] == [each.before for each in judgements[1:]]


@pytest.mark.parametrize(
    ("position", "action", "words"),
    [
        (
            "a1n,b1n,c2n,d4w,f1n,g1n,e1n/a7s,b7s,c5s,d7s,e7s,f7s,g7s/pigs/0",
            "d4-c4",
            "this lets the frog on c5 jump twice",
        ),
        (
            "a1n,b1n,c1n,d3n,e1n,f1n,g1n/a7s,b7s,c7s,e4w,e7s,f7s,g7s/frogs/0",
            "e4-d4",
            "this lets the pig on d3 crush the frog on d4",
        ),
        ("a1n,b1n,d3n,e1n/a7s,d4w,g7s/pigs/0", "a1-a2", "the piece on d3 could have won at once"),
    ],
)
def test_a_mistake_has_a_plain_reason_and_a_better_action(position, action, words):
    fault = judged(position, action).fault
    assert fault.reason.words() == words
    assert judged(position, fault.better).fault is None


def test_a_set_up_is_not_judged():
    assert run_now(review.review(pifrog.new_game(), ["a1=s", "b1=s"])) == [(0, None, None, None)] * 2


def test_the_fit_finds_a_known_curve_again():
    chance = np.random.default_rng(1)
    leads = chance.normal(0, 2, 20_000)
    wins = chance.random(len(leads)) < fitting.predict(np.array([0.7, 1.3]), leads)
    assert fitting.fit(leads, wins.astype(float)) == pytest.approx([0.7, 1.3], abs=0.06)
