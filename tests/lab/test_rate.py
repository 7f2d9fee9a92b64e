"""`frogpond rate`, its estimator, and the scale that it rests on."""

import json
import random
from collections import Counter
from functools import partial

import pytest

from frogpond import OptionError, bots, lab, records
from frogpond.external_bots import entrants
from frogpond.lab.rating import elo, rate
from frogpond.lab.rating.rate import Pair
from frogpond.lab.statistics import estimates
from frogpond.pifrog.simulation import LADDER
from study import ladder as study
from tests.lab.own_bots import MODULE

RATINGS = {rung.name: rung.rating for rung in LADDER.rungs}
RESULTS = json.loads(study.RESULTS.read_bytes())


def imagined(strength, dice, games=200, decided=0.0):
    """The rating of a bot that obeys Elo's formula. In a share of its pairs, both games end alike."""

    def play(rung, numbers):
        chance = elo.expected(strength - LADDER.rungs[rung].rating)
        for _ in numbers:
            first, second = (float(dice.random() < chance) for _ in range(2))
            yield Pair(rung, (first, first if dice.random() < decided else second))

    *_, played = rate.climb(LADDER, games // 2, play)
    return lab.Rating.of("pifrog", "imagined", LADDER, played, 0)


@pytest.mark.parametrize(("games", "decided"), [(20, 0), (200, 0), (200, 1)])
def test_intervals_cover_the_true_rating_nineteen_times_in_twenty(games, decided):
    dice, covered = random.Random(1), 0
    for _ in range(300):
        strength = dice.uniform(RATINGS["level1"] - 300, RATINGS["level8"] + 300)
        found = imagined(strength, dice, games, decided)
        covered += found.low <= strength <= found.high
    assert 277 <= covered <= 296


def test_against_one_opponent_the_interval_is_wilsons():
    found = elo.estimate({(1000, 1): 60, (1000, 2): 30, (1000, 0): 10}, 0, 3000)
    assert [elo.expected(end - 1000) for end in found] == pytest.approx(estimates.share(120, 200), abs=1e-3)


@pytest.mark.parametrize("level", RATINGS)
def test_most_games_are_against_the_nearest_level(level):
    found = imagined(RATINGS[level] + 30, random.Random(1))
    games = Counter({each.name: each.won + each.drawn + each.lost for each in found.opponents})
    assert games.total() == found.games == 200
    assert games[level] > 150


def test_a_bot_that_wins_every_game_gets_only_a_lower_bound():
    found = imagined(10_000, random.Random(1))
    assert RATINGS["level8"] < found.low < found.rating <= found.high == LADDER.ends[1]
    assert (found.off_scale, str(found)) == ("above", f"at least {found.low}")


def test_a_bot_that_never_wins_gets_only_an_upper_bound(command):
    words = f"{MODULE}:Spinner --games 30 --seed 1 --jobs 1"
    found = json.loads(command(f"{words} --json", name="rate")[1])
    assert 0 == found["low"] <= found["rating"] < found["high"] < RATINGS["level1"]
    assert (found["off_scale"], found["ladder"]) == ("below", RATINGS)
    said = command(words, name="rate")[1]
    assert f"is rated at most {found['high']}" in said
    assert "weaker than level1" in said


def test_a_level_rated_as_a_stranger_lands_on_its_own_rung_on_any_number_of_cores():
    stranger, seen = partial(bots.create, "pifrog", "level2"), []
    found = lab.rate("pifrog", stranger, 60, seed=1, jobs=1, progress=seen.append)
    assert RATINGS["level1"] < found.low < RATINGS["level2"] < found.high < RATINGS["level3"]
    assert ([each.games for each in seen], seen[-1]) == (list(range(2, 61, 2)), found)
    assert lab.rate("pifrog", stranger, 12, seed=1, jobs=2) == seen[5]


def test_the_time_limit_of_the_bot_does_not_weaken_the_ladder():
    plans = rate.planned("pifrog", LADDER, entrants.find("pifrog", "random"), 1, 1e-6)
    views = [start.view(start.to_move) for start in map(plans[0].start, (0, 2, 4))]
    for plan in plans[-3:]:
        hurried, calm = (plan.entrants[1].create("pifrog", 1, seconds) for seconds in (1e-6, None))
        assert [hurried.choose(view) for view in views] == [calm.choose(view) for view in views]


def test_ctrl_c_gives_the_rating_so_far(command, folder):
    (folder / "tired.py").write_text(
        "from itertools import count\n"
        "games = count()\n"
        "class Bot:\n"
        "    def __init__(self):\n"
        "        if next(games) == 5: raise KeyboardInterrupt\n"
        "    def choose(self, view): return view.legal_actions()[0]\n"
    )
    status, out, _ = command("tired:Bot --jobs 1 --json", name="rate")
    assert (status, json.loads(out)["games"], json.loads(out)["interrupted"]) == (130, 4, True)


def test_a_bot_that_fails_is_named_and_its_game_is_kept(command, folder):
    status, out, err = command(f"{MODULE}:Quitter --jobs 1", name="rate")
    assert (status, out) == (1, "")
    assert "Quitter in seat 0 raised SystemExit: no more" in err
    assert records.loads((folder / "bot-failure-1.json").read_text("utf-8")).to_move == 0


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"games": 7}, "must be even"),
        ({"games": 0}, "games"),
        ({"jobs": 0}, "jobs"),
        ({"seconds": 0}, "seconds"),
        ({"seed": "7"}, "seed"),
        ({"progress": 1}, "progress"),
        ({"bot": "level9"}, "no bot"),
        ({"game": "frogiz"}, "Frogiz has no ladder"),
    ],
)
def test_a_bad_argument_is_named(mistake, cause):
    with pytest.raises(OptionError, match=cause):
        lab.rate(**{"game": "pifrog", "bot": "random"} | mistake)


def test_the_scale_and_its_page_follow_from_the_published_matches():
    assert study.scale(RESULTS) == RATINGS
    page = (study.RESULTS.parents[1] / "measurements.md").read_text("utf-8")
    assert [row for row in study.tables(RESULTS) if row not in page] == []


def test_the_levels_still_play_as_they_did_when_the_scale_was_checked():
    """If a change to the engine fails this, measure the ladder again: `python -m study.ladder`."""
    assert study.rated("level4", 1, jobs=1)["runs"] == RESULTS["coverage"]["level4"]["runs"][:1]
