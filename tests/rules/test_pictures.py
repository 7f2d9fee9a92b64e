"""How states and views draw themselves in a notebook."""

import math
import random
import re
from xml.etree import ElementTree

import pytest

from frogpond import frogiz, pifrog
from frogpond.pifrog.board import DIRECTIONS
from frogpond.pifrog.display import picture
from tests.rules.helpers import dealt, exhausted_draw_pile, finish, hidden_cards_changed, lively_action

WON = pifrog.from_position("a1n,c4n,c2e,g1nw/c5s,b6se,f2ne,g7s/frogs/0").play("c5xc3xc1")
VARIANT = pifrog.new_game(
    layout="a4,c3,e6/b2,d7,g1,g5", pieces=(3, 4), captures_to_win=(2, 1), home_to_win=(3, 2), setup="forward"
)


def parsed(drawable):
    return ElementTree.fromstring(drawable._repr_svg_())


def words(drawable):
    return [element.text for element in parsed(drawable).iterfind(".//{*}text")]


def pieces(drawable):
    """Each piece's description, with its middle and its clockwise turn in degrees."""
    return {
        title.text: tuple(map(float, re.findall(r"[\d.]+", group.get("transform"))))
        for group in parsed(drawable).iterfind("{*}g")
        if (title := group.find("{*}title")) is not None
    }


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_a_piece_points_at_the_square_that_it_would_step_to(facing):
    state = pifrog.from_position(f"a1n,b1n,d4{facing}/a7s,b7s,c7s/pigs/0")
    (step,) = (action for action in state.legal_actions() if (action.kind, action.origin) == ("step", "d4"))
    x, y, turn = pieces(state)[f"pig on d4, facing {facing}"]
    to_x, to_y, _ = pieces(state.play(step))[f"pig on {step.path[0]}, facing {facing}"]
    assert math.degrees(math.atan2(to_x - x, y - to_y)) % 360 == pytest.approx(turn)


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (pifrog.new_game().play("c1=ne"), {"Pigs to set up"}),
        (pifrog.new_game(setup="forward", first="frogs"), {"Frogs to move"}),
        (WON, {"Frogs won by captures", "Captures: Pigs 3 of 5, Frogs 5 of 5"}),
        (VARIANT, {"Captures: Pigs 0 of 2, Frogs 0 of 1", "Home squares: Pigs 0 of 3, Frogs 0 of 2"}),
        (pifrog.new_game().resign(0), {"Frogs won by resignation"}),
        (pifrog.new_game().agree_draw(), {"Drawn by agreement"}),
        (pifrog.new_game().abandon(), {"Ended unfinished"}),
        (
            dealt("can 2|1 2", "frog", "draw place:1"),
            {"frog", "can", "Draw pile: 55", "Round 1: seat 0 to move"},
        ),
        (dealt("can 2|1 2", "1 2 7", "draw place:1 discard draw place:2 discard"), {"Garbage: 2", "to move"}),
        (exhausted_draw_pile(), {"Draw pile: 0"}),
        (finish(frogiz.new_game(row=2, seed=0)), {"won the game"}),
        (frogiz.new_game().resign(1), {"Round 1: ended by resignation"}),
    ],
)
def test_a_picture_says_how_the_game_stands(state, expected):
    assert expected <= set(words(state))
    assert words(state.view(0)) == words(state)


def test_the_homes_in_force_are_drawn_under_the_pieces_that_start_on_them():
    for drawing, animal in zip(picture._HOMES, ("pig", "frog"), strict=True):
        places = re.findall(rf'translate\(([\d.]+)[ ,]([\d.]+)\)">{re.escape(drawing)}', VARIANT._repr_svg_())
        standing = {place[:2] for name, place in pieces(VARIANT).items() if name.startswith(animal)}
        assert {tuple(map(float, place)) for place in places} == standing


def test_a_state_marks_its_last_action_and_a_view_has_none_to_mark():
    assert pieces(WON) == pieces(WON.view())
    assert len(parsed(WON)) > len(parsed(WON.view()))


def test_no_frogiz_picture_depends_on_a_hidden_card():
    chance, state = random.Random(0), frogiz.new_game(players=3, row=3, seed=4)
    while state.outcome is None:
        assert state._repr_svg_() == hidden_cards_changed(state, chance)._repr_svg_()
        assert not any(element.get("id") for element in parsed(state).iter())
        state = state.play(lively_action(state, chance))
