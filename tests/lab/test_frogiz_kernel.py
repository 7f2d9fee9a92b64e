"""The Frogiz kernel, held equal to the plain rules and bots, and to figures worked out elsewhere."""

import math
import random
from collections import Counter, deque
from fractions import Fraction

import numpy as np
import pytest

from frogpond import bots, frogiz, lab
from frogpond.frogiz import encoding, rules
from frogpond.frogiz.actions import ACTIONS, DISCARD, DRAW, TAKE
from frogpond.frogiz.cards import COPIES
from frogpond.frogiz.kernels import driver
from frogpond.frogiz.kernels.games import SEEN
from frogpond.frogiz.shuffle import Shuffle
from tests.rules.helpers import vectors
from tests.rules.variants import random_deck

VECTORS = vectors("frogiz")
PLAIN = {name: bots.create("frogiz", name) for name in ("greedy", "counter")}


def trace(options, names, seed, long=False):
    """One game's result, and its actions, each followed by the cards that it turned over."""
    game, cards = driver.new_game(options, names, long), list(COPIES)
    result = driver.play(game, np.array([seed], np.uint64))[0]
    codes = game["log"][: game["logged"]].tolist()
    return result, [ACTIONS[code] if code < SEEN else cards[code - SEEN] for code in codes]


def replay(options, names, seed, long=False):
    """Play the kernel's game under the plain rules, checking every step. Returns what came up."""
    result, steps = trace(options, names, seed, long=long)
    steps, seen, winners = deque(steps), Counter(), []

    def reveal(table, slot):
        card = steps.popleft()
        assert rules.candidates(table, slot)[card] > 0
        return card

    for leg in range(1 + long):
        table = rules.deal(options, 1, options.row, options.first)
        while not (outcome := rules.outcome(table)):
            action = steps.popleft()
            check_choice(names[table.turn], frogiz.View(table.turn, None, table), action, seen)
            table = rules.play(table, action, reveal)
            seen.update(actions=1, turns=action == DISCARD, reshuffled=table.reshuffles)
        seen.update(rounds=table.round, ties=len(outcome.winners) > 1)
        winners.append(sum(1 << seat for seat in outcome.winners))
        if long and not leg:
            options = frogiz.State(table, Shuffle(0, ()), None, outcome, None).long_game().options
    assert not steps
    assert result.tolist()[:5] == (winners[-1], winners[0], seen["actions"], seen["rounds"], seen["turns"])
    return seen


def check_choice(name, view, action, seen):
    legal = view.legal_actions()
    assert action in legal
    if name in PLAIN:
        assert action == PLAIN[name].choose(view)
    elif name == "sleepy" and TAKE not in legal:
        assert action == PLAIN["greedy"].choose(view)
    elif len(legal) > 1:
        kind = "take" if DRAW in legal else "swap" if DISCARD in legal else "frog"
        seen[name, kind, len(legal), legal.index(action)] += 1


def test_the_kernel_holds_every_built_in_bot():
    assert tuple(encoding.BOTS) == bots.names("frogiz")


def test_the_kernel_plays_as_the_plain_rules_and_bots_do_under_every_option():
    rng, seen = random.Random(1), Counter()
    for seed in range(300):
        players, way = rng.randint(2, 4), rng.choice(("down", "long", "climb"))
        row = [rng.randint(1, 8) for _ in range(players)]
        options = frogiz.new_game(
            players=players,
            first=rng.randrange(players),
            row=row,
            climb_to=[rng.randint(length, 8) for length in row] if way == "climb" else None,
            last_chance=rng.random() < 0.7,
        ).options
        seen += replay(options, rng.choices(bots.names("frogiz"), k=players), seed, long=way == "long")
    assert seen["ties"]
    # The bots that toss a coin must favour no action.
    tosses = {key[:3] for key in seen if isinstance(key, tuple)}
    assert {
        ("sleepy", "take", 2),
        ("random", "take", 2),
        ("random", "swap", 2),
        ("random", "frog", 5),
    } <= tosses
    for toss in tosses:
        counts = [seen[*toss, choice] for choice in range(toss[2])]
        assert max(abs(count - np.mean(counts)) for count in counts) < 4 * math.sqrt(np.mean(counts))


