"""Bots' turns and hints, through real servers."""

import pytest

from frogpond import pifrog, records
from tests.server.clients import COMPILING, FORWARD, HERE, OPEN, bot, finish
from tests.service.helpers import PIGS_WIN


@pytest.mark.parametrize("name", ["random", "sleepy", "greedy", "counter"])
def test_frogiz_bots_play_their_turns_to_the_end(service, name):
    host = service.device()
    table = host.create("frogiz", [bot(name), HERE, bot(name)], {"row": 1})
    end = finish(table, host)
    assert end["outcome"]["reason"] == "row"
    assert len(records.loads(host.get(f"/api/tables/{table}/record").body).actions) == end["version"]


def test_a_pifrog_level_sets_up_its_pieces_and_moves(service):
    host = service.device()
    table = host.create("pifrog", [bot("level2"), HERE])
    host.wait(table, lambda seen: seen["to_move"] == 1, COMPILING)
    for _ in range(7):
        host.play(table)
    seen = host.wait(table, lambda seen: seen["to_move"] == 1, COMPILING)
    assert (seen["view"]["setup"], seen["actions"]) == (False, 15)


def test_a_table_of_bots_alone_plays_itself(single):
    host = single.device()
    table = host.create("pifrog", [bot("random"), bot("random")], FORWARD)
    assert host.wait(table, lambda seen: seen["actions"])["legal_actions"] == []
    assert host.leave(table).status == 204


def test_a_pifrog_hint_finds_the_win_and_plays_nothing(single):
    host = single.device()
    table = host.create(options=PIGS_WIN)
    host.wait(table, lambda seen: seen["bots_ready"], COMPILING)
    hint = host.get(f"/api/tables/{table}/hint").ok()
    assert pifrog.from_position(PIGS_WIN["position"]).play(hint["action"]).outcome.winners == (0,)
    assert hint["version"] == host.look(table)["version"] == 0


def test_between_devices_hints_are_only_for_the_mover_at_a_table_that_allows_them(service):
    table, host, guest = service.duel("frogiz", {}, hints=True)
    assert host.get(f"/api/tables/{table}/hint").ok()["action"] in host.look(table)["legal_actions"]
    assert guest.get(f"/api/tables/{table}/hint").problem == (403, "not_your_turn")
    assert service.stranger().get(f"/api/tables/{table}/hint").problem == (403, "not_seated")
    plain = host.create("frogiz", [HERE, OPEN])
    assert host.get(f"/api/tables/{plain}/hint").problem == (403, "no_hints")
