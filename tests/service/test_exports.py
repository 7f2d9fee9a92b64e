"""Records say who played and when, and that survives opening them."""

import json
from dataclasses import replace

import pytest

from frogpond import FrogpondError, frogiz, records
from frogpond.core.coroutines import run_now
from frogpond.game_files import list_games, read_game, read_saved
from frogpond.service.tables import exports
from frogpond.tables.clock import TimeControl
from frogpond.tables.table import Seat, after_actions, begin
from tests.coach.games import SHORT_GAME
from tests.service.helpers import DAY, bot, service_on, setup_of

MIA, FOX = Seat("person", 'מיה "M" {1}'), Seat("person", animal="fox")


def table_of(*seats, actions=(), **details):
    table = begin("abcdefgh", replace(setup_of(*seats, **details), started=20_000 * DAY + 61.0))
    return table._replace(state=after_actions(table.state, actions))


def reopened(text):
    service = service_on()
    table_id, _ = run_now(service.replays.open("reader", text))
    return run_now(service.tables.table(table_id))


@pytest.mark.parametrize("write", [exports.record, lambda table: exports.text(table)[1]], ids=["json", "pgn"])
def test_names_the_date_the_clock_and_a_loss_on_time_survive_being_opened(write):
    table = table_of(MIA, bot("level3"), actions=["d1-d2"])
    table = table._replace(
        state=table.state.lose_on_time(1), setup=replace(table.setup, clock=TimeControl(300, 3))
    )
    again = reopened(write(table))
    assert [(seat.name, seat.bot) for seat in again.seats] == [(MIA.name, ""), ("", "level3")]
    assert again.state.outcome.reason == "time"
    assert write(again) == write(table)
    assert (
        json.loads(exports.record(again)).items()
        >= {
            "players": [MIA.name, "Newt"],
            "date": "2024-10-04",
            "tags": {"UTCTime": "00:01:01", "TimeControl": "300+3", "Bot2": "level3"},
        }.items()
    )


def test_an_unfinished_game_goes_on_against_its_bot():
    again = reopened(exports.record(table_of(FOX, bot("level3"))))
    assert again.seats_of("reader") == [0]
    assert [(seat.animal, seat.bot) for seat in again.seats] == [("fox", ""), ("", "level3")]


@pytest.mark.parametrize("write", [exports.record, lambda table: exports.text(table)[1]], ids=["json", "pgn"])
@pytest.mark.parametrize("name", ["level3", "Tadpole"])
def test_a_person_with_a_bots_name_stays_a_person_and_a_bot_is_saved_by_its_own_name(write, name):
    table = table_of(Seat("person", name), bot("level1"))
    saved = write(table._replace(state=table.state.resign(0)))
    assert [(seat.name, seat.bot) for seat in reopened(saved).seats] == [(name, ""), ("", "level1")]
    (listed,) = run_now(service_on().replays.games_in(saved))
    assert (listed["players"], listed["bots"]) == ([name, "Tadpole"], ["", "level1"])


def test_a_file_with_no_marks_names_a_bot_as_commands_do():
    again = reopened(records.dumps_with(frogiz.new_game(seed=1).resign(0), {"players": ["Mia", "greedy"]}))
    assert [seat.bot for seat in again.seats] == ["", "greedy"]
    assert json.loads(exports.record(again))["players"] == ["Mia", "Pelican"]


def test_another_servers_bot_stays_marked_though_it_cannot_be_seated():
    details = {"players": ["Mia", "Walker"], "tags": {"Bot2": "Walker"}}
    again = reopened(records.dumps_with(frogiz.new_game(seed=1).resign(0), details))
    assert json.loads(exports.record(again)).items() >= details.items()


def test_a_finished_game_with_no_date_is_not_given_the_day_that_it_was_opened():
    assert "date" not in json.loads(exports.record(reopened(SHORT_GAME)))
    assert "date" in json.loads(exports.record(reopened("d1-d2")))


def test_a_name_that_no_seat_could_hold_is_shown_tidied_and_saved_whole():
    name = "\u202eWolfeschlegelsteinhausen,\nHubert\x1b"
    state = frogiz.new_game(seed=1).resign(0)
    again = reopened(records.dumps_with(state, {"players": [name, ""]}))
    assert again.seats[0].name == "Wolfeschlegelsteinhause"
    assert json.loads(exports.record(again))["players"] == [name, ""]


def test_two_thousand_games_make_one_file_from_which_any_can_be_picked():
    table = table_of(MIA, FOX, actions=SHORT_GAME.split())
    suffix, text = exports.collection(
        [(table, {"Event": "Staggered 6", "Round": f"{n}"}) for n in range(2000)]
    )
    listed = list_games(text)
    assert (suffix, len(listed)) == (".pgn", 2000)
    assert (listed[-1].details.players, listed[-1].details.tags["Round"]) == ((MIA.name, "Fox"), "1999")
    assert read_game(text, 2000) == read_game(listed[-1].text) == table.state


def test_a_game_with_no_text_form_is_collected_as_records_once_it_has_no_secrets():
    table = table_of(MIA, FOX, game="frogiz", options={"seed": 1})
    with pytest.raises(FrogpondError, match="waits until the game ends"):
        exports.collection([(table, {})])
    with pytest.raises(FrogpondError, match="Frogiz is saved only as a record"):
        exports.text(table)
    table = table._replace(state=table.state.resign(0))
    suffix, text = exports.collection([(table, {"Board": "1"}), (table, {"Board": "2"})])
    assert (suffix, text.count("\n")) == (".jsonl", 2)
    state, details = read_saved(text, 2)
    assert (state, details.players, details.tags["Board"]) == (table.state, (MIA.name, "Fox"), "2")
