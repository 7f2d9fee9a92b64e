"""A drawn layout is played alike, whichever way up it is drawn."""

import random
import re

import pytest

from frogpond import pifrog
from frogpond.pifrog import engine
from frogpond.pifrog.board import DIRECTIONS
from frogpond.pifrog.engine.orientation import quarter_turns, turned
from tests.engine.helpers import lively_action, scattered

NORTHWARD = "a1,b1,c1,d1,e1,a2,c3/g7,f7,e7,c7,g6,f6,b5"


def turn_text(text, turns):
    """Turns each square and facing of a layout, a position or an action."""
    facings = list(DIRECTIONS)

    def turn(found):
        square, sign, facing = found.groups("")
        return turned(square, turns) + sign + (facing and facings[(facings.index(facing) + 2 * turns) % 8])

    return re.sub(r"([a-g][1-7])(?:(=?)([nesw]+))?", turn, text)


def test_a_quarter_turn_is_clockwise():
    assert [turned("b1", turns) for turns in range(5)] == ["b1", "a6", "f7", "g2", "b1"]


def test_the_engine_turns_a_layout_until_pigs_heads_north():
    assert [quarter_turns(turn_text(NORTHWARD, turns)) for turns in range(4)] == [0, 3, 2, 1]
    assert quarter_turns("row") == quarter_turns("staggered") == 0


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_turned_game_gets_the_turned_line_and_the_same_score(turns):
    rng, layout = random.Random(turns), turn_text(NORTHWARD, turns)
    for _ in range(20):
        # With this limit, every position that the game has had bears on the search.
        upright = scattered(rng, (6, 7), layout=NORTHWARD, repetition_limit=2)
        other = pifrog.from_position(turn_text(upright.position, turns), layout=layout, repetition_limit=2)
        for _ in range(8):
            action = lively_action(upright, rng)
            if not upright.play(action).outcome:
                upright, other = upright.play(action), other.play(turn_text(str(action), turns))
        (expected,), (line,) = (engine.analyse(state.view(), nodes=3000) for state in (upright, other))
        assert list(map(str, line.actions)) == [turn_text(str(each), turns) for each in expected.actions]
        assert line.score == expected.score


@pytest.mark.parametrize("turns", range(4))
def test_a_lost_side_escapes_by_repetition_whichever_way_up(turns):
    position, layout = (turn_text(text, turns) for text in ("e4n,f4n,g4n/a1s,b1s,c2s/frogs/0", NORTHWARD))
    state = pifrog.from_position(position, layout=layout, repetition_limit=2)
    for action in ("a1=e", "e4=w", "a1=s"):
        state = state.play(turn_text(action, turns))
    (line,) = engine.analyse(state.view(), nodes=3000)
    assert state.play(line.best).outcome.reason == "repetition"
