"""Every rule, ruling and option of Frogiz."""

import itertools
from collections import Counter

import pytest

from frogpond import NotationError, OptionError, Outcome, frogiz
from frogpond.frogiz import rules
from frogpond.frogiz.cards import COPIES
from tests.rules.helpers import dealt, deck, exhausted_draw_pile, finish, legal, play, refused

# Seat 0 fills a row of two with its first draw of a 1.
QUICK, CHAIN = "2 shoe", "draw place:1 place:2 discard"
PASS = "draw discard"


def lengths(state):
    return [len(row) for row in state.view().rows]


def test_the_deck_has_six_of_each_number_four_frogs_and_two_of_each_garbage_card():
    garbage = dict.fromkeys(["shoe", "can", "bottle", "apple"], 2)
    assert Counter(frogiz.DECK) == {**dict.fromkeys("12345678", 6), "frog": 4, **garbage}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_is_dealt_eight_cards_that_nobody_sees(players):
    state = frogiz.new_game(players=players)
    for seat in [None, *range(players)]:
        view = state.view(seat)
        assert view.rows == ((None,) * 8,) * players
        assert (view.draw_pile, view.garbage, view.hand) == (60 - 8 * players, (), None)


def test_option_first_opens_and_turns_go_by_rising_seat():
    state = dealt("1 | 1 | 1", "8 8 8", first=1)
    assert [play(state, f"{PASS} " * turns).to_move for turns in range(4)] == [1, 2, 0, 1]


def test_placing_a_card_lifts_the_old_one_so_a_turn_is_a_chain():
    view = dealt("3 1 can | 8", "1", "draw place:1 place:3").view()
    assert (view.rows[0], view.hand, view.to_move) == (("1", None, "3"), "can", 0)


def test_a_discard_goes_face_up_on_the_garbage_pile_and_ends_the_turn():
    view = dealt("1 | 1", "can shoe", f"{PASS} {PASS}").view()
    assert (view.garbage, view.hand, view.to_move) == (("can", "shoe"), None, 0)


def test_take_picks_up_the_top_of_the_garbage_pile():
    view = dealt("1 | 1 1", "2", f"{PASS} take").view()
    assert (view.hand, view.garbage, view.draw_pile) == ("2", (), 56)


def test_ruling_a_number_whose_slot_is_face_down_must_be_placed_there():
    assert legal(dealt("1 1 1 | 8", "2", "draw")) == ["place:2"]


def test_ruling_a_frog_must_be_placed_on_any_face_down_slot():
    assert legal(dealt("1 frog 1 | 8", "2", "draw place:2")) == ["place:1", "place:3"]


def test_a_number_whose_slot_shows_a_frog_may_be_placed_or_discarded():
    assert legal(dealt("1 8 8 | 8", "frog", "draw place:1")) == ["place:1", "discard"]


def test_a_number_frees_the_frog_in_its_slot_to_go_on():
    state = dealt("1 8 8 | 8", "frog", "draw place:1 place:1")
    assert (state.view().rows[0], state.view().hand) == (("1", None, None), "frog")
    assert legal(state) == ["place:2", "place:3"]


def test_ruling_a_frog_moves_only_when_its_number_replaces_it():
    assert legal(dealt("frog 8 8 | 8", "frog", "draw place:1")) == ["place:2", "place:3"]


@pytest.mark.parametrize("card", ["1", "4", "shoe", "can", "bottle", "apple"])
def test_a_number_already_face_up_or_above_the_row_or_garbage_is_discarded(card):
    assert legal(dealt(f"{card} 8 8 | 8", "1", "draw place:1")) == ["discard"]


def test_once_the_row_is_face_up_even_a_number_that_could_free_a_frog_is_discarded():
    assert legal(dealt("2 1 | 8", "frog", "draw place:1 place:2")) == ["discard"]


@pytest.mark.parametrize(("card", "offered"), [("2", ["draw", "take"]), ("3", ["draw"]), ("can", ["draw"])])
def test_ruling_take_is_offered_only_when_the_card_can_be_placed(card, offered):
    assert legal(dealt("8 | 8 8", card, PASS)) == offered


def test_ruling_a_taken_card_must_be_placed_even_over_a_frog():
    state = dealt("8 8 | 8", "frog 2", f"draw place:2 discard {PASS} take")
    assert legal(state) == ["place:2"]


def test_the_duty_to_place_a_taken_card_does_not_pass_to_the_card_it_lifts():
    state = dealt("8 1 8 | 8", "frog 2", f"draw place:1 discard {PASS} take place:2")
    assert legal(state) == ["place:1", "discard"]


