"""Intervals rest on what varied: not on repeated games, nor twice on one opening."""

import csv
import json
import random
from collections import Counter
from fractions import Fraction

import pytest

from frogpond import frogiz, lab
from frogpond.lab.run import repeats, runs
from frogpond.lab.statistics import estimates
from frogpond.lab.statistics.measures import TIES
from frogpond.lab.statistics.opening_spread import OpeningSpread
from tests.lab.own_bots import MODULE, Eager

UNVARYING = f"{MODULE}:Eager,{MODULE}:Spinner"


def test_two_bots_that_never_vary_play_two_distinct_games_and_get_wide_intervals(command):
    words = f"pifrog --games 200 --setup forward --quiet-limit 6 --jobs 1 --bots {UNVARYING}"
    found = json.loads(command(f"{words} --json")[1])
    two = json.loads(command(f"{words} --json --games 2")[1])
    assert (found["games"], found["distinct_games"], found["independent_games"]) == (200, 2, 2)
    assert found["intervals"] == two["intervals"]
    low, high = found["intervals"]["score_by_bot"][0]
    assert high - low > 0.6
    said = " ".join(command(words)[1].split())
    assert "200 games, 2 distinct" in said
    assert "count only the distinct ones. To vary the games, add --opening 4." in said


def test_one_game_played_again_and_again_gives_no_bounds_on_its_length():
    result = lab.simulate("frogiz", 5, Eager, row=1, decks=[frogiz.DECK], jobs=1)
    assert (result.distinct_games, result.to_json()["intervals"]["turns"]) == (1, [None, None])
    assert "distinct_games,,1,," in result.to_csv()


@pytest.mark.parametrize("bot", ["greedy", Eager])
def test_games_with_deals_of_their_own_are_distinct_however_short(bot):
    result = lab.simulate("frogiz", 100, bot, row=1, seed=1, jobs=1)
    assert result.distinct_games == result.independent_games == 100
    assert result.ties == estimates.share(round(100 * result.ties.value), 100)


def test_a_long_game_is_told_apart_by_both_legs():
    result = lab.simulate("frogiz", 6, Eager, row=1, decks=[frogiz.DECK], long=True, seed=1, jobs=1)
    assert result.distinct_games >= len(result.lengths["actions"]) > 1


def test_random_games_in_the_kernel_repeat_only_when_they_are_short():
    position = {"position": "a1n,b1n,c1n/e7s,f7s,g7s/pigs/0"}
    short = lab.simulate("pifrog", 500, "random", seed=1, quiet_limit=1, **position)
    assert short.distinct_games == 3 * 8  # One of three pigs steps, or turns in one of seven ways.
    assert lab.simulate("pifrog", 2000, "random", seed=1).distinct_games == 2000


def test_only_so_many_games_are_remembered_however_the_work_is_split(monkeypatch):
    def distinct():
        options = {"setup": "forward", "quiet_limit": 1}
        return lab.simulate("pifrog", 300, "random", seed=1, jobs=1, **options).distinct_games

    exact = distinct()
    monkeypatch.setattr(repeats, "MOST_REMEMBERED", 20)
    forgetful = distinct()
    monkeypatch.setattr(runs, "_LARGEST_BATCH", 7)
    assert exact < forgetful == distinct() < 300


def test_a_grid_says_which_cells_repeat(command, folder):
    words = f"pifrog --games 8 --setup forward --quiet-limit 6 --jobs 1 --seed 1 --bots {UNVARYING}"
    said = command(f"{words} --csv grid.csv", "--vary", "opening=0 4")[1]
    assert "Distinct" in said
    with (folder / "grid.csv").open(encoding="utf-8") as sheet:
        assert [row["distinct_games"] for row in csv.DictReader(sheet)] == ["2", "8"]


def test_an_opening_that_decides_both_its_games_counts_once(monkeypatch):
    class Marcher:
        def choose(self, view):
            return max(view.legal_actions(), key=lambda action: action.kind != "face")

    class Twin(Marcher):
        pass

    def play(games):
        options = {"opening": 4, "quiet_limit": 30, "home_to_win": 1}
        return lab.simulate("pifrog", games, [Marcher, Twin], seed=1, jobs=1, **options)

    result = play(40)
    seat = result.score_by_seat[0]
    assert (result.distinct_games, result.independent_games) == (40, 20)
    assert 0 < seat.value < 1
    assert seat == pytest.approx(estimates.share(20 * seat.value, 20))
    halved = {length: count // 2 for length, count in result.lengths["actions"].items()}
    assert result.actions_per_game == pytest.approx(estimates.mean(halved))
    # Changing sides cancels the opening's luck for the bots, but no interval gets narrower for it.
    assert result.score_by_bot[0] == estimates.share(20, 40)
    odd = play(7)
    monkeypatch.setattr(runs, "_LARGEST_BATCH", 1)
    assert play(7) == odd


@pytest.mark.parametrize(("decided", "most"), [(0, 0.98), (0.5, 0.98), (1, 0.97)])
def test_intervals_over_shared_openings_cover_the_truth_nineteen_times_in_twenty(decided, most):
    dice, covered = random.Random(1), Counter()
    for _ in range(500):
        games = []
        for _ in range(40):
            first = dice.random() < 0.3
            games += [first, first if dice.random() < decided else dice.random() < 0.3]
        share = Fraction(sum(games), 80)
        spread = OpeningSpread.of([[(TIES, Fraction(game))] for game in games], 2)
        worth = 80 / spread.design_effect(TIES, share, share * (1 - share))
        _, low, high = estimates.share(sum(games), 80, worth)
        covered[low < 0.3 < high] += 1
    assert 0.93 <= covered[True] / 500 <= most
