"""Replays, opened records, analysis and puzzles, over HTTP."""

from itertools import pairwise

import pytest

from frogpond import bots, frogiz, pifrog, records
from frogpond.pifrog.coach.puzzles import collection
from tests.coach.games import SHORT_GAME
from tests.server.clients import FORWARD, Service
from tests.servers import Server
from tests.service.helpers import PIGS_WIN

TEXT = {"Content-Type": "text/plain"}


def frogiz_states(**options):
    states, player = [frogiz.new_game(**options)], bots.create("frogiz", "greedy")
    while (seat := states[-1].to_move) is not None:
        states.append(states[-1].play(player.choose(states[-1].view(seat))))
    return states


def test_a_replay_waits_for_the_end_because_it_shows_the_hidden_cards(single):
    table, host, _ = single.duel("frogiz", {})
    assert host.get(f"/api/tables/{table}/replay").problem == (409, "still_playing")
    assert host.get(f"/t/{table}/replay").headers["location"] == f"/t/{table}"
    host.command(table, "resign").ok()
    (only,) = single.stranger().get(f"/api/tables/{table}/replay").ok()
    assert only["outcome"] == {"winners": [1], "reason": "resignation"}
    assert all(map(all, only["hidden"]["rows"]))


def test_an_opened_record_replays_every_moment_and_saves_as_it_came(service):
    states, device = frogiz_states(seed=5, players=3), service.device()
    opened = device.post("/api/records", records.dumps(states[-1]), TEXT).ok(201)
    path = f"/api/tables/{opened['id']}"
    assert opened["finished"]
    assert device.get(f"{path}/record").body.decode() == records.dumps(states[-1])
    starts = range(0, len(states) + 100, 100)
    moments = [moment for start in starts for moment in device.get(f"{path}/replay?start={start}").ok()]
    assert [moment["view"] for moment in moments] == [state.view().to_json() for state in states]
    for before, after in pairwise(moments):
        for event in after["events"]:
            if event["type"] == "place" and not event["freed_frog"]:
                assert before["hidden"]["rows"][event["seat"]][event["slot"] - 1] == event["lifted"]


def test_an_unfinished_record_is_played_on_and_outlasts_a_restart(tmp_path):
    with Server(tmp_path / "games.db") as server:
        device = Service(server).device()
        opened = device.post("/api/records", "d1-d2 d7-d6", TEXT).ok(201)
        table = opened["id"]
        assert not opened["finished"]
        device.act(table, "d2-d3").ok()
        device.command(table, "undo").ok()
        device.act(table, "a1-a2").ok()
        server.restart()
        saved = records.loads(device.get(f"/api/tables/{table}/record").body)
        assert saved == pifrog.from_moves("d1-d2 d7-d6 a1-a2")
        assert device.look(table)["actions"] == 3


def test_whoever_opened_a_frogiz_record_knows_its_cards_so_no_guest_can_sit_down(single):
    device = single.device()
    table = device.post("/api/records", records.dumps(frogiz_states(seed=5)[9]), TEXT).ok(201)["id"]
    assert device.command(table, "free_seat", seat=1).json["code"] == "scripted_table"


def test_a_record_may_be_larger_than_other_bodies_up_to_its_own_limit(single):
    device = single.device()
    assert device.post("/api/records", "d1-d2" + " " * 100_000, TEXT).status == 201
    assert device.post("/api/records", "d1-d2" + " " * 2**20, TEXT).problem == (413, "record_size")


def test_a_bad_list_is_explained_in_the_callers_language(single):
    answer = single.device().post("/api/analysis/read", "d1-d2 d7-d5", TEXT | {"Accept-Language": "de"})
    assert answer.problem == (422, "wrong_move")
    assert "Feld" in answer.json["detail"]
    assert answer.json["params"]["number"] == 2


def test_the_analysis_gives_three_lines_with_the_win_first(single):
    lines = single.device().post("/api/analysis/lines", {"options": PIGS_WIN}).ok()
    assert len({line["actions"][0] for line in lines}) == 3
    assert lines[0] == {"actions": ["d3xd4"], "win_in": 1, "chances": {"pigs": 1, "frogs": 0}}


def test_a_review_is_the_same_however_it_is_split(single):
    actions, device = SHORT_GAME.split(), single.device()

    def judge(start, end):
        body = {"options": FORWARD, "actions": actions[:start], "judge": actions[start:end]}
        return device.post("/api/analysis/review", body).ok()

    whole = judge(10, 14)
    assert whole == judge(10, 12) + judge(12, 14)
    assert whole[2]["fault"]["code"] == "allows_capture"


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("moment", {"actions": ["d1-d3"]}, "step_too_far"),
        ("moment", {"options": {"colour": 1}}, "option_unknown"),
        ("lines", {"options": PIGS_WIN, "actions": ["d3xd4"]}, "game_over"),
        ("lines", {"options": {}}, "analysis_in_setup"),
        ("review", {"judge": ["d1-d2"] * 11}, "invalid_request"),
    ],
)
def test_a_bad_request_names_its_cause(single, route, body, code):
    assert single.device().post(f"/api/analysis/{route}", body).problem == (422, code)


def test_a_bad_address_gets_a_page_that_names_its_cause_as_text(single):
    answer = single.device().get("/analysis?position=a1n,%3Cb%3E/a7s/pigs/0", {"Accept": "text/html"})
    assert answer.status == 422
    assert b"&lt;b&gt;&#39; is not a piece" in answer.body


def test_a_puzzle_answers_with_its_defence(single):
    puzzle = next(each for each in collection().values() if each.moves == 2)
    answer = single.device().post(f"/api/puzzles/{puzzle.id}", {"actions": puzzle.solution[:1]}).ok()
    assert (answer["right"], answer["reply"], answer["hint"]) == (True, *puzzle.solution[1:])
    assert puzzle.solution[2] in answer["moments"][1]["legal_actions"]
    assert single.device().post("/api/puzzles/none", {"actions": []}).status == 404


def test_a_verdict_needs_the_judgements_as_they_came(single):
    device, line = single.device(), {"options": PIGS_WIN, "actions": ["d3xd4"]}
    (judgement,) = device.post("/api/analysis/review", {"options": PIGS_WIN, "judge": ["d3xd4"]}).ok()
    assert device.post("/api/analysis/verdict", line | {"judgements": [judgement]}).ok()["story"] == "uphill"
    for judgements in [], [judgement | {"side": 2}], [judgement | {"after": {"pigs": 1e300, "frogs": 0}}]:
        assert device.post("/api/analysis/verdict", line | {"judgements": judgements}).problem == (
            422,
            "judgements",
        )