def test_ruling_a_frog_lifted_from_the_last_slot_is_discarded_and_may_be_taken():
    state = dealt("frog | 8 8", "1", "draw place:1")
    assert legal(state) == ["discard"]
    assert play(state, "discard take").view().hand == "frog"


def test_ruling_an_empty_draw_pile_is_refilled_from_the_garbage_less_its_top_card():
    state = exhausted_draw_pile()
    before, drawn = state.view(), state.play("draw")
    after, old = drawn.view(), Counter(before.garbage[:-1])
    assert (after.garbage, after.draw_pile) == (before.garbage[-1:], old.total() - 1)
    assert before.drawable() == old == after.drawable() + Counter([after.hand])
    assert after.unseen() == before.unseen()
    assert drawn.events == [
        {"type": "reshuffle", "cards": old.total()},
        {"type": "draw", "seat": state.to_move, "card": after.hand},
    ]


def test_a_reshuffled_pile_deals_no_card_twice_in_an_order_set_by_the_seed():
    def draws(seed):
        state, cards = exhausted_draw_pile(seed), []
        old = state.view().garbage[:-1]
        while len(cards) < len(old) and state.view().advanced is None:
            state = state.play(state.legal_actions()[0])
            cards += [event["card"] for event in state.events if event["type"] == "draw"]
        assert Counter(cards) <= Counter(old)
        return cards

    assert draws(0) == draws(0) != draws(1)


def test_the_first_face_up_row_wins_the_round_and_frogs_may_stay_in_it():
    view = dealt(f"{QUICK} | 8", "frog", CHAIN).view()
    assert (view.rows[0], view.round_winner) == (("frog", "2"), 0)


def test_every_other_player_gets_exactly_one_more_turn():
    state = dealt(f"8 8 | {QUICK} | 8 8", "1 7 7", CHAIN, first=1)
    views = [play(state, f"{PASS} " * turns).view() for turns in range(3)]
    assert [(view.to_move, view.advanced) for view in views] == [(2, None), (0, None), (1, (1,))]


def test_a_row_completed_in_the_final_turn_advances_but_does_not_win_the_round():
    view = dealt(f"{QUICK} | {QUICK}", "1 1", f"{CHAIN} {CHAIN}").view()
    assert (view.advanced, view.round_winner) == ((0, 1), 0)


@pytest.mark.parametrize(("row", "advanced"), [("1 2", (0, 1)), ("2 1", (0,)), ("1 can", (0,))])
def test_last_chance_advances_a_row_with_every_card_in_its_right_slot(row, advanced):
    assert dealt(f"{QUICK} | {row}", "1 8", f"{CHAIN} {PASS}").view().advanced == advanced


def test_ruling_a_frog_is_right_in_any_slot_at_last_chance():
    assert dealt(f"{QUICK} | frog 2 frog", "1 8", f"{CHAIN} {PASS}").view().advanced == (0, 1)


def test_option_last_chance_off_exposes_a_right_row_without_advancing_it():
    state = dealt(f"{QUICK} | 1 2", "1 8", f"{CHAIN} {PASS}", last_chance=False)
    assert (state.view().advanced, state.view().rows[1]) == ((0,), ("1", "2"))
    assert [event["type"] for event in state.events] == ["discard", "expose", "round_end"]


def test_between_rounds_the_rows_are_exposed_and_the_winner_can_only_deal():
    state = dealt(f"7 can | {QUICK}", "1 8", f"{CHAIN} {PASS}", first=1)
    assert (state.view().rows, state.to_move, legal(state)) == ((("7", "can"), ("1", "2")), 1, ["deal"])


def test_the_next_round_shortens_advanced_rows_deals_all_cards_and_its_winner_starts():
    state = dealt(f"7 7 | {QUICK}", "8 1 8", f"{PASS} {CHAIN} {PASS} deal")
    view = state.view()
    assert (view.round, view.rows, view.to_move) == (2, ((None, None), (None,)), 1)
    assert (view.draw_pile, view.garbage, view.round_winner, view.advanced) == (57, (), None, None)


def test_completing_a_row_of_one_wins_the_game_after_the_final_turns():
    state = dealt("8 | 8", "1 8", "draw place:1 discard")
    assert state.outcome is None
    state = play(state, PASS)
    assert (state.outcome, state.to_move, legal(state)) == (Outcome((0,), "row"), None, [])


def test_several_players_who_complete_a_row_of_one_tie():
    assert dealt("8 | 8", "1 1", "draw place:1 discard " * 2).outcome.winners == (0, 1)


