"""A user's bot that fails is reported with the record that reproduces it."""

import json
import pickle

import pytest

from frogpond import FrogpondError, IllegalActionError, lab, records
from tests.lab import own_bots
from tests.lab.own_bots import MODULE


def failure(*arguments, **options):
    with pytest.raises(lab.BotError) as caught:
        lab.simulate(*arguments, **{"seed": 1, "jobs": 1, **options})
    return caught.value


def test_the_record_and_the_bots_seed_reproduce_an_error():
    error = failure("frogiz", 500, ["greedy", own_bots.Fragile], row=2)
    assert "raised ZeroDivisionError: division by zero (own_bots.py, line" in str(error)
    details, failed = json.loads(error.record)["failure"], records.loads(error.record)
    assert details["game_number"] > 1
    assert "return 1 / 0" in details["traceback"]
    bot, state, seat = own_bots.Fragile(details["bot_seed"]), failed.initial(), details["seat"]
    for action in failed.actions:
        assert state.to_move != seat or bot.choose(state.view(seat)) == action
        state = state.play(action)
    with pytest.raises(ZeroDivisionError):
        bot.choose(state.view(seat))


def test_the_first_failure_is_reported_however_the_work_is_split():
    alone, shared = (
        failure("frogiz", 500, ["greedy", own_bots.Fragile], row=2, jobs=jobs) for jobs in (1, 2)
    )
    assert (str(shared), shared.record, shared.__notes__) == (str(alone), alone.record, alone.__notes__)
    assert isinstance(alone.__cause__, ZeroDivisionError)
    assert pickle.loads(pickle.dumps(alone)).record == alone.record


def test_an_illegal_action_is_reported_with_the_rule_that_it_breaks():
    error = failure("frogiz", 50, f"{MODULE}:Cheat")
    state = records.loads(error.record)
    with pytest.raises(IllegalActionError) as refusal:
        state.play(own_bots.Cheat().choose(state.view(state.to_move)))
    assert str(error).endswith(f"chose 'discard', but {refusal.value}")


@pytest.mark.parametrize(
    ("bot", "problem"),
    [
        ("Silent", "chose None, but"),
        ("Forger", "chose something unreadable"),
        ("Quitter", "raised SystemExit: no more"),
        ("Stillborn", "ValueError: two ("),
    ],
)
def test_other_failures_have_a_record_too(bot, problem):
    error = failure("pifrog", 1, f"random,{MODULE}:{bot}")
    assert problem in str(error)
    assert (error.params["seat"], records.loads(error.record).outcome) == (1, None)


def test_a_bot_that_kills_its_worker_ends_the_run_with_a_reason():
    with pytest.raises(FrogpondError, match="a worker process died with status 7"):
        lab.simulate("frogiz", 10, own_bots.Crasher, jobs=2)
