"""Engines and classes in the lab: whole matches, and each way to fail."""

import json
import multiprocessing
import os
import random
import subprocess
import sys
import threading
import time

import pytest

from frogpond import OptionError, lab, pifrog, records
from frogpond.core.bots import BotFault
from frogpond.external_bots import entrants, limits
from frogpond.external_bots.ugi_bot import position_command
from tests.lab import own_bots
from tests.outside.helpers import (
    BOTS,
    ENVIRONMENT,
    FROGPOND,
    OWN_ENGINE,
    assert_all_ended,
    small_engine,
)
from tests.server.clients import eventually

pytestmark = pytest.mark.usefixtures("folder")


@pytest.fixture
def patient(monkeypatch):
    """A busy machine must not make a sound bot late."""
    monkeypatch.setattr(limits, "GRACE", 60)


def failure(bot, **options):
    with pytest.raises(lab.BotError) as caught:
        lab.simulate("pifrog", 2, ["random", bot], **{"seed": 1, "jobs": 1, "setup": "forward", **options})
    assert str(caught.value).startswith(f"in game 1, the bot {getattr(bot, '__name__', bot)} in seat 1 ")
    assert records.loads(caught.value.record).to_move == 1
    return json.loads(caught.value.record)["failure"]["problem"]


def test_frogponds_engine_plays_a_match_against_itself_with_set_up_and_other_rules():
    rules = {"pieces": 3, "captures_to_win": (1, 2), "home_to_win": 1, "first": "frogs", "quiet_limit": 12}
    result = lab.simulate("pifrog", 2, OWN_ENGINE, jobs=1, layout="a3,b3,c3/a5,b5,c5", **rules)
    assert result.games == 2
    assert result.endings.keys() <= {"captures", "home", "quiet", "repetition"}


def test_frogponds_engine_beats_a_small_one_from_both_sides(folder):
    result = lab.simulate(
        "pifrog",
        2,
        [OWN_ENGINE, small_engine("chatters")],
        jobs=1,
        setup="forward",
        max_jumps=3,
    )
    assert result.score_by_bot[0].value == 1
    heard = (folder / "heard.txt").read_text().splitlines()
    assert heard[:4] == ["ugi", "setoption name max_jumps value 3", "isready", "uginewgame"]
    assert heard[4].startswith("position startpos moves ")
    assert {"go movetime 1000", "quit"} <= set(heard)
    assert_all_ended(folder)


def test_an_engine_is_told_enough_to_see_every_repetition():
    state, dice = pifrog.new_game(repetition_limit=9), random.Random(1)
    while state.outcome is None:
        _, start, *words = position_command(state.view(state.to_move)).split()
        told = pifrog.from_position(words.pop(0), repetition_limit=9) if start == "fen" else None
        told = told or pifrog.new_game(setup="forward", repetition_limit=9)
        for action in words[1:]:
            told = told.play(action)
        assert (told.position, told.history) == (state.position, state.history)
        actions = state.legal_actions()
        state = state.play(dice.choice([*actions, *[action for action in actions if action.path] * 9]))
    assert any(action.kind == "capture" for action in state.actions)


@pytest.mark.parametrize(
    ("fault", "options", "problem"),
    [
        ("hangs", {"seconds": 1}, "took longer than its 1 s"),
        ("babbles", {"seconds": 0.5}, "took longer than its 0.5 s; it said '"),
        ("exits", {"jobs": 2}, "exited with status 3 before it sent bestmove"),
        ("stranger", {}, "exited with status 0 before it sent ugiok; it said 'usage: stranger FILE'"),
        ("cheats", {}, "chose 'a1-a7', but "),
        ("mumbles", {}, "sent bestmove without a move"),
        ("", {"crush_needs_gap": True}, "has no option crush_needs_gap, which this game needs"),
    ],
)
def test_an_engine_that_fails_is_named_with_the_cause_and_leaves_no_process(folder, fault, options, problem):
    found = failure(small_engine(fault), **options)
    assert found.startswith(problem)
    assert found.isprintable()
    assert_all_ended(folder)


def test_a_program_that_never_answers_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE", 0.1)
    bot = entrants.find("pifrog", small_engine("mute")).create("pifrog", 1, None)
    with pytest.raises(BotFault, match=r"sent no ugiok within 0\.1 s"):
        bot.choose(pifrog.new_game().view(0))


@pytest.mark.parametrize(
    ("game", "bot", "reason"),
    [
        ("pifrog", "ugi:", "write it as ugi:COMMAND"),
        ("pifrog", "ugi:./no-such-engine", "there is no program './no-such-engine'"),
        ("pifrog", "ugi:'open", "No closing quotation"),
        ("frogiz", OWN_ENGINE, "UGI engines play only PiFroG"),
    ],
)
def test_an_engine_that_cannot_play_is_refused_before_any_game(game, bot, reason):
    with pytest.raises(OptionError, match=reason):
        lab.simulate(game, 1, bot)


@pytest.mark.parametrize(
    ("mood", "problem"),
    [
        ("hangs", "took longer than its 1 s"),
        ("crashes", "exited with status 7"),
        ("raises", r"raised ValueError: no \x1b[31m<b>\x00\ud800 (bots.py, line"),
        ("shrugs", "chose None, but that is not an action"),
    ],
)
def test_seconds_bind_a_class_and_its_crash_takes_nothing_down(folder, mood, problem):
    (folder / "mood").write_text(mood)
    assert failure(f"{BOTS}:Walker", seconds=1).startswith(problem)
    assert_all_ended(folder)


def test_a_limit_that_is_kept_changes_no_result_even_in_a_daemon(patient, monkeypatch):
    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)  # As a Dask worker is.
    bots = [own_bots.Careless, own_bots.Seeded, own_bots.Careless]
    free, bound = (lab.simulate("frogiz", 6, bots, seed=1, row=2, seconds=each, jobs=1) for each in (None, 9))
    assert bound.lengths == free.lengths


def test_a_bot_that_cannot_be_sent_away_is_judged_when_it_answers():
    lock = threading.Lock()

    class Locked:
        def choose(self, view):
            with lock:
                time.sleep(limits.allowed(0.01))
            return view.legal_actions()[0]

    assert failure(Locked, seconds=0.01) == "took longer than its 0.01 s"


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signals")
def test_a_hung_engine_ends_when_the_command_is_killed(folder):
    command = [*FROGPOND, "simulate", "pifrog", "--jobs", "1", "--bots", small_engine("hangs")]
    with subprocess.Popen([*command, "--seconds", "600"], env=ENVIRONMENT, stderr=subprocess.DEVNULL) as run:
        try:
            eventually((folder / "thinking").exists)
        finally:
            os.kill(run.pid, 9)
    assert_all_ended(folder)
