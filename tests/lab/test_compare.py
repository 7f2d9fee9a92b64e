"""A grid of options in one run, random openings, and taking turns to start."""

import csv
import io
import json
import math
import random
from collections import Counter
from functools import partial

import pytest

from frogpond import OptionError, lab, pifrog
from frogpond.lab import workers
from frogpond.lab.run import grid
from frogpond.lab.run.plan import checked
from frogpond.pifrog import simulation
from tests.lab import own_bots
from tests.lab.test_command import Page, answer, named
from tests.rules.variants import random_variant

DRAWN = "a1,b1,c1,d1/c3,d3,e3,f3"
SMALL = {"layout": DRAWN, "pieces": 3, "captures_to_win": 1, "quiet_limit": 40}


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def planned(bots="random", opening=None, **options):
    return checked("pifrog", options, bots, seed=1, rotate=True, long=False, seconds=None, opening=opening)


def test_each_cell_is_the_simulation_of_its_options_and_all_share_one_pool(monkeypatch):
    pools, choose = [], workers.choose
    monkeypatch.setattr(workers, "choose", lambda *given: pools.append(choose(*given)) or pools[-1])
    vary = {"row": [2, (2, 3)], "bots": ["greedy", ["sleepy", own_bots.Careless]]}
    found = lab.compare("frogiz", 12, vary=vary, seed=1, jobs=2, last_chance=False)
    assert len(pools) == 1
    assert found.axes == ("row", "bots")
    assert found.cells[3].values == {"row": [2, 3], "bots": "sleepy,Careless"}
    assert [cell.result for cell in found.cells] == [
        lab.simulate("frogiz", 12, bots, seed=1, jobs=1, last_chance=False, row=row)
        for row in vary["row"]
        for bots in vary["bots"]
    ]


def test_each_cell_is_set_against_the_first_with_an_interval_that_holds_both_errors():
    found = lab.compare("frogiz", 5000, vary={"copies": [None, "frog=8"]}, seed=1)
    (usual, more), [first, second] = found.cells, rows(found.to_csv())
    shorter = found.differences(more)["turns"]
    assert shorter.value == pytest.approx(more.result.turns.value - usual.result.turns.value)
    assert shorter.margin == pytest.approx(math.hypot(usual.result.turns.margin, more.result.turns.margin))
    assert first["difference_turns"] == ""
    assert float(second["difference_turns_high"]) == pytest.approx(shorter.high)
    assert shorter.high < 0


def test_a_preset_axis_takes_names_and_mappings_and_other_options_override_them():
    presets = ["even", {"pieces": (6, 7), "quiet_limit": 50}]
    even, own = lab.compare(
        "pifrog", 1, "random", vary={"preset": presets}, quiet_limit=1, opening=0, jobs=1
    ).cells
    assert pifrog.Options(**even.result.options) == pifrog.Options(
        **pifrog.PRESETS["even"] | {"quiet_limit": 1}
    )
    assert pifrog.Options(**own.result.options) == pifrog.Options(pieces=(6, 7), quiet_limit=1)


def test_every_output_shows_each_cells_figures_or_its_refusal(command, folder):
    words = (
        f"pifrog --games 20 --bots random --seed 1 --jobs 1 --opening 2 --layout {DRAWN} --captures-to-win 1"
    )
    axes = ("--vary", "pieces=3 5,3", "--vary", "home-to-win=1,2", "--vary", "home_to_win=3")
    reason = "5 pigs cannot start on 4 puddles"
    found = answer(command, f"{words} --csv all.csv --html all.html --each-game each.csv", *axes)
    assert [tuple(cell["values"].values()) for cell in found["cells"]] == [
        (3, [1, 2]),
        (3, 3),
        ([5, 3], [1, 2]),
        ([5, 3], 3),
    ]
    assert [cell["refusal"] and cell["refusal"]["detail"] for cell in found["cells"]] == [
        None,
        None,
        reason,
        reason,
    ]

    result, table = found["cells"][0]["result"], rows((folder / "all.csv").read_text())
    score = [result["score_by_seat"][0], *result["intervals"]["score_by_seat"][0]]
    assert [float(table[0][f"score_by_seat_0{end}"]) for end in ("", "_low", "_high")] == score
    assert float(table[0]["endings_home"]) == result["endings"]["home"]
    assert (table[1]["endings_home"], float(table[1]["endings_home_high"]) > 0) == ("0.0", True)
    assert [table[2][column] for column in ("pieces", "refusal", "games", "ties")] == [
        "[5, 3]",
        reason,
        "0",
        "",
    ]
    assert Counter(row["cell"] for row in rows((folder / "each.csv").read_text())) == {"1": 20, "2": 20}

    page = Page((folder / "all.html").read_text("utf-8"))
    assert (page.tags.count("svg"), page.tags.count("table"), page.texts.count("refused")) == (1, 2, 4)
    for shown in "".join(page.texts), command(words, *axes)[1]:
        assert f"{lab.Estimate(*score):.1%}" in shown
        assert f"Refused #3, #4: {reason}." in shown


