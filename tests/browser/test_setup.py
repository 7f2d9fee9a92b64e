"""Setting a game up: no choice is dropped, none is kept unseen, and the stars are the measured ones."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

HEAD_START = "A head start for the youngest"
DOCS = Path(__file__).parents[2] / "docs"


def store(device, **values):
    device.visit("/")
    for key, value in values.items():
        device.page.evaluate(
            "([key, text]) => { localStorage[key] = text; }",
            [f"frogpond:{key.replace('_', ':')}", json.dumps(value)],
        )


def rows(device):
    return device.page.locator(".mini-row").evaluate_all("(rows) => rows.map((row) => row.children.length)")


def choose(device, label):
    device.tap(device.page.locator("label", has_text=label).first)


def started(device):
    device.arrives_at("/t/*")
    return device.snapshot()


@pytest.mark.long
def test_a_head_start_lasts_through_every_change_of_the_form(device):
    device.visit("/new/frogiz/setup")
    device.press(HEAD_START)
    choose(device, "Medium")
    assert rows(device) == [4, 5]
    device.tap('[name="youngest"] >> nth=1')
    assert rows(device) == [5, 4]
    device.press("Add a player")
    assert rows(device) == [5, 4, 5]
    device.press("Remove Rabbit")
    assert rows(device) == [4, 5]
    device.visit("/new/frogiz")
    expect(device.page.locator("#differences li")).to_have_text(["A head start: 4 against 5"])
    device.tap('[data-bot="sleepy"]')
    assert started(device)["view"]["options"]["row"] == [4, 5]


def test_a_long_head_start_comes_back_after_a_short_game(device):
    store(device, plan_frogiz={"seats": [{"row": 3}, {"row": 8}]})
    device.visit("/new/frogiz/setup")
    choose(device, "Short")
    assert rows(device) == [1, 3]
    device.visit("/new/frogiz/setup")
    choose(device, "Whole game")
    assert rows(device) == [3, 8]


def test_a_head_start_lasts_when_the_only_full_row_leaves(device):
    seats = [{"row": 7}, {"row": 7, "animal": "cat"}, {"row": 8, "animal": "fox"}]
    store(device, plan_frogiz={"seats": seats})
    device.visit("/new/frogiz/setup")
    device.press("Remove Fox")
    assert rows(device) == [7, 8]


def test_what_carries_over_in_frogiz_is_shown_and_put_back_in_one_tap(device):
    device.visit("/new/frogiz")
    expect(device.page.locator("#differences")).to_be_hidden()
    plan = {"seats": [{"row": 3}, {"row": 3}], "rules": {"last_chance": False}}
    store(device, plan_frogiz=plan, name="Mia", seatHelp="quick")
    device.visit("/new/frogiz")
    expect(device.page.locator("#differences li")).to_have_text(
        ["Help: Quick", "Off: Last chance at the end of a round"]
    )
    device.press("Usual game")
    expect(device.page.locator("#differences")).to_be_hidden()
    device.tap('[data-bot="sleepy"]')
    table = started(device)
    assert table["view"]["options"].items() >= {"row": [8, 8], "last_chance": True}.items()
    assert (table["seats"][0]["name"], table["seats"][0]["help"]) == ("Mia", "show")


def test_house_rules_are_shown_outside_their_fold(device):
    store(device, plan_pifrog={"match": False, "rules": {"max_jumps": 3, "frogs_win_draws": False}})
    listed = device.page.locator("#differences li")
    device.visit("/new/pifrog/setup")
    expect(listed).to_have_text(["A frog may jump three times"])
    device.press("Usual rules")
    expect(device.page.get_by_label("A frog may jump three times")).not_to_be_checked()
    device.visit("/new/pifrog")
    expect(listed).to_have_text(["One game"])


DAMAGED_PLANS = [
    [],
    {"seats": None, "rules": None, "youngest": "length"},
    {
        "seats": [None, 7],
        "youngest": 5,
        "rules": "no",
        "match": "no",
        "hints": 3,
        "variant": 4,
        "headStart": 9,
    },
    {"seats": [{}] * 9, "rules": {"gone": 1, "layout": "round", "last_chance": 3, "seed": 1}},
    {"variant": "gone", "headStart": "1"},
    {
        "seats": [
            {"kind": "bot", "bot": "gone", "row": 99},
            {"name": 5, "animal": "yeti", "help": [], "row": "2"},
        ]
    },
]


@pytest.mark.parametrize("game", ["frogiz", "pifrog"])
@pytest.mark.long("pifrog")
def test_a_damaged_plan_starts_the_usual_game(devices, game):
    device = devices(loads_once=True)
    for plan in DAMAGED_PLANS:
        store(device, **{f"plan_{game}": plan}, name=5, animal=4, seatHelp="constructor")
        device.visit(f"/new/{game}")
        expect(device.page.locator("#differences")).to_be_hidden()
        device.visit(f"/new/{game}/setup")
        device.press("Play")
        assert [seat["kind"] for seat in started(device)["seats"]] == ["person", "person"]


def stars(device, game):
    device.visit(f"/new/{game}")
    return dict(
        device.page.locator("[data-bot]").evaluate_all(
            "(tiles) => tiles.map((tile) => [tile.dataset.bot, tile.querySelectorAll('.stars > *').length])"
        )
    )


def test_a_bot_has_more_stars_only_if_it_was_measured_to_be_stronger(device):
    frogiz, pifrog = stars(device, "frogiz"), stars(device, "pifrog")
    study, engine = ((DOCS / name).read_text("utf-8") for name in ("study.md", "measurements.md"))
    against_greedy = re.findall(r"^\| `(\w+)` \| [\d,]+ \| ([\d.]+)% ± ([\d.]+)", study, re.MULTILINE)
    ladder = re.findall(r"^\| `(\w+)` against `(\w+)`[^|]*\| (\d+)% ± (\d+)", engine, re.MULTILINE)
    [(_, gain, error)] = [each for each in against_greedy if each[0] not in frogiz]
    assert abs(float(gain) - 50) < float(error), "a bot that is not offered is no better than greedy"
    against_greedy = [each for each in against_greedy if each[0] in frogiz]
    assert (len(against_greedy), len(ladder)) == (len(frogiz) - 1, len(pifrog) - 1)
    pairs = [(frogiz[bot], frogiz["greedy"], *result) for bot, *result in against_greedy]
    pairs += [(pifrog[bot], pifrog[other], *result) for bot, other, *result in ladder]
    for own, others, score, error in pairs:
        lead = float(score) - 50
        assert (own > others, own < others) == (lead > float(error), lead < -float(error))
