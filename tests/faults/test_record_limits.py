"""Whatever Frogpond writes, it reads."""

import json

import pytest

from frogpond import RecordError, frogiz, lab, pifrog, records
from frogpond.cli.terminal.local_table import LocalTable
from frogpond.cli.terminal.saved_game import SavedGame
from frogpond.service.ports import OutsideBots
from frogpond.tables.table import Seat

PEOPLE = (Seat("person"), Seat("person"))


def rotation(state):
    return next(action for action in state.legal_actions() if not action.path)


@pytest.fixture(scope="module")
def nearly_full():
    """A game in play, with room in its record for one more action."""
    state = pifrog.from_position("a1n,b1n,c1n/e7s,f7s,g7s/pigs/0", repetition_limit=None, quiet_limit=None)
    for _ in range(records.MAX_ACTIONS - 1):
        state = state.play(rotation(state))
    return state


def test_an_opened_game_ends_with_the_last_action_that_its_record_holds(nearly_full):
    table = LocalTable(SavedGame(nearly_full, PEOPLE), None, None, OutsideBots())
    table.act(rotation(nearly_full))
    assert records.loads(table.saved.dumps()).outcome.reason == "unfinished"


def test_a_full_record_opens_as_a_game_that_has_ended(nearly_full):
    full = nearly_full.play(rotation(nearly_full))
    state = LocalTable(SavedGame(full, PEOPLE), None, None, OutsideBots()).now.state
    assert (state.actions, state.outcome.reason) == (full.actions, "unfinished")


def test_the_library_writes_no_game_that_is_too_long(nearly_full):
    full = nearly_full.play(rotation(nearly_full))
    with pytest.raises(RecordError, match="at most 20000 actions"):
        records.dumps(full.play(rotation(full)))


def test_the_seats_of_a_save_count_toward_its_size(monkeypatch):
    state = frogiz.new_game(seed=1)
    monkeypatch.setattr(records, "MAX_BYTES", len(records.dumps(state)))
    with pytest.raises(RecordError, match="larger than"):
        SavedGame(state, PEOPLE).dumps()


def test_a_failed_bots_record_can_be_read_however_long_its_error():
    class Wordy:
        def choose(self, view):
            raise ValueError("\N{FROG FACE}" * records.MAX_BYTES)

    with pytest.raises(lab.BotError) as caught:
        lab.simulate("frogiz", 1, Wordy, jobs=1)
    assert records.loads(caught.value.record).game == "frogiz"
    assert "in choose" in json.loads(caught.value.record)["failure"]["traceback"]