def test_a_row_of_one_completed_in_a_final_turn_beats_the_rounds_winner():
    assert dealt(f"{QUICK} | 8", "1 1", f"{CHAIN} draw place:1 discard").outcome.winners == (1,)


@pytest.mark.parametrize("climb_to", [None, 1])
def test_ruling_last_chance_counts_in_the_deciding_round_and_the_climbs(climb_to):
    assert dealt("8 | 1", "1 8", f"draw place:1 discard {PASS}", climb_to=climb_to).outcome.winners == (0, 1)


def test_a_full_game_takes_eight_steps():
    state = finish(frogiz.new_game(seed=0))
    replay, steps = state.initial(), Counter()
    for action in state.actions:
        replay = replay.play(action)
        steps.update(replay.view().advanced or ())
    assert {seat for seat in steps if steps[seat] == 8} == set(state.outcome.winners)


def test_option_climb_to_grows_a_completed_row_by_one():
    assert lengths(dealt(f"{QUICK} | 7 7", "1 8", f"{CHAIN} {PASS} deal", climb_to=3)) == [3, 2]


def test_option_climb_to_gives_each_seat_its_own_goal():
    assert dealt(f"{QUICK} | {QUICK}", "1 1", f"{CHAIN} {CHAIN}", climb_to=[3, 2]).outcome.winners == (1,)


def test_the_long_game_is_won_with_a_row_of_eight():
    state = finish(finish(frogiz.new_game(seed=1)).long_game())
    assert {lengths(state)[seat] for seat in state.outcome.winners} == {8}


def test_ruling_the_climb_starts_from_the_last_lengths_dealt_with_that_rounds_winner():
    state = dealt(f"8 | {QUICK}", "1 1", f"{CHAIN} draw place:1 discard", first=1, last_chance=False)
    climb = state.long_game()
    assert state.outcome.winners == (0,)
    assert (lengths(climb), climb.to_move, climb.actions, climb.options.last_chance) == ([1, 2], 1, (), False)


def test_ruling_after_a_handicap_game_each_climbs_to_their_own_starting_length():
    state = finish(frogiz.new_game(players=3, row=[2, 3, 4], seed=0))
    climb = state.long_game()
    assert (climb.options.climb_to, lengths(climb)) == ((2, 3, 4), lengths(state))
    assert climb == state.long_game() != state.long_game(seed=5)


def test_the_long_game_follows_only_a_descent_played_to_its_end():
    for state in frogiz.new_game(), frogiz.new_game().resign(0):
        with refused("no_long_game"):
            state.long_game()
    with refused("already_climbing"):
        finish(frogiz.new_game(row=1, climb_to=1)).long_game()


@pytest.mark.parametrize(("row", "expected"), [(3, [3, 3]), ([1, 8], [1, 8])])
def test_option_row_makes_a_short_game_or_a_handicap(row, expected):
    assert lengths(frogiz.new_game(row=row)) == expected


def test_option_seed_fixes_every_shuffle_and_zero_is_a_seed():
    zero, text, one = (finish(frogiz.new_game(seed=seed)).actions for seed in (0, "0", 1))
    assert zero == text != one
    assert frogiz.new_game() != frogiz.new_game()


def test_option_decks_scripts_rounds_and_the_seed_shuffles_later_ones():
    def second_round_draw(seed, *more):
        state = frogiz.new_game(row=2, seed=seed, decks=[deck(f"{QUICK} 7 7 1 8"), *more])
        return play(state, f"{CHAIN} {PASS} deal draw").view().hand

    assert {second_round_draw(seed, deck("1 1 1 apple")) for seed in range(9)} == {"apple"}
    assert len({second_round_draw(seed) for seed in range(9)}) > 1


@pytest.mark.parametrize(
    ("options", "code"),
    [
        *[({"players": value}, "option_range") for value in (1, 5, "2", 2.0, 10**5000)],
        *[({"first": value}, "option_range") for value in (-1, 2, True)],
        *[({"row": value}, "option_range") for value in (0, 9, [1, None])],
        ({"row": [8, 8, 8]}, "option_per_seat"),
        ({"row": 3, "climb_to": [3, 2]}, "climb_below_row"),
        ({"last_chance": "no"}, "option_flag"),
        *[({"seed": value}, "bad_seed") for value in ("x", 1.5, True, 10**100)],
        ({"decks": "1 2"}, "decks_type"),
        ({"decks": [frogiz.DECK[1:]]}, "deck_size"),
        ({"decks": [["toad", *frogiz.DECK]]}, "deck_card"),
        ({"decks": [["2", *frogiz.DECK[1:]]]}, "deck_copies"),
        ({"colour": "green"}, "option_unknown"),
    ],
)
def test_a_bad_option_is_refused(options, code):
    with refused(code, OptionError):
        frogiz.new_game(**options)


