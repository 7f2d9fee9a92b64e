"""Observations, action indices and rewards, which every adapter shares."""

import random

import numpy as np
import pytest

from frogpond import FrogpondError, NotationError, Outcome, frogiz, pifrog
from frogpond.adapters import encodings
from tests.rules.helpers import dealt, exhausted_draw_pile, hidden_cards_changed, lively_action, play, refused

CROWDED = "a2n,a4w,a6e,c3n,d1n,f3e,g7n/a1n,b7s,c4s,d2w,e2n,g3e,g6n/{}/0"


def squares(planes, plane):
    return ["abcdefg"[file] + str(rank + 1) for file, rank in np.argwhere(planes[:, :, plane])]


@pytest.mark.parametrize(
    ("winners", "players", "expected"),
    [
        ((1,), 2, [-1, 1]),
        ((), 2, [0, 0]),
        ((0, 1), 2, [0, 0]),
        ((0,), 3, [1, -0.5, -0.5]),
        ((0, 2), 3, [0.25, -0.5, 0.25]),
        ((1, 2), 4, [-1 / 3, 1 / 3, 1 / 3, -1 / 3]),
    ],
)
def test_rewards_sum_to_zero_and_tied_winners_share(winners, players, expected):
    assert encodings.rewards(Outcome(winners, "row"), players) == pytest.approx(expected)


def test_pifrog_actions_have_their_documented_indices():
    texts = ["a1=n", "a1=nw", "a1-a2", "a1xa2", "a1xa3", "a1xa3xa5", "a1xa3xa5xa7", "a2=n", "g7=nw"]
    assert list(map(encodings.pifrog.action_index, texts)) == [0, 7, 8, 8, 8, 9, 10, 11, 535]


@pytest.mark.parametrize(
    "state",
    [
        pifrog.new_game().play("c1=ne"),
        pifrog.from_position(CROWDED.format("pigs")),
        pifrog.from_position(CROWDED.format("frogs")),
        pifrog.from_position(CROWDED.format("frogs"), max_jumps=3),
        frogiz.new_game(seed=0),
        dealt("1 2|1 2", "frog", "draw"),
    ],
    ids=repr,
)
def test_an_index_can_be_played_exactly_when_its_mask_is_set(state):
    encoding, view, played = getattr(encodings, state.game), state.view(state.to_move), {}
    for index in range(encoding.ACTION_COUNT):
        try:
            played[index] = state.play(encoding.action_at(view, index)).actions[-1]
        except FrogpondError as error:
            assert not isinstance(error, NotationError)
    assert played == {encoding.action_index(action): action for action in state.legal_actions()}
    assert np.flatnonzero(encoding.action_mask(view)).tolist() == list(played)
    assert not encoding.action_mask(state.view(1 - state.to_move)).any()


@pytest.mark.parametrize("index", [-1, 539, 1.0, True, None, "3", np.array([1, 2])], ids=repr)
def test_what_is_no_index_is_unreadable(index):
    for encoding, state in (encodings.pifrog, pifrog.new_game()), (encodings.frogiz, frogiz.new_game()):
        with refused("action_index", NotationError):
            encoding.action_at(state.view(0), index)


def test_pifrog_planes_hold_what_the_docs_say():
    state = pifrog.from_position("a1n,b2e,c1n/a7s,d4nw,g7s/pigs/0", layout="staggered", quiet_limit=20)
    planes = encodings.pifrog.observation(play(state, "a1=e a7=e a1=n a7=s").view(1))
    found = {plane: squares(planes, plane) for plane in range(24) if planes[:, :, plane].any()}
    everywhere = squares(np.ones_like(planes), 0)
    assert found == {
        0: ["a1", "c1"],
        2: ["b2"],
        12: ["a7", "g7"],
        15: ["d4"],
        16: ["a1", "b2", "c1", "d2", "e1", "f2", "g1"],
        17: ["a7", "b6", "c7", "d6", "e7", "f6", "g7"],
        19: everywhere,
        21: everywhere,
        22: everywhere[: 49 * 4 // 20],
        23: everywhere,
    }


def test_a_variant_has_the_same_planes_with_its_own_homes_and_spare_squares_to_place_on():
    state = pifrog.new_game(layout="a1,b1,c1,d4/c5,d5,e5", pieces=3, captures_to_win=1).play("a1=n")
    planes, mask = encodings.pifrog.observation(state.view(0)), encodings.pifrog.action_mask(state.view(0))
    assert (planes.shape, mask.shape, mask.sum()) == ((7, 7, 24), (539,), 3 * 8)
    assert (squares(planes, 16), squares(planes, 17)) == (["a1", "b1", "c1", "d4"], ["c5", "d5", "e5"])


def test_frogiz_fields_hold_what_the_docs_say_with_the_observer_first():
    state = dealt("can 2|3 shoe 1", "1 frog", "draw place:1 discard draw place:2")
    parts = encodings.frogiz.fields(encodings.frogiz.observation(state.view(1)), 2)
    assert np.argwhere(parts.pop("rows")).tolist() == [[0, 0, 0], [0, 1, 2], [0, 2, 0], [1, 0, 1], [1, 1, 0]]
    shoe, can = map(encodings.frogiz.CARDS.index, ("shoe", "can"))
    assert {name: {int(at): part[at] for at in np.flatnonzero(part)} for name, part in parts.items()} == {
        "goal": {0: 1, 1: 1},
        "turn": {0: 1},
        "round_winner": {},
        "advanced": {},
        "hand": {shoe: 1},
        "taken": {},
        "garbage_top": {can: 1},
        "garbage": {can: 1},
        "reshuffled": {},
        "draw_pile": {0: 53},
    }


def test_a_reshuffled_pile_is_counted():
    view = exhausted_draw_pile().play("draw").view(0)
    parts = encodings.frogiz.fields(encodings.frogiz.observation(view), 4)
    assert parts["reshuffled"].tolist() == [view.drawable()[card] for card in encodings.frogiz.CARDS]


def test_no_frogiz_observation_depends_on_a_hidden_card():
    chance, state = random.Random(0), frogiz.new_game(players=3, row=3, seed=1)
    while state.outcome is None:
        twin = hidden_cards_changed(state, chance)
        for seat in range(3):
            for encode in encodings.frogiz.observation, encodings.frogiz.action_mask:
                assert np.array_equal(encode(state.view(seat)), encode(twin.view(seat)))
        state = state.play(lively_action(state, chance))
