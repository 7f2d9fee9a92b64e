"""PiFroG's variants and head starts, over HTTP."""

import json
import re

import pytest

from frogpond import pifrog
from tests.server.clients import HERE, bot

ISLAND = {
    "layout": "a1,b1,c1,d3/a7,b7,d4",
    "pieces": [4, 3],
    "captures_to_win": [3, 2],
    "home_to_win": [1, 2],
}


def targets(snapshot):
    options = snapshot["view"]["options"]
    return options["captures_to_win"], options["home_to_win"]


def test_a_variant_is_set_up_won_recorded_and_played_again(single):
    host = single.device()
    table = host.create(options=ISLAND | {"layout": "D3,c1,b1,a1/d4,b7,a7"})
    for action in ("a1=n", "b1=n", "c1=n", "d3=n", "a7=s", "b7=s", "d4=e", "b1-b2", "d4-e4", "d3-d4"):
        seen = host.act(table, action).ok()
    assert seen["outcome"] == {"winners": [0], "reason": "home"}
    assert host.get("/api/tables").ok()[0]["progress"][0] == {"done": 1, "goal": 1}
    assert host.get(f"/api/tables/{table}/record").ok()["options"].items() >= ISLAND.items()
    again = host.look(host.command(table, "rematch").ok()["next"])
    assert again["view"]["options"].items() >= ISLAND.items()


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"layout": "a1,b1,c1/a7,b7,c7"}, "option_conflict"),
        ({"layout": "a1,b1,c1/a1,b7,c7"}, "layout_shared"),
        ({"layout": "a1,b1/a7,b7"}, "layout_size"),
        ({"pieces": [7, 4]}, "option_conflict"),
        ({"pieces": [7, 7, 7]}, "option_per_seat"),
        ({"home_to_win": 0}, "option_range"),
    ],
)
def test_options_that_cannot_go_together_are_refused(single, options, code):
    host = single.device()
    assert host.try_create(options=options).problem == (422, code)
    assert host.post("/api/analysis/moment", {"options": options}).problem == (422, code)


def test_a_head_start_stays_with_its_player_through_a_match_and_a_rematch(service):
    host = service.device()
    table = host.create(
        "pifrog", [HERE, bot("random")], {"home_to_win": [3, 2]}, head_start={"seat": 0, "steps": 3}
    )
    seen = []
    for command in ("second_game", "rematch", "rematch", None):
        ended = host.command(table, "resign").ok()
        seen.append(([seat["yours"] for seat in ended["seats"]].index(True), *targets(ended)))
        table = command and host.command(table, command).ok()["next"]
    assert seen == [(0, [2, 5], [1, 2]), (1, [5, 2], [3, 1])] * 2


@pytest.mark.parametrize(
    ("game", "head_start", "code"),
    [
        ("pifrog", {"seat": 2, "steps": 1}, "option_range"),
        ("pifrog", {"seat": 0, "steps": 0}, "option_range"),
        ("pifrog", {"seat": 0, "steps": 4}, "option_range"),
        ("pifrog", {"seat": 0}, "invalid_request"),
        ("frogiz", {"seat": 0, "steps": 1}, "no_head_start"),
    ],
)
def test_a_head_start_that_cannot_be_given_is_refused(single, game, head_start, code):
    assert single.device().try_create(game, head_start=head_start).problem == (422, code)


def test_only_a_game_with_presets_has_an_editor(single):
    visitor = single.stranger()
    assert [visitor.get(f"/new/{game}/variant").status for game in ("pifrog", "frogiz")] == [200, 404]


def page_data(visitor, address):
    answer = visitor.get(address, {"Accept": "text/html"})
    assert answer.status == 200, address
    return json.loads(re.search(rb'id="data"[^>]*>(.*?)</script>', answer.body, re.DOTALL)[1])


def test_a_link_may_name_a_preset_and_carry_a_tracker(single):
    visitor, query = single.stranger(), "?preset=Even&utm_source=mail&fbclid=x"
    even = pifrog.Options(**pifrog.PRESETS["even"]).to_json()
    for options in (
        page_data(visitor, f"/analysis{query}")["line"]["options"],
        page_data(visitor, f"/rules/pifrog{query}")["in_force"],
        page_data(visitor, f"/new/pifrog{query}")["offered"]["options"],
        page_data(visitor, "/new/pifrog?variant=even")["offered"]["options"],
    ):
        assert all(options[name] == even[name] for name in pifrog.PRESETS["even"])
    assert page_data(visitor, f"/analysis{query}&layout=row")["line"]["options"]["layout"] == "row"


def test_a_variants_link_that_is_cut_anywhere_before_its_name_is_refused(single):
    visitor, query = single.stranger(), "pieces=6,7&max_jumps=3&variant=Ours"
    assert page_data(visitor, f"/new/pifrog?{query}")["offered"]["name"] == "Ours"
    for length in range(1, query.index("variant") + len("variant")):
        assert visitor.get(f"/new/pifrog?{query[:length]}").status == 422, query[:length]


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("/analysis?max_jump=3", "max_jump"),
        ("/analysis?preset=fair", "fair"),
        ("/analysis?layout=row&layout=staggered", "two values"),
        ("/analysis?position=start&moves=d1-d2", "neither a record nor"),
        ("/analysis?max_jumps=3&amp;moves=d1-d2", "amp;moves"),
        ("/rules/pifrog?pieces=6&capt", "capt"),
        ("/new/pifrog/setup?pieces=6", "pieces"),
        ("/new/frogiz?players=3", "players"),
    ],
)
def test_no_part_of_an_address_is_ignored(single, address, words):
    answer = single.stranger().get(address, {"Accept": "text/html"})
    assert answer.status == 422
    assert words in answer.body.decode().partition("<main")[2]
