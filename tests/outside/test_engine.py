"""`frogpond engine`, as a tournament manager talks to it."""

import queue
import re
import subprocess

import pytest

from frogpond import pifrog
from frogpond.cli.ugi.limits import Limits
from frogpond.cli.ugi.session import Session
from frogpond.pifrog import engine
from tests.outside.helpers import FROGPOND
from tests.server.clients import COMPILING

START = pifrog.new_game(setup="forward")
PIGS_WIN = "a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"
TO_AND_FRO = "a1=e a7=e a1=n a7=s "


class Manager:
    def __init__(self):
        self.lines = queue.Queue()
        self.session = Session(self.lines.put, lambda _: None)

    def ask(self, commands, until):
        """What the engine says, up to the line that starts with `until`."""
        for command in commands.split(";"):
            self.session.obey(command)
        said = []
        while not (said and said[-1].startswith(until)):
            said.append(self.lines.get(timeout=COMPILING))
        return [line for line in said if "loading the engine" not in line]

    def queries(self, commands):
        return [
            self.ask(f"{commands};query {question}", "response")[-1].split()[1]
            for question in ("p1turn", "gameover", "result")
        ]


@pytest.fixture
def manager():
    manager = Manager()
    yield manager
    manager.session.stop()


def test_the_command_ignores_what_it_does_not_know_and_finishes_a_search_at_the_end_of_input():
    given = b"ugi\r\n\n\xff\x00\nhello there\nstop\nisready\nposition startpos\ngo depth 3\ngo infinite\n"
    done = subprocess.run([*FROGPOND, "engine"], input=given, capture_output=True, timeout=COMPILING)
    lines = [line for line in done.stdout.decode().splitlines() if not line.startswith(("info", "option"))]
    assert (done.returncode, done.stderr) == (0, b"")
    assert [line.split()[0] for line in lines] == ["id", "id", "ugiok", "readyok", "bestmove", "bestmove"]


def test_every_rule_is_an_option_whose_declared_default_can_be_set(manager):
    lines = manager.ask("ugi", "ugiok")
    defaults = dict(re.findall(r"option name (\w+) type \w+ default (\S+)", "\n".join(lines)))
    assert defaults.keys() == {*START.options.to_json(), "threads", "hash"}
    setting = ";".join(f"setoption name {name} value {value}" for name, value in defaults.items())
    assert manager.ask(f"{setting};position startpos moves d1-d2;isready", "readyok") == ["readyok"]


def test_the_queries_follow_the_position_and_the_rules(manager):
    assert manager.queries("position startpos") == ["true", "false", "none"]
    assert manager.queries("position startpos moves d1-d2") == ["false", "false", "none"]
    assert manager.queries(f"position fen {PIGS_WIN} moves d3xd4") == ["false", "true", "p1win"]
    assert manager.queries(f"position startpos moves {TO_AND_FRO * 2}") == ["true", "true", "draw"]
    assert manager.queries("setoption name Frogs_Win_Draws value true") == ["true", "true", "p2win"]
    assert manager.queries("setoption name repetition_limit value 0") == ["true", "false", "none"]
    # Between these two, the rules do not go together.
    small = "setoption name pieces value 4,3;setoption name captures_to_win value 2"
    assert manager.queries(f"{small};setoption name first value frogs;uginewgame")[0] == "false"


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        ("position startpos moves d1-d2 d2-d3", "move 2, 'd2-d3'"),
        ("position fen nonsense", "'nonsense' is not a position"),
        ("position", "write position startpos"),
        ("setoption name pieces value 3", "cannot capture 5"),
        (f"position fen {PIGS_WIN} moves d3xd4", "the game is over"),
    ],
)
def test_a_position_that_cannot_be_searched_gets_a_reason_and_no_move(manager, commands, reason):
    *complaints, answer = manager.ask(f"{commands};go nodes 10", "bestmove")
    assert answer == "bestmove 0000"
    assert complaints[-1].startswith("info string error: ")
    assert reason in complaints[-1]


def test_a_bad_position_ends_that_game_with_no_result_and_is_told_once_on_standard_error():
    bad = ["position startpos moves d1-d2 d2-d3", "position fen nonsense", "setoption name pieces value 3"]
    asked = "query gameover\nquery result\n"
    given = "".join(f"{each}\n{asked}uginewgame\n" for each in [*bad, "setoption name pieces value 7"])
    done = subprocess.run(
        [*FROGPOND, "engine"], input=given, capture_output=True, text=True, timeout=COMPILING
    )
    assert re.findall("response (.*)", done.stdout) == ["true", "none"] * 3 + ["false", "none"]
    reasons = ["move 2, 'd2-d3'", "'nonsense' is not a position", "cannot capture 5"]
    for line, reason in zip(done.stderr.splitlines(), reasons, strict=True):
        assert line.startswith("frogpond engine: ") and reason in line


def test_a_bad_option_or_limit_is_told_and_changes_nothing(manager):
    said = manager.ask("setoption name max_jumps value 9;setoption name x value 1;go depth 1 nodes x", "best")
    assert [line.split()[3] for line in said[:3]] == ["max_jumps", "there", "nodes"]
    assert START.play(said[-1].split()[1]).to_move == 1


@pytest.mark.parametrize("threads", [1, 2])
def test_a_search_by_depth_ends_at_that_depth(manager, threads):
    for depth in 1, 2, 7:
        *_, info, answer = manager.ask(f"setoption name threads value {threads};go depth {depth}", "bestmove")
        found = re.fullmatch(r"info depth (\d+) score cp -?\d+ time \d+ nodes \d+ nps \d+ pv (\S+).*", info)
        assert found.groups() == (str(depth), answer.split()[1])


def test_a_search_by_nodes_is_the_engines_own_and_a_new_game_repeats_it(manager):
    (line,) = engine.analyse(START.view(), nodes=100_000)
    for _ in range(2):
        *_, info, _ = manager.ask("setoption name hash value 1;uginewgame;go nodes 100000", "bestmove")
        assert info.startswith(f"info depth {line.depth} score cp {line.score} ")
        assert info.endswith(" ".join(map(str, line.actions)))


@pytest.mark.parametrize("limit", ["movetime 20", "movetime 0", "p1time 900 p2time 9999999", "p1time -5"])
def test_a_search_by_time_ends_with_a_legal_move(manager, limit):
    assert START.play(manager.ask(f"go {limit}", "bestmove")[-1].split()[1]).to_move == 1


def test_each_side_spends_a_share_of_its_own_clock_and_never_more_than_half():
    clocks = "p1time 60000 p2time 1000 p1inc 0 p2inc 5000"
    pigs, frogs = (Limits.read(clocks.split(), side, pytest.fail).seconds for side in (0, 1))
    assert 1.9 < pigs < 2
    assert 0.4 < frogs < 0.5


def test_an_infinite_search_reports_answers_while_it_runs_and_waits_for_stop(manager):
    manager.ask("go infinite", "info depth")
    said = manager.ask("isready", "readyok") + manager.ask("query p1turn", "response true")
    assert not any(line.startswith("bestmove") for line in said)
    assert START.play(manager.ask("stop", "bestmove")[-1].split()[1]).to_move == 1
    # This search ends by itself, and must still hold its answer back.
    assert " score mate 1 " in manager.ask(f"position fen {PIGS_WIN};go infinite", "info depth")[0]
    assert not any(line.startswith("bestmove") for line in manager.ask("isready", "readyok"))
    assert manager.ask("stop", "bestmove")[-1] == "bestmove d3xd4"
    assert manager.ask("position startpos;go depth 64;stop", "bestmove")[-1] != "bestmove 0000"
