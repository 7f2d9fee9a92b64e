"""Games as text, files of several games, and trees, over HTTP."""

import pytest

from frogpond import pifrog

TEXT = {"Content-Type": "text/plain"}
TWO = b'[Pigs "Ann"]\n[Date "2026.12.29"]\nd1-d2 1-0\n\n'
TWO += '[Frogs "בן"]\n{a} e1-e2! (a1-a2 {b\\u007d}) e7-e6 0-1\n'.encode()


def test_a_table_is_saved_as_text(single):
    table, host, _ = single.duel()
    host.act(table, "d1-d2").ok()
    answer = host.get(f"/api/tables/{table}/record?format=pgn")
    assert answer.headers["content-disposition"].endswith('.pgn"')
    assert pifrog.from_moves(answer.body.decode()) == pifrog.from_moves("d1-d2")


def test_one_of_several_games_is_opened_by_its_number(single):
    device = single.device()
    assert device.post("/api/records", TWO, TEXT).problem == (422, "moves_two_games")
    listed = device.post("/api/records/games", TWO, TEXT).ok()
    assert [(each["players"], each["date"], each["winners"]) for each in listed] == [
        (["Ann", ""], "2026-12-29", [0]),
        (["", "בן"], "", [1]),
    ]
    opened = device.post("/api/records?game=2", TWO, TEXT).ok(201)
    assert device.look(opened["id"])["seats"][1]["name"] == "בן"
    assert device.post("/api/analysis/read?game=1", TWO, TEXT).ok()["actions"] == ["d1-d2"]
    assert device.post("/api/records?game=3", TWO, TEXT).problem == (422, "game_number")


def test_a_tree_is_written_and_read_back(single):
    device = single.device()
    tree = device.post("/api/analysis/tree?game=2", TWO, TEXT).ok()
    assert [tuple(move.values()) for move in tree["moves"]] == [
        (None, "e1-e2", "!", ""),
        (0, "e7-e6", "", ""),
        (None, "a1-a2", "", "b}"),
    ]
    text = device.post("/api/analysis/tree/text", tree).ok()["text"]
    assert device.post("/api/analysis/tree", text.encode(), TEXT).ok() == tree
    tree["options"]["position"] = "a1n,b1n,c1n/a7s,b7s,e7s/pigs/0"
    assert device.post("/api/analysis/tree/refused", tree).ok() == [0]


@pytest.mark.parametrize(
    ("tree", "code"),
    [
        ({"moves": [{"parent": 0, "action": "d1-d2"}]}, "tree_parent"),
        ({"moves": [{"parent": None, "action": "d1-d3"}]}, "wrong_move"),
        ({"moves": [{"parent": None, "action": "d1-d2", "marks": "d7-d6"}]}, "wrong_type"),
        ({"ending": {"winners": [0], "reason": "home"}}, "tree_ending"),
        ({"tags": {"Layout": "row"}}, "tag_name"),
    ],
)
def test_a_tree_that_could_not_be_read_back_is_refused(single, tree, code):
    assert single.device().post("/api/analysis/tree/text", tree).problem == (422, code)
