"""Saved games. The files in tests/records must load for ever, so never write them again."""

import hashlib
import json

import pytest

from frogpond import Outcome, RecordError, frogiz, pifrog, records
from tests.rules.helpers import TESTS, refused

GOLDEN = TESTS / "records"
SEED_ZERO = (
    "shoe 8 3 7 bottle 2 4 6 5 3 5 5 4 1 7 6 4 frog 7 2 4 2 apple 3 8 frog 2 can 8 7 1 4 6 1 can 1 7 7 2 6 "
    "5 8 2 3 1 4 5 3 6 shoe 6 1 apple bottle frog 5 3 8 8 frog"
)
SMALL = {"format": 1, "game": "pifrog", "options": {"setup": "forward"}, "actions": ["a1-a2"]}


def golden(name):
    return records.loads((GOLDEN / f"{name}.json").read_bytes())


def changed(**fields):
    return json.dumps(SMALL | fields)


def rows(state):
    return " | ".join(" ".join(row) for row in state.view().rows)


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("*.json")), ids=lambda path: path.stem)
def test_a_golden_record_is_written_back_unchanged(path):
    assert records.dumps(records.loads(path.read_text())) == path.read_text()


def test_the_golden_frogiz_record_pins_the_seeded_shuffle():
    state = golden("frogiz")
    assert (rows(state), state.outcome) == ("1 5 | bottle 2 | 1", Outcome((2,), "row"))


def test_the_golden_climb_pins_the_seed_that_follows_from_the_first_game():
    state = golden("frogiz-climb")
    assert state.initial() == golden("frogiz").long_game()
    assert (rows(state), state.outcome) == ("1 2 3 4 | 1 2 3 | 1 2 3 6", Outcome((0, 1), "row"))


def test_the_golden_reshuffle_pins_the_draws_after_it():
    assert " ".join(golden("frogiz-reshuffle").view().garbage) == "apple 8 4 1 3 3 1 1 shoe frog 7 3"


def test_the_golden_pifrog_record_ends_in_its_position():
    state = golden("pifrog")
    assert state.position == "a7sw,f7ne/a3s,a6sw,c7e,g6n,g7ne/pigs/0"
    assert state.outcome == Outcome((1,), "captures")


def test_the_shuffle_follows_its_documented_method():
    number = int.from_bytes(hashlib.shake_256(b"frogiz:0:round:1").digest(64), "big")
    cards = [*sorted("12345678" * 6), *["frog"] * 4, *"shoe shoe can can bottle bottle apple apple".split()]  # noqa: SIM905
    for last in range(59, 0, -1):
        number, other = divmod(number, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    assert cards == SEED_ZERO.split() == list(frogiz.new_game(seed=0).shuffle.deck(1))


def test_a_seed_is_saved_as_text_so_that_no_reader_rounds_it():
    assert json.loads(records.dumps(frogiz.new_game(seed=2**127)))["options"]["seed"] == str(2**127)


def test_a_record_keeps_a_starting_position():
    state = pifrog.from_position("a1n,b1n,d3n/a7s,d4w,g7s/frogs/7").play("d4-c4")
    assert records.loads(records.dumps(state)).initial().position == "a1n,b1n,d3n/a7s,d4w,g7s/frogs/7"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_is_read_in_any_unicode_encoding(encoding):
    assert records.loads(changed().encode(encoding)) == pifrog.new_game(setup="forward").play("a1-a2")


def test_unknown_fields_are_ignored_and_brackets_in_text_are_not_nesting():
    assert records.loads(changed(note='"' + "[" * 99)) == records.loads(changed())


def test_a_record_may_reach_each_limit():
    nested = changed()[:-1] + ', "note": ' + "[" * 15 + "]" * 15 + "}"
    assert records.loads(nested.ljust(1 << 20)) == records.loads(changed())


UNREADABLE = {
    "record_type": None,
    "record_empty": " \n",
    "record_encoding": b'{"game": "Fr\xf6schis"}',
    "record_size": changed().ljust((1 << 20) + 1),
    "record_nesting": changed()[:-1] + ', "note": ' + "[" * 16 + "]" * 16 + "}",
    "record_length": changed(actions=["a1=e"] * 20_001),
    "record_too_new": '{"format": 2, "all": "different"}',
    "record_action": changed(actions=[{"a1": "a2"}]),
    "not_a_record": "[1, 2]",
}


@pytest.mark.parametrize("code", UNREADABLE)
def test_a_record_that_cannot_be_read_is_refused(code):
    with refused(code, RecordError):
        records.loads(UNREADABLE[code])


def test_very_deep_nesting_is_refused_before_it_is_parsed():
    with refused("record_nesting", RecordError):
        records.loads("[" * 500_000)


DAMAGED = [
    (changed()[:-9], "record_json"),
    ('{"format": 1' + "0" * 5000 + "}", "record_number"),
    (changed()[:-1] + ', "actions": []}', "record_repeat"),
    *[(changed(format=value), "record_field") for value in (0, "1", True)],
    *[(changed(**{field: None}), "record_field") for field in ("game", "options", "actions")],
    (changed(game="chess"), "option_choice"),
    (changed(options={"size": 9}), "option_unknown"),
    (changed(options={"position": "a1n"}), "position_fields"),
    (changed(game="frogiz", options={}, actions=[]), "record_seed"),
    (changed(game="frogiz", options={"decks": [SEED_ZERO]}, actions=[]), "record_seed"),
    (changed(outcome={"winners": [0], "reason": "captures"}), "record_outcome"),
    (changed(outcome={"winners": [0, 1], "reason": "resignation"}), "record_outcome"),
]


@pytest.mark.parametrize(("text", "cause"), DAMAGED, ids=[cause for _, cause in DAMAGED])
def test_a_damaged_record_names_the_cause(text, cause):
    with refused("record_damaged", RecordError) as caught:
        records.loads(text)
    assert caught.value.params["reason"].code == cause


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"```json\n{changed()}\n```", "line 1, column 1, near '```json"),
        (changed()[:-1] + ",\n}", '"], }'),
        (changed(format="1"), "'format' cannot be '1'"),
        (changed(game=None), "'game' cannot be null"),
        ('{"format": 1, "game": "pifrog", "options": {}}', "'actions' is missing"),
    ],
)
def test_a_record_edited_by_hand_has_its_mistake_quoted(text, words):
    with refused("record_damaged", RecordError) as caught:
        records.loads(text)
    assert words in str(caught.value)


def test_whole_numbers_may_have_a_point_but_a_rounded_seed_is_refused():
    text = changed(format=1.0, game="frogiz", options={"players": 3.0, "seed": 7.0}, actions=[])
    assert records.loads(text) == frogiz.new_game(players=3, seed=7)
    with pytest.raises(RecordError, match="seed must be a whole number"):
        records.loads(text.replace("7.0", "1.7e38"))


def test_a_finished_game_cannot_claim_another_ending():
    record = json.loads((GOLDEN / "pifrog.json").read_text())
    with pytest.raises(RecordError, match="outcome does not follow"):
        records.loads(json.dumps(record | {"outcome": {"winners": [0], "reason": "resignation"}}))


def test_an_illegal_action_is_named_with_its_number_and_the_reason():
    with refused("record_action", RecordError) as caught:
        records.loads(changed(actions=["a1-a2", "d4-d3"]))
    assert str(caught.value) == "action 2 of the record, 'd4-d3', cannot be played: there is no frog on d4"


def test_a_record_too_large_to_read_back_is_not_written():
    with refused("record_size", RecordError):
        records.dumps(frogiz.new_game(decks=[frogiz.DECK] * 7000))
