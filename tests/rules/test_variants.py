"""PiFroG with other home squares, numbers of pieces and targets."""

import json
import pickle
import random
from collections import Counter

import pytest

from frogpond import NotationError, OptionError, Outcome, pifrog, records
from frogpond.pifrog.board import SQUARES
from tests.rules.helpers import legal, lively_action, play, refused
from tests.rules.variants import random_variant

SMALL = {"layout": "a1,b1,c1/e7,f7,g7", "pieces": 3, "captures_to_win": 3}


def layout(puddles, waterlilies):
    return f"{','.join(SQUARES[:puddles])}/{','.join(SQUARES[49 - waterlilies :])}"


@pytest.mark.parametrize(
    ("options", "pieces"),
    [
        ({"layout": layout(3, 14), "pieces": (3, 7), "captures_to_win": (7, 3), "home_to_win": 3}, [3, 7]),
        ({"layout": layout(14, 3), "pieces": (7, 3), "captures_to_win": 1, "home_to_win": 1}, [7, 3]),
        ({"captures_to_win": 7, "home_to_win": 7}, [7, 7]),
    ],
)
def test_the_limits_themselves_are_allowed(options, pieces):
    state = pifrog.new_game(setup="forward", **options)
    assert (list(map(len, state.board.pieces)), state.outcome) == (pieces, None)


@pytest.mark.parametrize(
    ("options", "code", "reason"),
    [
        ({"layout": "a1,b1,c1"}, "layout_form", "write the puddles and the waterlilies"),
        ({"layout": "a1,b1,c1/e7,f7,g7/d4"}, "layout_form", "is not a layout"),
        ({"layout": "a1," * 200 + "/e7"}, "layout_form", "is not a layout"),
        ({"layout": "diagonal"}, "option_choice", "row, staggered"),
        ({"layout": "a1,b1,h1/e7,f7,g7"}, "layout_square", "'h1' is not a square"),
        ({"layout": "a1,b1,a1/e7,f7,g7"}, "layout_shared", "a1 twice"),
        ({"layout": "a1,b1,c1/c1,f7,g7"}, "layout_shared", "c1 twice"),
        ({"layout": layout(2, 7)}, "layout_size", "3 to 14 home squares, not 2"),
        ({"layout": layout(7, 15)}, "layout_size", "not 15"),
        ({"pieces": 2}, "option_range", "pieces must be a whole number from 3 to 7"),
        ({"pieces": (7, 8)}, "option_range", "not 8"),
        ({"pieces": (7, True)}, "option_range", "not True"),
        ({"pieces": (7, 7, 7)}, "option_per_seat", "one for each of the 2 players"),
        ({"captures_to_win": 0}, "option_range", "from 1 to 7"),
        ({"home_to_win": (3, 0)}, "option_range", "from 1 to 7"),
        ({"layout": layout(6, 7)}, "option_conflict", "7 pigs cannot start on 6 puddles"),
        ({"layout": layout(7, 6)}, "option_conflict", "7 frogs cannot start on 6 waterlilies"),
        ({"pieces": (7, 4)}, "option_conflict", "the pigs cannot capture 5 frogs, as there are only 4"),
        ({"pieces": (4, 7)}, "option_conflict", "the frogs cannot capture 5 pigs, as there are only 4"),
        ({"pieces": (5, 7), "home_to_win": 6}, "option_conflict", "6 pigs cannot reach the waterlilies"),
        ({"pieces": (7, 5), "home_to_win": 6}, "option_conflict", "6 frogs cannot reach the puddles"),
        (
            {"layout": layout(7, 5), "pieces": (7, 5), "home_to_win": (6, 3)},
            "option_conflict",
            "the pigs cannot stand on 6 waterlilies, as there are only 5",
        ),
        (
            {"layout": layout(5, 7), "pieces": (5, 7), "home_to_win": (3, 6)},
            "option_conflict",
            "the frogs cannot stand on 6 puddles, as there are only 5",
        ),
    ],
)
def test_a_refusal_gives_its_reason(options, code, reason):
    with refused(code, OptionError) as caught:
        pifrog.new_game(**options)
    assert reason in str(caught.value)


def test_a_variant_has_one_spelling():
    assert pifrog.new_game(**SMALL) == pifrog.new_game(
        **SMALL | {"layout": "C1 a1;b1 / g7,e7,f7", "pieces": [3, 3]}
    )
    assert pifrog.new_game(layout="g1,f1,e1,d1,c1,b1,a1/a7,b7,c7,d7,e7,f7,g7").options.layout == "row"


@pytest.mark.parametrize(
    ("squares", "pieces", "expected"),
    [
        ("row", (4, 6), "b1n,c1n,d1n,e1n/a7s,b7s,c7s,d7s,e7s,f7s"),
        ("a1,c1,c2,d3,e1/a7,c6,c7,d5,e7", 3, "c1n,c2n,d3n/c6s,c7s,d5s"),
        ("c1,c2,c3,d1,e1/c5,c6,c7,d7,e7", 3, "c1n,c2n,d1n/c6s,c7s,d7s"),
    ],
    ids=["nearest file d", "then the lower file", "then the own edge"],
)
def test_forward_chooses_among_spare_home_squares(squares, pieces, expected):
    state = pifrog.new_game(layout=squares, pieces=pieces, captures_to_win=3, setup="forward")
    assert state.position == f"{expected}/pigs/0"


