"""`frogpond simulate`, through the command's own entry point."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser
from pathlib import Path

import psutil
import pytest

from frogpond import frogiz, lab, pifrog, records
from tests.lab import own_bots
from tests.lab.own_bots import MODULE

ROOT = Path(__file__).parents[2]
posix = pytest.mark.skipif(os.name != "posix", reason="it sends Ctrl-C as a terminal does")


def answer(command, words, *more):
    status, out, err = command(f"{words} --json", *more)
    assert (status, err) == (0, "")
    return json.loads(out, parse_constant=pytest.fail)


def test_json_has_the_promised_fields(command):
    found = answer(command, "frogiz --games 2000 --bots greedy --players 3 --seed 0 --jobs 2")
    result = lab.simulate("frogiz", 2000, "greedy", seed=0, players=3)
    assert (found["games"], found["actions"], found["seed"]) == (2000, result.actions, 0)
    assert (found["rounds"], found["turns"]) == (result.rounds.value, result.turns.value)
    assert found["ties"] + sum(found["sole_wins_by_seat"]) == pytest.approx(1)
    assert found["intervals"]["sole_wins_by_seat"][2] == list(result.sole_wins_by_seat[2][1:])
    assert found["seconds"] > 0


def test_a_single_game_has_no_interval_for_its_length(command):
    found = answer(command, "pifrog --games 1 --bots random")
    assert found["intervals"]["actions_per_game"] == [None, None]
    assert "turns" not in found


def test_each_frogiz_option_is_a_flag(command):
    words = "frogiz --games 1 --players 3 --first 2 --row 1,2,3 --climb-to 3 --no-last-chance --jobs 1"
    options = answer(command, words, "--decks", " ".join(frogiz.DECK))["options"]
    expected = frogiz.new_game(players=3, first=2, row=[1, 2, 3], climb_to=3, last_chance=False).options
    assert options == expected.to_json() | {"decks": [" ".join(frogiz.DECK)], "long": False}
    assert answer(command, "frogiz --games 9 --long")["rounds"] > 12


def test_each_pifrog_option_is_a_flag(command):
    words = (
        "pifrog --games 1 --bots random --layout staggered --first frogs --setup forward --crush-needs-gap"
        " --max-jumps 3 --repetition-limit 0 --quiet-limit 20 --frogs-win-draws"
        " --pieces 6,7 --captures-to-win 4 --home-to-win 2,1"
    )
    expected = pifrog.Options("staggered", "frogs", "forward", True, 3, None, 20, True, (6, 7), 4, (2, 1))
    assert answer(command, words)["options"] == expected.to_json()


def test_the_terminal_shows_bots_seats_and_intervals(command):
    status, out, err = command("frogiz --games 999 --bots greedy,sleepy --row 8,7 --seed 1")
    result = lab.simulate("frogiz", 999, "greedy,sleepy", row=[8, 7], seed=1)
    assert (status, err) == (0, "")
    for part in ("Frogiz: 999 games", "Seat 0 (starts)", f"{result.score_by_bot[1]:.1%}", "--no-rotate"):
        assert part in out


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("chess", "game must be one of frogiz, pifrog"),
        ("frogiz --games 0", "games must be a whole number from 1"),
        ("frogiz --games many", "--games"),
        ("frogiz --jobs 0", "jobs must be a whole number"),
        ("frogiz --jobs 2 --scheduler here", "not both"),
        ("frogiz --scheduler=", "the address is empty"),
        ("frogiz --seconds nan", "seconds must be a number above 0"),
        ("frogiz --bots level1", "choose from random, sleepy, greedy, counter"),
        ("frogiz --bots greedy,", "there is no bot ''"),
        ("frogiz --bots greedy,sleepy --players 3", "one for each of the 3 seats, not 2"),
        ("pifrog --bots random,random,random", "one for each of the 2 seats, not 3"),
        ("frogiz --row 9", "row must be a whole number from 1 to 8"),
        ("frogiz --row 3,x", "not 'x'"),
        ("frogiz --first pigs", "first must be a whole number from 0 to 1"),
        ("frogiz --layout row", "there is no option 'layout'"),
        ("frogiz --long --row 1 --climb-to 3", "not a climb"),
        ("pifrog --long", "only a game of Frogiz"),
        ("pifrog --position nonsense", "is not a position"),
        ("pifrog --position a1n/a7s,b7s,c7s/pigs/0", "already over"),
        ("frogiz --bots absent:Bot", "No module named 'absent'"),
        ("frogiz --bots absent.py:Bot", "there is no such file"),
        ("frogiz --bots :Bot", "write it as module:Class"),
        (f"frogiz --bots {MODULE}:Absent", "has no 'Absent'"),
        (f"frogiz --bots {MODULE}:MODULE", "give a bot's class"),
        (f"frogiz --bots {MODULE}:Path", "no method choose"),
        (f"frogiz --bots {MODULE}:Needy", "'depth'"),
        ("frogiz --csv absent/out.csv", "cannot write"),
        ("frogiz --html .", "cannot write"),
        ("frogiz --csv out --html out", "a file of its own"),
    ],
)
def test_a_mistake_gets_one_clear_line(command, folder, words, complaint):
    status, out, err = command(words)
    assert (status > 0, out, err.count("\n")) == (True, "", 1)
    assert complaint in err
    assert not list(folder.iterdir())


def test_a_run_that_cannot_start_spoils_no_earlier_output(command, folder):
    for name in "abc":
        (folder / name).write_text("earlier")
    assert command("frogiz --row 0 --csv a --html b --each-game c")[0] == 1
    assert [(folder / name).read_text() for name in "abc"] == ["earlier"] * 3


@pytest.mark.parametrize(
    ("module", "words", "package"),
    [("matplotlib", "--html out.html", "matplotlib"), ("distributed", "--scheduler=", "dask[distributed]")],
)
def test_a_missing_extra_gives_its_install_command_before_any_play(
    command, monkeypatch, module, words, package
):
    monkeypatch.setitem(sys.modules, module, None)
    status, _, err = command(f"frogiz --games 1000000000000 {words}")
    assert (status, err.count("\n")) == (1, 1)
    assert "pip install" in err and package in err


def test_a_bot_is_found_in_the_current_folder_or_by_its_file(command, folder):
    (folder / "bots").mkdir()
    for path in ("nearby.py", "bots/filed.py"):
        (folder / path).write_text(f"from {MODULE} import Eager\nclass Bot(Eager): pass")
    found = answer(command, "frogiz --games 6 --row 1 --jobs 2 --bots nearby:Bot,bots/filed.py:Bot")
    assert found["bots"] == ["nearby:Bot", "bots/filed.py:Bot"]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("typo", "SyntaxError: invalid syntax (typo.py, line 2)"), ("json", "rename the file")],
)
def test_a_file_that_cannot_be_imported_is_named(command, folder, name, complaint):
    (folder / f"{name}.py").write_text("\nclass Bot pass")
    assert complaint in command(f"frogiz --bots {name}.py:Bot")[2]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bots_prints_stay_out_of_the_json(command, jobs):
    status, out, err = command(f"frogiz --games 2 --row 1 --json --jobs {jobs} --bots greedy,{MODULE}:Chatty")
    assert (status, json.loads(out)["games"], err.count("hello")) == (0, 2, 2)


def test_a_failing_bot_leaves_a_record_and_overwrites_none(command, folder):
    for number in (1, 2):
        status, out, err = command(f"frogiz --bots {MODULE}:Cheat --jobs 1")
        assert (status, out, err.count("\n")) == (1, "", 1)
        assert err.endswith(f"the game so far is in bot-failure-{number}.json\n")
        assert records.loads((folder / f"bot-failure-{number}.json").read_bytes()).view().hand == "frog"


def test_csv_holds_the_same_figures_as_json(command, folder):
    found = answer(
        command, "frogiz --games 500 --bots greedy,random --long --csv all.csv --each-game each.csv"
    )
    rows = {
        (row["measure"], row["of"]): row
        for row in csv.DictReader((folder / "all.csv").read_text().splitlines())
    }
    figure = [float(rows["score_by_bot", "random"][column]) for column in ("value", "low", "high")]
    assert figure == [found["score_by_bot"][1], *found["intervals"]["score_by_bot"][1]]
    assert sum(int(row["value"]) for (measure, _), row in rows.items() if measure == "games_by_turns") == 500
    assert len((folder / "each.csv").read_text().splitlines()) == 501


def named(name):
    return type(name, (own_bots.Eager,), {})


@pytest.mark.parametrize("name", ['=HYPERLINK("x"),1', "+1", "-1", "@a", "\t=1", " =1"])
def test_a_name_that_looks_like_a_formula_stays_text_in_csv(name):
    lines = []
    result = lab.simulate("frogiz", 2, [named(name), "greedy"], seed=-1, row=1, each_game=lines.append)
    for text in (result.to_csv(), "".join(lines)):
        cells = [cell for row in csv.reader(text.splitlines()) for cell in row]
        assert f"'{name}" in cells
        assert name not in cells or name == "-1"  # The seed is a number, and stays one.


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.texts.append(data)


def test_the_report_stands_alone_and_shows_names_as_text():
    name = "<img src=x>$\\x$&蛙"
    result = lab.simulate("frogiz", 20, [named(name), "greedy"], row=2, long=True)
    page = Page(result.to_html())
    assert page.tags.count("svg") == 4
    assert not {"img", "script", "link"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)
    assert page.texts.count(name) == 2  # In the table, and in the chart.


def test_a_report_can_be_made_of_one_drawn_game(command, folder):
    answer(command, "pifrog --games 1 --bots random --html report.html")
    assert {"PiFroG: 1 game", "Draws", "Pigs"} <= set(Page((folder / "report.html").read_text("utf-8")).texts)


def test_help_loads_neither_numba_nor_an_extra():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "frogpond", "simulate", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert not {"numba", "matplotlib", "distributed"} & loaded


def start(folder, words, **streams):
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, [ROOT, ROOT / "src"])),
        "TERM": "xterm",
    }
    return subprocess.Popen(
        [sys.executable, "-m", "frogpond", "simulate", *words.split()],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        start_new_session=True,
        **streams,
    )


@posix
def test_ctrl_c_under_the_progress_bar_reports_what_was_finished(folder):
    screen, terminal = os.openpty()
    with start(folder, "frogiz --games 1000000000000 --seed 1 --json --csv out.csv", stderr=terminal) as run:
        os.close(terminal)
        try:
            shown = b""
            while b",000 games" not in shown.replace(b"[2K0 of 1,000,000,000,000 games", b""):
                shown += os.read(screen, 4096)
            os.killpg(run.pid, signal.SIGINT)
            found = json.loads(run.communicate(timeout=60)[0])
        finally:
            run.kill()
            os.close(screen)
    assert (run.returncode, found["interrupted"]) == (130, True)
    assert found["actions"] == lab.simulate("frogiz", found["games"], seed=1).actions
    assert f"games,,{found['games']},," in (folder / "out.csv").read_text()


@posix
def test_ctrl_c_stops_bots_that_hang_and_leaves_no_process(folder):
    with start(folder, f"frogiz --jobs 2 --bots {MODULE}:Stuck", stderr=subprocess.PIPE) as run:
        try:
            while len(stuck := list(folder.glob("*.stuck"))) < 2 and run.poll() is None:
                time.sleep(0.05)
            os.killpg(run.pid, signal.SIGINT)
            out, err = run.communicate(timeout=60)
        finally:
            run.kill()
    assert (run.returncode, out, err) == (130, b"", b"frogpond: interrupted before any game was finished\n")
    assert not any(psutil.pid_exists(int(path.stem)) for path in stuck)


@posix
def test_the_workers_end_when_the_command_is_killed(folder):
    with start(folder, f"frogiz --jobs 2 --bots {MODULE}:Stuck", stderr=subprocess.PIPE) as run:
        try:
            while len(list(folder.glob("*.stuck"))) < 2 and run.poll() is None:
                time.sleep(0.05)
        finally:
            run.kill()
        # The workers hold the pipes open for as long as they live.
        assert run.communicate(timeout=60)[0] == b""
    assert run.returncode == -signal.SIGKILL