@pytest.mark.parametrize("names", [["counter"] * 4, ["random", "sleepy", "counter", "greedy"]])
def test_the_kernel_reshuffles_as_the_plain_rules_do(names):
    options = frogiz.new_game(players=4, row=8, climb_to=8).options
    turns = driver.play(driver.new_game(options, names), np.arange(600_000, dtype=np.uint64))["turns"]
    longest = np.argsort(turns)[-40:].tolist()
    assert sum(replay(options, names, seed)["reshuffled"] > 0 for seed in longest) >= 5


def test_the_kernel_plays_as_the_plain_rules_do_with_any_deck():
    rng, seen = random.Random(2), Counter()
    for seed in range(120):
        options = frogiz.new_game(**random_deck(rng)).options
        seen += replay(options, rng.choices(bots.names("frogiz"), k=options.players), seed)
    assert seen["reshuffled"]


def test_every_card_is_turned_over_as_often_as_the_deck_holds_it():
    options = frogiz.new_game(row=1).options
    games = 3000
    firsts = Counter(trace(options, ["greedy"] * 2, seed)[1][1] for seed in range(games))
    for card, copies in COPIES.items():
        assert abs(firsts[card] - games * copies / 60) < 4 * math.sqrt(games * copies / 60)


@pytest.mark.parametrize("sample", VECTORS["statistics"], ids=lambda sample: f"{sample['turns']} turns")
def test_the_simulator_matches_the_statistics_within_four_standard_errors(sample):
    options = {name: sample[name] for name in ("players", "long", "last_chance") if name in sample}
    found = lab.simulate("frogiz", 100_000, "greedy", seed=1, **options)
    error = math.sqrt(1 / found.games + 1 / sample["games"])
    for unit in ("rounds", "turns"):
        counts = found.lengths[unit]
        spread = math.sqrt(np.cov(list(counts), fweights=list(counts.values())))
        assert abs(getattr(found, unit).value - sample[unit]) < 4 * error * sample[f"{unit}_sd"]
        assert spread == pytest.approx(sample[f"{unit}_sd"], rel=0.02)
    shares = zip(
        (found.ties, *found.sole_wins_by_seat), (sample["ties"], *sample["sole_wins_by_seat"]), strict=True
    )
    for ours, theirs in shares:
        assert abs(ours.value - theirs) < 4 * error * math.sqrt(theirs * (1 - theirs))


@pytest.mark.parametrize(("row", "exact"), VECTORS["first_turn_finish_by_row_length"].items())
def test_the_simulator_matches_the_exact_chance_of_finishing_in_the_first_turn(row, exact):
    # A climb to the starting length is one round, and it takes two turns only if the first completes a row.
    found, chance = lab.simulate("frogiz", 500_000, seed=1, row=int(row), climb_to=int(row)), Fraction(exact)
    share = found.lengths["turns"][2] / found.games
    assert abs(share - chance) < 4 * math.sqrt(chance * (1 - chance) / found.games)


def test_the_plain_rules_count_a_game_as_the_kernel_does():
    options = {"seed": 1, "players": 3, "row": [3, 1, 3], "first": 1, "long": True}
    plain = lab.simulate("frogiz", 300, "tests.lab.own_bots:Eager", jobs=1, **options)
    kernel = lab.simulate("frogiz", 100_000, "greedy", **options)
    for name in ("rounds", "turns", "actions_per_game", "ties", "both_legs"):
        assert abs(getattr(plain, name).value - getattr(kernel, name).value) < 2 * getattr(plain, name).margin
    for name, figure in plain.within.items():
        assert abs(figure.value - kernel.within[name].value) < max(2 * figure.margin, 0.01)
    assert plain.actions > 2 * plain.turns.value * plain.games
