"""A class that hangs stops a run by itself, with no `seconds` given."""

import contextlib
import ctypes
import io
import json
import math
import pdb
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from frogpond import FrogpondError, OptionError, lab
from frogpond.external_bots import limits
from frogpond.lab.workers import processes

pytestmark = pytest.mark.usefixtures("folder")
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="nothing wakes a waiting thread there")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setenv("FROGPOND_BOT_TIMEOUT", "0.3")


class Spins:
    def choose(self, view):
        while True:
            with contextlib.suppress(Exception):
                view.legal_actions()


class Waits:
    def choose(self, view):
        threading.Event().wait()


class ShrugsItOff:
    def choose(self, view):
        with contextlib.suppress(BaseException):
            Spins().choose(view)
        return view.legal_actions()[0]


class NeverGivesUp:
    def choose(self, view):
        while True:
            with contextlib.suppress(BaseException):
                time.sleep(600)


class HangsInC:
    def choose(self, view):
        lock = ctypes.create_string_buffer(256)
        for _ in range(2):  # PyDLL keeps the interpreter's lock, as Numba's functions do.
            ctypes.PyDLL(None).pthread_mutex_lock(lock)


def test_the_limit_is_a_minute_unless_the_variable_changes_it_or_turns_it_off(monkeypatch):
    for text, seconds in ("", 60), ("2.5", 2.5), ("0", math.inf):
        monkeypatch.setenv("FROGPOND_BOT_TIMEOUT", text)
        assert limits.timeout() == seconds
    for text in "soon", "-1", "nan":
        monkeypatch.setenv("FROGPOND_BOT_TIMEOUT", text)
        with pytest.raises(OptionError, match="FROGPOND_BOT_TIMEOUT must be a number"):
            lab.simulate("frogiz", 1, Spins)


@pytest.mark.parametrize(
    "run",
    [
        lambda: lab.simulate("frogiz", 2, Spins, jobs=1),
        pytest.param(lambda: lab.simulate("frogiz", 2, Waits, jobs=2), marks=needs_signals),
        lambda: lab.compare("frogiz", 2, Spins, vary={"row": [2, 3]}, jobs=1),
        lambda: lab.rate("pifrog", Spins, 8, jobs=1),
        lambda: ThreadPoolExecutor(1).submit(lab.simulate, "frogiz", 2, Spins, jobs=1).result(),
    ],
    ids=["simulate", "workers", "compare", "rate", "another thread"],
)
def test_a_hang_is_named_with_its_game_and_the_place_in_the_bot(run):
    with pytest.raises(lab.BotError, match=r"in seat \d gave no answer within 0\.3 s") as caught:
        run()
    assert "in choose" in json.loads(caught.value.record)["failure"]["traceback"]


def test_a_bot_that_catches_the_interruption_is_late_all_the_same():
    with pytest.raises(lab.BotError, match="gave no answer"):
        lab.simulate("frogiz", 1, ShrugsItOff, jobs=1)


@pytest.mark.parametrize(
    "bot",
    [NeverGivesUp, pytest.param(HangsInC, marks=pytest.mark.skipif(sys.platform != "linux", reason="glibc"))],
)
def test_a_bot_that_cannot_be_interrupted_is_ended_with_its_worker(bot, monkeypatch):
    monkeypatch.setattr(processes, "_SILENCE_SECONDS", 2)
    with pytest.raises(FrogpondError, match=f"the bot {bot.__name__} gave no answer .* not be interrupted"):
        lab.simulate("frogiz", 2, bot, jobs=2)


def test_a_hang_while_a_bot_is_imported_or_made_is_named(folder, monkeypatch):
    monkeypatch.setattr(limits, "START", 0.3)
    (folder / "endless_import.py").write_text("while True: pass")
    with pytest.raises(OptionError, match=r"importing it took over 0\.3 s"):
        lab.simulate("frogiz", 1, "endless_import.py:Bot")
    with pytest.raises(lab.BotError, match=r"was not ready in 0\.3 s"):
        lab.simulate("frogiz", 1, lambda: Spins().choose(None), jobs=1)


def test_time_at_a_debuggers_prompt_does_not_count(monkeypatch):
    monkeypatch.setenv("FROGPOND_BOT_TIMEOUT", "1")

    class SlowTypist(io.StringIO):
        def readline(self):
            time.sleep(2)
            return "continue\n"

    stops = [pdb.Pdb(stdin=SlowTypist(), stdout=io.StringIO(), nosigint=True, readrc=False)]

    class Debugged:
        def choose(self, view):
            if stops:
                stops.pop().set_trace()
            return view.legal_actions()[0]

    assert lab.simulate("frogiz", 1, Debugged, jobs=1, row=1).games == 1
    assert not stops