def test_a_bots_name_stays_text_in_a_grids_files():
    name = "=<img src=x>$\\x$"
    found = lab.compare("frogiz", 2, vary={"bots": [named(name), "greedy"]}, row=1, jobs=1)
    assert rows(found.to_csv())[0]["bots"] == f"'{name}"
    page = Page(found.to_html())
    assert "img" not in page.tags
    assert {name, f"#1: {name}"} <= set(page.texts)


def test_each_games_rows_line_up_when_the_number_of_players_varies():
    lines = []
    lab.compare("frogiz", 2, vary={"players": [2, 3]}, row=1, first="alternate", each_game=lines.append)
    assert [(row["cell"], row["first"], row["bot_2"], row["ending"]) for row in rows("".join(lines))] == [
        ("1", "0", "", "row"),
        ("1", "1", "", "row"),
        ("2", "0", "greedy", "row"),
        ("2", "1", "greedy", "row"),
    ]


def test_an_interruption_keeps_the_finished_cells_and_marks_the_rest():
    def progress(done):
        if done > 1000:
            raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as stopped:
        lab.compare("frogiz", 1000, vary={"row": [1, 2, 3]}, progress=progress, jobs=1)
    found = stopped.value.result
    whole, part, none = (cell.result for cell in found.cells)
    assert (whole.games, whole.interrupted, part.interrupted, none) == (1000, False, True, None)
    assert json.loads(json.dumps(found.to_json()))["interrupted"]
    assert "not played" in Page(found.to_html()).texts


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--vary|pieces", "--vary takes NAME=VALUES"),
        ("--vary|peices=6 7", "there is no option 'peices'"),
        ("--vary|pieces=6 9", "pieces must be a whole number from 3 to 7, not 9"),
        ("--vary|pieces=6, 7", "not ''"),
        ("--vary|bots=random level9", "there is no bot 'level9'"),
        ("--vary|seconds=1 soon", "seconds must be a number"),
        ("--vary|opening=1 -1", "opening must be a whole number"),
        ("--vary|preset=even fair", "preset must be one of"),
        ("--vary|pieces=6 7|--pieces|7", "pieces is both given and varied"),
        ("--vary|preset=even|--preset|even", "preset is both given and varied"),
        ("--vary|pieces=3 4", "no cell can be played; in the first, the pigs cannot capture 5 frogs"),
        ("--first|alternate|--position|a1n,b1n,c1n/a7s,b7s,c7s/pigs/0", "the position says who moves"),
    ],
)
def test_a_mistake_gets_one_clear_line(command, flags, complaint):
    status, out, err = command("pifrog", *flags.split("|"))
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert complaint in err


@pytest.mark.parametrize("values", [range(1, grid.MOST_CELLS // 2 + 2), range(1, 10**30)])
def test_too_many_cells_are_refused(values):
    with pytest.raises(OptionError, match="a grid may have 1000 cells"):
        lab.compare("pifrog", vary={"quiet_limit": values, "max_jumps": [2, 3]})


def test_an_axis_overrides_the_preset_flag(command, monkeypatch):
    monkeypatch.setitem(pifrog.PRESETS, "even", {"pieces": (6, 7), "quiet_limit": 9})
    words = "pifrog --games 1 --bots random --jobs 1 --preset even --vary quiet-limit=2"
    options = answer(command, words)["cells"][0]["result"]["options"]
    assert (options["pieces"], options["quiet_limit"]) == ([6, 7], 2)


def test_both_bots_play_both_sides_of_each_opening_and_each_side_starts_half():
    plan = planned("random,level1", opening=4, first="alternate")
    starts = [plan.start(game) for game in range(40)]
    assert starts[::2] == starts[1::2]
    assert len({state.position for state in starts}) == 20
    assert {len(state.actions) for state in starts} == {14 + 4}
    seen = Counter((plan.seated(game)[0].name, state.options.first) for game, state in enumerate(starts))
    assert list(seen.values()) == [10] * 4


@pytest.mark.parametrize("bots", ["greedy", own_bots.Eager], ids=["kernel", "plain"])
def test_alternating_plays_the_games_of_each_starter_in_turn(bots):
    def games(first):
        lines = []
        lab.simulate("frogiz", 12, bots, seed=1, row=2, jobs=1, first=first, each_game=lines.append)
        return [(row["won_0"], row["actions"]) for row in rows("".join(lines))]

    zero, one, both = games(0), games(1), games("alternate")
    assert (both[::2], both[1::2]) == (zero[::2], one[1::2])
    assert zero != one


def test_a_result_with_openings_repeats_from_what_it_reports():
    result = lab.simulate("pifrog", 10, "random", opening=3, first="alternate", jobs=1, **SMALL)
    again = partial(lab.simulate, "pifrog", 10, "random", seed=result.seed, jobs=1, **result.options)
    assert again(opening=result.opening) == result


def test_a_random_opening_heads_for_the_opponent_and_does_not_end_the_game():
    chance = random.Random(1)
    for game in range(20):
        pigs, frogs = planned(opening=6).start(game).board.pieces
        assert {facing[0] for facing in pigs.values()} == {"n"} != {facing[0] for facing in frogs.values()}
        state = pifrog.new_game(**random_variant(chance))
        for _ in range(20):
            state = state.play(simulation.random_action(state, chance))
        assert state.outcome is None
