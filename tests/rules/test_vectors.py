"""Results that separate implementations of the rules worked out."""

import math
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from frogpond import frogiz, pifrog
from frogpond.frogiz import rules
from frogpond.frogiz.actions import DISCARD, DRAW
from frogpond.frogiz.cards import FROG
from tests.rules.helpers import finish, legal, moves, vectors

FROGIZ, PIFROG = vectors("frogiz"), vectors("pifrog")
SAMPLE = 250


@pytest.mark.parametrize("case", PIFROG["moves"], ids=lambda case: case["case"])
def test_pifrog_steps_and_captures(case):
    assert moves(pifrog.from_position(case["position"], **case["options"])) == case["steps_and_captures"]


@pytest.mark.parametrize("case", PIFROG["endings"], ids=lambda case: case["case"])
def test_pifrog_endings(case):
    state = pifrog.from_position(case["position"], **case["options"]).play(case["action"])
    assert state.position == case["after"]
    assert (state.outcome and state.outcome.winners) == {"pigs": (0,), "frogs": (1,)}.get(case["winner"])


def leaves(state, depth):
    actions = state.legal_actions()
    return len(actions) if depth == 1 else sum(leaves(state.play(action), depth - 1) for action in actions)


@pytest.mark.parametrize("case", PIFROG["perft"])
def test_pifrog_perft_to_depth_three(case):
    state = pifrog.from_position(case["position"], repetition_limit=None, quiet_limit=None, **case["options"])
    assert [leaves(state, depth) for depth in (1, 2, 3)] == case["leaves_by_depth"][:3]


@pytest.mark.parametrize("game", FROGIZ["games"])
def test_frogiz_scripted_games_offer_the_listed_actions_at_every_step(game):
    state = frogiz.new_game(decks=game["decks"], **game["options"])
    for step in game["steps"]:
        seat, action, _, *offered = step.split()
        assert (state.to_move, sorted(legal(state))) == (int(seat), offered)
        state = state.play(action)
    assert list(state.outcome.winners) == game["winners"]


@cache
def chance_of_finishing(table):
    """Greedy's chance of completing its row in this turn, over every card that could be revealed."""
    if table.round_winner is not None:
        return Fraction(1)
    action = rules.legal_actions(table)[0]
    if action == DISCARD:
        return Fraction(0)
    if action != DRAW and table.rows[0][action.slot - 1] == FROG:
        return chance_of_finishing(rules.play(table, action, reveal=None))
    cards = rules.candidates(table, None if action == DRAW else rules.Slot(0, action.slot))
    total = sum(
        copies * chance_of_finishing(rules.play(table, action, lambda *_, card=card: card))
        for card, copies in cards.items()
    )
    return total / cards.total()


@pytest.mark.parametrize(("length", "chance"), FROGIZ["first_turn_finish_by_row_length"].items())
def test_frogiz_exact_chance_of_finishing_on_the_first_turn(length, chance):
    options = frogiz.new_game(row=int(length)).options
    found = chance_of_finishing(rules.deal(options, 1, options.row, 0))
    chance_of_finishing.cache_clear()
    assert found == Fraction(chance)


@pytest.mark.parametrize("expected", FROGIZ["statistics"])
def test_frogiz_statistics_are_within_four_standard_errors(expected):
    totals = Counter()
    options = {"players": expected["players"], "last_chance": expected.get("last_chance", True)}
    for seed in range(SAMPLE):
        legs = [finish(frogiz.new_game(seed=seed, **options))]
        if expected.get("long"):
            legs.append(finish(legs[0].long_game()))
        for leg in legs:
            totals.update(rounds=leg.view().round, turns=leg.actions.count(DISCARD))
        winners = legs[-1].outcome.winners
        totals["ties" if len(winners) > 1 else winners[0]] += 1

    figures = {name: (expected[name], expected[f"{name}_sd"]) for name in ("rounds", "turns")}
    for name, share in [("ties", expected["ties"]), *enumerate(expected["sole_wins_by_seat"])]:
        figures[name] = share, math.sqrt(share * (1 - share))
    for name, (mean, deviation) in figures.items():
        assert totals[name] / SAMPLE == pytest.approx(mean, abs=4 * deviation / math.sqrt(SAMPLE)), name
