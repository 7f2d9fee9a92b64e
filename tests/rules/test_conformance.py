"""What must hold in every game, at every moment."""

import copy
import json
import pickle
import random
from collections import Counter
from itertools import cycle, islice

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from frogpond import FrogpondError, IllegalActionError, OptionError, Outcome, frogiz, games, pifrog, records
from frogpond.frogiz.actions import ACTIONS
from frogpond.pifrog.actions import REACH
from frogpond.pifrog.board import DIRECTIONS, SQUARES
from tests.rules.helpers import hidden_cards_changed, lively_action, refused

QUICK = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
SEEDS = st.integers(0, 2**32)
both_games = pytest.mark.parametrize("game", games.GAMES)


@st.composite
def frogiz_starts(draw):
    players = draw(st.integers(2, 4))
    row = draw(st.lists(st.integers(1, 5), min_size=players, max_size=players))
    return frogiz.new_game(
        players=players,
        first=draw(st.integers(0, players - 1)),
        row=row,
        climb_to=draw(st.sampled_from([None, [length + 1 for length in row]])),
        last_chance=draw(st.booleans()),
        seed=draw(SEEDS),
    )


@st.composite
def pifrog_starts(draw):
    options = {
        "layout": draw(st.sampled_from(["row", "staggered"])),
        "first": draw(st.sampled_from(["pigs", "frogs"])),
        "crush_needs_gap": draw(st.booleans()),
        "max_jumps": draw(st.integers(2, 3)),
        "repetition_limit": draw(st.sampled_from([2, 3, None])),
        "quiet_limit": draw(st.sampled_from([100, 10])),
        "frogs_win_draws": draw(st.booleans()),
    }
    start = draw(st.sampled_from(["scattered", "ambush", "choose", "forward"]))
    if start in ("choose", "forward"):
        return pifrog.new_game(setup=start, **options)
    chance = random.Random(draw(SEEDS))
    # Double jumps and races for home are rare enough by chance to need a head start.
    pigs, frogs = (
        ({"c5": "n", "e3": "n", "a6": "n", "g7": "e", "e6": "n"}, {"b6": "se"})
        if start == "ambush"
        else ({}, {})
    )
    free = [square for square in SQUARES if square not in pigs | frogs]
    chance.shuffle(free)
    for side in pigs, frogs:
        side.update(
            {free.pop(): chance.choice(list(DIRECTIONS)) for _ in range(chance.randint(3, 7) - len(side))}
        )
    fields = "/".join(",".join(map("".join, side.items())) for side in (pigs, frogs))
    return pifrog.from_position(f"{fields}/{options['first']}/0", **options)


STARTS = {"frogiz": frogiz_starts(), "pifrog": pifrog_starts()}
EVERY_ACTION = {
    "frogiz": ACTIONS,
    "pifrog": list(
        dict.fromkeys(
            action
            for reaches in REACH.values()
            for reach in reaches.values()
            for action in (*reach.rotations, *reach.step, *reach.crush, *reach.jumps)
        )
    ),
}
MUST_COME_UP = {
    "frogiz": "draw take place discard deal row_complete last_chance expose round_end row tie",
    "pifrog": "place rotate step crush jump double_jump captures home repetition quiet",
}


@st.composite
def histories(draw, game):
    """Every state of a whole game."""
    states, chance = [draw(STARTS[game])], random.Random(draw(SEEDS))
    # Always choosing the first action turns one piece to and fro, which brings on a repetition.
    stall_after = chance.choice([20, 10**6, 10**6, 10**6])
    while (state := states[-1]).outcome is None:
        action = state.legal_actions()[0] if len(states) > stall_after else lively_action(state, chance)
        states.append(state.play(action))
    return states


def moments(game):
    return st.tuples(histories(game), SEEDS).map(lambda pair: pair[0][pair[1] % len(pair[0])])


def check_material(state):
    view = state.view()
    if state.game == "frogiz":
        cards = [*view.garbage, *(card for row in view.rows for card in row), *filter(None, [view.hand])]
        assert len(cards) + view.draw_pile == 60
        assert Counter(filter(None, cards)) <= Counter(frogiz.DECK)
        if view.advanced is None:
            assert (
                view.unseen().total() + len(view.to_json()["reshuffled"])
                == cards.count(None) + view.draw_pile
            )
    else:
        assert not view.pigs.keys() & view.frogs.keys()
        assert max(len(view.pigs), len(view.frogs)) <= 7