def test_a_side_with_spare_squares_chooses_where_to_stand_and_stops_at_its_number():
    state = play(pifrog.new_game(pieces=(3, 4), captures_to_win=3, first="frogs"), "a1=n g1=w")
    assert {action[:2] for action in legal(state)} == {"b1", "c1", "d1", "e1", "f1"}
    state = state.play("e1=n")
    with refused("not_home"):
        state.play("b1=n")
    assert play(state, "a7=s b7=s c7=s g7=s").position == "a1n,e1n,g1w/a7s,b7s,c7s,g7s/frogs/0"


@pytest.mark.parametrize(
    ("side", "action", "option", "reason"),
    [
        ("pigs", "c3xc4", "captures_to_win", "captures"),
        ("frogs", "c4xc2", "captures_to_win", "captures"),
        ("pigs", "e6-e7", "home_to_win", "home"),
        ("frogs", "a2-a1", "home_to_win", "home"),
    ],
)
def test_each_side_wins_at_its_own_target(side, action, option, reason):
    seat, position = ["pigs", "frogs"].index(side), f"c3n,e6n,g1n/a2s,c4s,g7s/{side}/0"
    own, other = ([1, 2], [2, 1])[:: 1 - 2 * seat]
    assert pifrog.from_position(position, **SMALL | {option: own}).play(action).outcome == Outcome(
        (seat,), reason
    )
    assert pifrog.from_position(position, **SMALL | {option: other}).play(action).outcome is None


def test_captures_count_from_the_pieces_that_a_side_started_with():
    position = "a1n,b1n,c1n/d7s,e7s,f7s,g7s/pigs/0"
    assert pifrog.from_position(position).view().to_json()["captures"] == [3, 4]
    assert pifrog.from_position(position, pieces=(3, 5), captures_to_win=2).view().to_json()["captures"] == [
        1,
        0,
    ]
    assert pifrog.from_position(position, pieces=(3, 6), captures_to_win=2).outcome == Outcome(
        (0,), "captures"
    )


@pytest.mark.parametrize(
    ("position", "code"),
    [
        ("a1n,b1n,c1n,d1n/e7s/pigs/0", "position_too_many"),
        ("d1n//pigs/setup", "position_off_home"),
        ("a1n,b1n,c1n//pigs/setup", "position_setup_order"),
        ("a1n,b1n,c1n/e7s,f7s,g7s/frogs/setup", "position_setup_order"),
    ],
)
def test_a_position_must_fit_the_variant(position, code):
    with refused(code, NotationError):
        pifrog.from_position(position, **SMALL)


def test_random_variants_end_by_their_targets_and_survive_records_and_pickles():
    chance, seen = random.Random(14), Counter()
    for _ in range(120):
        variant = random_variant(chance)
        state = pifrog.new_game(setup=chance.choice(["choose", "forward"]), quiet_limit=40, **variant)
        homes = [set(side.split(",")) for side in variant["layout"].split("/")]
        while state.outcome is None:
            side, state = state.to_move, state.play(lively_action(state, chance))
            own, other = state.board.pieces[side], state.board.pieces[1 - side]
            captured = (
                not state.in_setup
                and variant["pieces"][1 - side] - len(other) >= variant["captures_to_win"][side]
            )
            arrived = len(own.keys() & homes[1 - side]) >= variant["home_to_win"][side]
            winners = state.outcome.winners if state.outcome else ()
            assert winners == ((side,) if captured or arrived else ())
        seen[state.outcome] += 1
        copies = records.loads(records.dumps(state)), pickle.loads(pickle.dumps(state))
        assert {state, *copies} == {state}
        assert pifrog.from_position(state.position, **variant).position == state.position
    assert all(seen[Outcome((side,), reason)] for side in (0, 1) for reason in ("captures", "home"))


def test_states_that_differ_only_in_a_target_are_not_equal():
    targets = [{}, {"home_to_win": (3, 2)}, {"home_to_win": (2, 3)}, {"captures_to_win": 4}]
    assert len({pifrog.new_game(**each) for each in targets}) == 4


def test_a_record_names_every_number_so_that_no_later_default_can_change_it():
    options = json.loads(records.dumps(pifrog.new_game(home_to_win=(4, 3))))["options"]
    assert [options[name] for name in ("home_to_win", "pieces", "captures_to_win")] == [
        [4, 3],
        [7, 7],
        [5, 5],
    ]


@pytest.mark.parametrize("name", pifrog.PRESETS)
def test_every_preset_starts_a_game(name):
    assert pifrog.new_game(**pifrog.PRESETS[name]).legal_actions()
