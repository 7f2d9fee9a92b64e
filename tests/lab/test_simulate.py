"""`lab.simulate`: seats, seeds, splitting the work, memory and stopping."""

import csv
import io
import itertools
import os
import random
import subprocess
import sys
import threading
import tracemalloc
from collections import Counter
from functools import partial

import numpy as np
import pytest

from frogpond import OptionError, frogiz, lab
from frogpond.lab.run import runs
from frogpond.lab.statistics import estimates
from tests.lab import own_bots
from tests.lab.own_bots import MODULE


def each_game(*arguments, **options):
    lines = io.StringIO()
    result = lab.simulate(*arguments, each_game=lines.write, **options)
    return result, list(csv.DictReader(io.StringIO(lines.getvalue())))


@pytest.mark.parametrize(
    ("game", "games", "bots", "options"),
    [
        ("frogiz", 5000, "random,sleepy,counter", {"long": True}),
        ("pifrog", 3000, "random", {"repetition_limit": 2}),
        ("pifrog", 8, "level2,level4", {}),
        ("frogiz", 30, f"{MODULE}:Careless,{MODULE}:Seeded,sleepy", {"row": 2}),
    ],
)
def test_a_seed_gives_the_same_games_however_the_work_is_split(game, games, bots, options, monkeypatch):
    run = partial(each_game, game, games, bots, seed=0, **options)
    alone = run(jobs=1)
    assert run(jobs=2) == alone
    monkeypatch.setattr(runs, "_LARGEST_BATCH", games // 7)
    assert run(jobs=1) == alone
    assert run(jobs=1, seed=1)[1] != alone[1]


def test_a_run_with_no_seed_reports_one_that_repeats_it():
    result = lab.simulate("frogiz", 100)
    assert lab.simulate("frogiz", 100, seed=result.seed) == result


def test_different_bots_take_every_seating_in_turn():
    names = ("random", "sleepy", "greedy", "counter")
    _, rows = each_game("frogiz", 48, names, row=1)
    seatings = [tuple(row[f"bot_{seat}"] for seat in range(4)) for row in rows]
    assert seatings[:2] == [names, ("counter", "random", "sleepy", "greedy")]
    assert Counter(seatings) == dict.fromkeys(itertools.permutations(names), 2)


@pytest.mark.parametrize("third", ["greedy", f"{MODULE}:Eager"])
def test_the_figures_are_those_of_the_games(third):
    result, rows = each_game("frogiz", 200, ["random", "sleepy", third], seed=1, row=2, jobs=1)
    winners = [[seat for seat in range(3) if row[f"won_{seat}"] == "1"] for row in rows]
    points, wins = Counter(), Counter()
    for row, seats in zip(rows, winners, strict=True):
        for seat in seats:
            points.update(dict.fromkeys((seat, row[f"bot_{seat}"]), 1 / len(seats) / 200))
            wins.update(dict.fromkeys((seat, row[f"bot_{seat}"]), (len(seats) == 1) / 200))
    found = [*result.score_by_bot, *result.score_by_seat, *result.sole_wins_by_bot, *result.sole_wins_by_seat]
    counted = [tally[key] for tally in (points, wins) for key in (*result.bots, 0, 1, 2)]
    assert list(map(float, found)) == pytest.approx(counted)
    assert result.ties.value == sum(len(seats) > 1 for seats in winners) / 200 > 0
    assert result.actions == sum(int(row["actions"]) for row in rows)
    assert [int(row["game"]) for row in rows] == list(range(1, 201))


def test_a_weak_bot_loses_from_every_seat_unless_seats_are_fixed():
    rotated = lab.simulate("frogiz", 10_000, "greedy,random", seed=1)
    assert rotated.score_by_bot[1].high < 0.4
    assert 0.48 < rotated.score_by_seat[1].value < 0.52
    fixed = lab.simulate("frogiz", 10_000, "greedy,random", seed=1, rotate=False)
    assert fixed.score_by_seat == fixed.score_by_bot
    assert not fixed.rotated
    assert not lab.simulate("frogiz", 1, "greedy,greedy").rotated


def test_scripted_decks_are_dealt():
    # Seat 0 draws a 1 and completes its row; seat 1 draws a 1 too.
    assert lab.simulate("frogiz", 5, row=1, decks=[frogiz.DECK], jobs=1).ties.value == 1


def test_memory_does_not_grow_with_the_number_of_games(monkeypatch):
    monkeypatch.setattr(runs, "_LARGEST_BATCH", 5000)

    def peak(games):
        tracemalloc.start()
        try:
            lab.simulate("frogiz", games, seed=1, jobs=1, row=1)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    assert peak(2_000_000) < peak(100_000) + 200_000  # A byte a game would add 1.9 million.


def test_an_interruption_gives_the_result_of_the_first_games():
    def progress(done):
        if done > 100:
            raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as stopped:
        lab.simulate("frogiz", 10**12, "greedy,sleepy", seed=1, progress=progress)
    result = stopped.value.result
    assert result.interrupted
    assert result == lab.simulate("frogiz", result.games, "greedy,sleepy", seed=1)


def test_progress_rises_from_none_to_all():
    seen = []
    lab.simulate("frogiz", 5000, progress=seen.append)
    assert (seen[0], seen[-1], seen) == (0, 5000, sorted(set(seen)))


def test_the_callers_global_generators_are_left_as_they_were():
    before = random.getstate(), np.random.get_state()[1].tolist()
    lab.simulate("frogiz", 2, own_bots.Careless, row=1, jobs=1)
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before


def test_a_bot_that_no_other_process_could_import_still_plays():
    class Local(own_bots.Eager):
        pass

    result = lab.simulate("frogiz", 4, [Local, partial(own_bots.Needy, 3), lambda: Local()], row=1, jobs=2)
    assert (result.games, result.bots) == (4, ("Local", "Needy", "<lambda>"))


def test_a_bot_that_cannot_be_pickled_is_played_here():
    lock, players = threading.Lock(), set()

    def make():
        with lock:
            players.add(os.getpid())
        return own_bots.Eager()

    assert lab.simulate("frogiz", 4, make, row=1, jobs=2).games == 4
    assert players == {os.getpid()}


def test_a_notebooks_bot_is_seeded_in_the_workers():
    class Notebook:
        def choose(self, view, choice=random.choice, roll=np.random.randint):
            return choice(view.legal_actions()[roll(len(view.legal_actions())) :])

    run = partial(each_game, "frogiz", 20, Notebook, seed=1, row=2)
    assert run(jobs=2) == run(jobs=1)


def test_a_script_needs_no_guard_against_being_imported(tmp_path):
    (tmp_path / "helper.py").write_text(
        "class Bot:\n    def choose(self, view): return view.legal_actions()[0]"
    )
    script = "from frogpond.lab import simulate\nfrom helper import Bot\n"
    script += "print(simulate('frogiz', 9, Bot, row=1, jobs=2).games)"
    (tmp_path / "script.py").write_text(script)
    done = subprocess.run(
        [sys.executable, tmp_path / "script.py"], capture_output=True, text=True, check=False
    )
    assert (done.stdout, done.stderr) == ("9\n", "")


@pytest.mark.parametrize(
    "mistake",
    [
        {"games": 1.5},
        {"games": True},
        {"seed": "7"},
        {"bots": []},
        {"bots": own_bots.Eager()},
        {"long": 1},
        {"rows": 3},
    ],
)
def test_a_bad_argument_is_an_option_error(mistake):
    with pytest.raises(OptionError):
        lab.simulate("frogiz", **mistake)


def test_intervals_match_the_textbook():
    assert estimates.share(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert estimates.share(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert estimates.mean({1: 1, 3: 1}).margin == pytest.approx(12.706)
    assert estimates.mean({1: 5, 3: 5}).margin == pytest.approx(2.2622 / 3, abs=1e-3)
    assert f"{estimates.share(81, 263):.0%}" == "31% (26% to 37%)"
    assert str(estimates.mean({7: 1})) == "7"


def test_intervals_cover_the_truth_nineteen_times_in_twenty():
    truth = lab.simulate("frogiz", 1_000_000, seed=0, row=2)
    runs = [lab.simulate("frogiz", 200, seed=seed, row=2, jobs=1) for seed in range(1, 301)]
    for name in ("ties", "turns"):
        covered = sum(
            getattr(run, name).low < getattr(truth, name).value < getattr(run, name).high for run in runs
        )
        assert 272 <= covered <= 296