@both_games
def test_whole_games_keep_their_material_and_always_offer_an_action_until_they_end(game):
    seen = set()

    @settings(QUICK, max_examples=200)
    @given(histories(game))
    def check(states):
        for state in states:
            check_material(state)
            assert bool(state.legal_actions()) == (state.outcome is None) == (state.to_move is not None)
            kinds = [event["type"] for event in state.events]
            seen.update(kinds, ["double_jump"] * (kinds.count("jump") > 1))
        outcome = states[-1].outcome
        seen.update([outcome.reason], ["tie"] * (len(outcome.winners) > 1))

    check()
    assert seen >= set(MUST_COME_UP[game].split())


@both_games
def test_exactly_the_legal_actions_are_accepted_and_an_illegal_one_changes_nothing(game):
    @settings(QUICK, max_examples=60)
    @given(moments(game))
    def check(state):
        before, accepted = (records.dumps(state), state.view(0).to_json(), hash(state)), []
        for action in EVERY_ACTION[game]:
            try:
                after = state.play(action)
            except IllegalActionError:
                continue
            assert after == state.play(str(action)) != state
            accepted.append(action)
        assert Counter(accepted) == Counter(state.legal_actions())
        assert (records.dumps(state), state.view(0).to_json(), hash(state)) == before

    check()


@both_games
def test_records_pickles_and_copies_give_the_same_state(game):
    @settings(QUICK, max_examples=40)
    @given(moments(game))
    def check(moment):
        endings = [] if moment.outcome else [moment.resign(0), moment.agree_draw(), moment.abandon()]
        for state in moment, *endings:
            for twin in (
                records.loads(records.dumps(state)),
                pickle.loads(pickle.dumps(state)),
                copy.deepcopy(state),
            ):
                assert (twin, hash(twin), twin.view(0)) == (state, hash(state), state.view(0))
                assert (twin.actions, twin.events) == (state.actions, state.events)

    check()


@both_games
def test_views_and_events_are_json_and_only_the_seat_to_move_has_actions(game):
    @settings(QUICK, max_examples=40)
    @given(moments(game))
    def check(state):
        for seat in None, *range(state.players):
            view = state.view(seat)
            assert view.legal_actions() == (state.legal_actions() if seat == state.to_move else ())
            assert json.loads(json.dumps([view.to_json(), state.events])) == [view.to_json(), state.events]
            assert {view} == {pickle.loads(pickle.dumps(view))}

    check()


@settings(QUICK, max_examples=60)
@given(moments("frogiz"), SEEDS)
def test_changing_hidden_cards_changes_no_view_and_no_event(state, seed):
    twin = hidden_cards_changed(state, random.Random(seed))
    assert twin != state
    assert twin.events == state.events
    for seat in None, *range(state.players):
        assert (twin.view(seat), twin.view(seat).to_json()) == (state.view(seat), state.view(seat).to_json())


@both_games
def test_any_text_is_played_or_refused_with_a_printable_message(game):
    state = games.find(game).new_game({})

    @QUICK
    @given(st.text() | st.text("abg17x-=ne:place", max_size=8))
    def check(text):
        try:
            assert state.play(text).actions[0] in state.legal_actions()
        except FrogpondError as error:
            assert str(error).isprintable()
            assert str(pickle.loads(pickle.dumps(error))) == str(error)

    check()


@both_games
def test_seat_zero_is_a_seat_like_any_other(game):
    state = games.find(game).new_game({})
    assert state.to_move == state.view(0).seat == 0
    assert state.view(0) != state.view(None)
    assert state.resign(0).outcome == Outcome((1,), "resignation")
    assert state.resign(1).outcome.winners == (0,)


@both_games
@pytest.mark.parametrize("seat", [-1, 2, True, "0"])
def test_a_seat_must_be_at_the_table(game, seat):
    state = games.find(game).new_game({})
    for method in state.view, state.resign:
        with refused("option_range", OptionError):
            method(seat)


@both_games
def test_a_game_ends_only_once(game):
    state = games.find(game).new_game({}).abandon()
    assert state.outcome == Outcome((), "unfinished")
    with refused("game_over"):
        state.agree_draw()


@both_games
def test_the_number_of_seats_must_suit_the_game(game):
    with refused("seat_count", OptionError):
        games.find(game).new_game({"players": 2} if game == "frogiz" else {}, players=3)


def test_a_game_of_twenty_thousand_actions_pickles_and_saves_and_a_longer_one_is_not_saved():
    state = pifrog.new_game(setup="forward", repetition_limit=None, quiet_limit=None)
    for action in islice(cycle(["a1=e", "a7=e", "a1=n", "a7=s"]), 20_000):
        state = state.play(action)
    for twin in pickle.loads(pickle.dumps(state)), records.loads(records.dumps(state)):
        assert (twin, hash(twin), len(twin.actions)) == (state, hash(state), 20_000)
    with refused("record_length", FrogpondError):
        records.dumps(state.play("a1=e"))
