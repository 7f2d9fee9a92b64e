"""The past of a game in play, over HTTP."""

import random
from dataclasses import replace

from frogpond import frogiz
from frogpond.tables.table import Entry, Seat
from tests.server.clients import plant
from tests.server.test_secrecy import frogiz_choice, other_decks
from tests.service.helpers import setup_of


def test_no_byte_of_the_past_depends_on_the_seed_or_on_a_card_that_is_still_hidden(single):
    rng, players = random.Random(0), [single.device(), single.device()]
    setup = replace(
        setup_of(game="frogiz", options={"row": 2, "seed": "7"}),
        seats=tuple(Seat("person", device=player.hash) for player in players),
        host=players[0].hash,
    )
    state = frogiz.new_game(**setup.options)
    while state.outcome is None:
        others = {"seed": str(rng.getrandbits(128)), "decks": other_decks(state, rng)}
        log = [Entry("action", {"action": str(action)}) for action in state.actions]
        twins = [
            plant(single.database, each, log)
            for each in (setup, replace(setup, options=setup.options | others))
        ]
        answers = [
            device.get(f"/api/tables/{table}/history")
            for table in twins
            for device in (*players, single.stranger())
        ]
        assert len({answer.body for answer in answers}) == 1
        assert len(answers[0].ok()["moments"]) == len(log) + 1
        assert players[0].get(f"/api/tables/{twins[0]}/replay").problem == (409, "still_playing")
        state = state.play(frogiz_choice(state))
    assert state.view().round > 1


def test_a_start_that_no_game_can_have_is_refused_by_name(single):
    table, host, _ = single.duel()
    for start in ("-1", "x", "20001", "9" * 30):
        answer = host.get(f"/api/tables/{table}/history?start={start}")
        assert answer.status == 422
        assert "start" in str(answer.json["detail"])