@pytest.mark.parametrize(
    ("rows", "pile", "actions", "action", "code"),
    [
        ("8 | 8", "", "", "deal", "round_not_over"),
        ("8 | 8", "", "", "discard", "empty_hand"),
        ("8 | 8", "", "", "take", "empty_garbage"),
        ("8 | 8", "can", PASS, "take", "garbage_card"),
        ("8 | 8", "2", PASS, "take", "no_such_slot"),
        ("8 | 8", "1", "draw", "draw", "full_hand"),
        ("8 | 8", "1", "draw", "discard", "must_place"),
        ("8 | 8 8", "2", f"{PASS} take", "discard", "must_place_taken"),
        ("8 | 8", "frog", "draw", "place:2", "no_such_slot"),
        ("8 8 | 8", "1", "draw", "place:2", "wrong_slot"),
        ("1 8 | 8", "1", "draw place:1", "place:1", "already_face_up"),
        ("frog 8 | 8", "1", "draw place:1", "place:1", "frog_needs_face_down"),
        ("frog | 8", "1", "draw place:1", "place:1", "row_complete"),
        (f"{QUICK} | 8", "1 8", f"{CHAIN} {PASS}", "draw", "round_over"),
        ("8 | 8", "1 8", f"draw place:1 discard {PASS}", "deal", "game_over"),
    ],
)
def test_a_refusal_says_why(rows, pile, actions, action, code):
    state = dealt(rows, pile, actions)
    with refused(code):
        state.play(action)


@pytest.mark.parametrize("text", ["", "place", "place:0", "place:9", "pass", None, 3])
def test_unreadable_text_is_not_an_illegal_action(text):
    with refused("unreadable_action", NotationError):
        frogiz.new_game().play(text)


def test_events_tell_a_round_from_its_first_draw_to_the_next_deal():
    state, events = dealt("1 2 | 2 can", "frog 8"), []
    for action in ["draw", "place:1", "place:1", "place:2", "discard", "take", "place:2", "discard", "deal"]:
        state = state.play(action)
        events += state.events
    turned = [{"slot": 1, "card": "2", "right": False}]
    assert events == [
        {"type": "draw", "seat": 0, "card": "frog"},
        {"type": "place", "seat": 0, "slot": 1, "card": "frog", "lifted": "1", "freed_frog": False},
        {"type": "place", "seat": 0, "slot": 1, "card": "1", "lifted": "frog", "freed_frog": True},
        {"type": "place", "seat": 0, "slot": 2, "card": "frog", "lifted": "2", "freed_frog": False},
        {"type": "row_complete", "seat": 0, "first": True},
        {"type": "discard", "seat": 0, "card": "2"},
        {"type": "take", "seat": 1, "card": "2"},
        {"type": "place", "seat": 1, "slot": 2, "card": "2", "lifted": "can", "freed_frog": False},
        {"type": "discard", "seat": 1, "card": "can"},
        {"type": "last_chance", "seat": 1, "cards": turned, "advances": False},
        {"type": "round_end", "winner": 0, "advanced": [0]},
        {"type": "deal", "round": 2, "lengths": [1, 2]},
    ]


def test_a_views_json_holds_the_public_table():
    assert dealt("can 8 8 | 8", "shoe 7 2", f"{PASS} {PASS} draw place:2").view(0).to_json() == {
        "options": {"players": 2, "first": 0, "row": [3, 1], "climb_to": None, "last_chance": True},
        "round": 1,
        "rows": [[None, "2", None], [None]],
        "hand": "8",
        "garbage": ["shoe", "7"],
        "draw_pile": 53,
        "reshuffled": [],
        "round_winner": None,
        "advanced": None,
        "useful": [["1", "3", "frog"], ["1", "frog"]],
        "drawable": Counter(frogiz.DECK) - Counter(["2", "8", "shoe", "7"]),
        "steps_left": [3, 1],
    }


def test_no_repr_gives_away_the_seed_or_a_face_down_card():
    state = frogiz.new_game(seed=987654321, decks=[deck("apple")])
    shown = repr(state) + repr(state.view(0))
    assert "987654321" not in shown
    assert "apple" not in shown


def test_the_useful_cards_are_those_with_a_slot():
    for row in itertools.product((None, "frog", "1"), repeat=3):
        assert rules.useful_cards(row) == [card for card in COPIES if rules.slots_for(card, row)]
