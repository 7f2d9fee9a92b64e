"""PiFroG's variants and head starts, over HTTP."""

import pytest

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
