"""Other decks, the odds at a table, and a finished game's luck."""

import itertools
import math
import random
from collections import Counter
from fractions import Fraction

import pytest

from frogpond import OptionError, frogiz, records
from frogpond.core.coroutines import run_now
from frogpond.frogiz.chances.review import review
from study.best_play import Solver
from tests.rules.helpers import dealt, exhausted_draw_pile, finish, refused
from tests.rules.variants import random_deck


def test_a_deck_is_dealt_whole_and_kept_in_the_record():
    state = frogiz.new_game(copies="FROG=8, shoe=0", seed=1)
    assert state.view().unseen() == Counter(frogiz.DECK) + Counter(frog=4) - Counter(shoe=2)
    assert state.view().draw_pile == 62 - 16
    assert records.loads(records.dumps(end := finish(state))).view().to_json() == end.view().to_json()


def test_the_boxs_own_numbers_deal_as_no_option_does():
    assert (
        finish(frogiz.new_game(copies={"frog": 4}, seed=1)).actions == finish(frogiz.new_game(seed=1)).actions
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"copies": dict.fromkeys("12345678", 1), "players": 3}, "at least 26 cards, and this one has 20"),
        ({"copies": {"frog": 0, "3": 2}}, "every frog and every 3 could be stuck"),
        ({"copies": {"frog": 0, "8": 0}, "row": 2, "climb_to": 8}, "every frog and every 8 could be stuck"),
        ({"copies": {"toad": 1}}, "toad"),
        ({"copies": {"frog": 21}}, "20"),
        ({"copies": "frog"}, "names with numbers"),
        ({"copies": {"frog": 5}, "decks": [frogiz.DECK]}, "exactly 61 cards"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_with_the_reason(options, reason):
    with pytest.raises(OptionError, match=reason):
        frogiz.new_game(**options)


def counted_by_hand(state, pile):
    """Tries each card that could come next. `pile` is what a reshuffle left to draw."""
    view = state.view()
    shown = [card for row in view.rows for card in row if card] + list(view.garbage) + [view.hand]
    cards = pile if pile is not None else Counter(view.options.deck) - Counter(shown)
    cards = list(cards.elements()) if view.draw_pile else view.garbage[:-1]
    row = view.rows[state.to_move]

    def fits(card):
        places = [slot for slot, there in enumerate(row, 1) if there is None or there == "frog" != card]
        return None in row and any(card in ("frog", str(slot)) for slot in places)

    return Fraction(sum(map(fits, cards)), len(cards) or 1)


def test_the_chance_of_a_useful_draw_is_a_count_of_every_card_that_could_come(monkeypatch):
    async def no_scores(*_):
        return (), 0

    monkeypatch.setattr("frogpond.frogiz.chances.odds.Forecaster.scores", no_scores)
    chance, seen = random.Random(1), Counter()
    for seed in range(40):
        state, pile = frogiz.new_game(seed=seed, **(random_deck(chance) if seed % 4 else {})), None
        while state.outcome is None and len(state.actions) < 250:
            if state.view().advanced is None:
                assert frogiz.odds(state.view()).useful_draw == counted_by_hand(state, pile)
                seen.update(positions=1, reshuffled=pile is not None)
            old_garbage = Counter(state.view().garbage[:-1])
            state = state.play(chance.choice(state.legal_actions()))
            for event in state.events:
                if event["type"] in ("reshuffle", "deal"):
                    pile = old_garbage if event["type"] == "reshuffle" else None
                elif event["type"] == "draw" and pile is not None:
                    pile -= Counter([event["card"]])
    assert seen["positions"] > 4000
    assert seen["reshuffled"] > 100


def test_states_that_differ_only_in_hidden_cards_have_the_same_odds():
    one, other = (
        dealt(rows, "1 can", "draw place:1 discard") for rows in ("shoe 2 3|1 2 3", "shoe can apple|8 8 frog")
    )
    assert frogiz.odds(one.view()) == frogiz.odds(other.view())
    assert frogiz.odds(one.view()).useful_draw == Fraction(5 + 6 + 6 + 4, 58)
    assert frogiz.odds(exhausted_draw_pile(0).view()).scores != frogiz.odds(one.view()).scores


def test_scores_are_within_their_margin_of_the_exact_solution():
    solver, misses = Solver(frogiz.Options()), []
    for seed in range(25):
        state = frogiz.new_game(row=1, seed=seed, first=seed % 2)
        for action in finish(state).actions:
            found, exact = frogiz.odds(state.view()), solver.of(state.tableau)[0]
            assert abs(found.scores[0] - exact) <= found.margin < 0.025
            assert math.fsum(found.scores) == pytest.approx(1)
            misses.append(found.scores[0] - exact)
            state = state.play(action)
        assert frogiz.odds(state.view()).margin == 0
    assert abs(sum(misses)) / len(misses) < 0.003


def test_odds_need_a_view():
    with refused("wrong_type", Exception):
        frogiz.odds(frogiz.new_game())


@pytest.mark.parametrize("bot", ["greedy", "sleepy"])
def test_a_review_names_each_overlooked_card_and_luck_and_choice_add_up_to_the_result(bot):
    final = finish(frogiz.new_game(row=4, seed=5), bot)
    found = run_now(review(final))
    states = list(
        itertools.accumulate(final.actions, lambda state, act: state.play(act), initial=final.initial())
    )
    passed = [
        at
        for at, act in enumerate(final.actions)
        if act.kind == "draw" and len(states[at].legal_actions()) == 2
    ]
    assert [each["at"] for each in found["overlooked"]] == passed
    assert bool(passed) == (bot == "sleepy") == any(each["choice"] for each in found["accounts"])
    for seat, each in enumerate(found["accounts"]):
        assert each["start"] + each["luck"] + each["choice"] == pytest.approx(each["end"])
        assert each["end"] == (seat in final.outcome.winners) / len(final.outcome.winners)
    assert sum(each["change"] for each in found["overlooked"]) <= 0
    assert all(each["change"] > 0.05 for each in found["luckiest"])
