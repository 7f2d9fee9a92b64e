"""The match runner, and the way from self-play to weights."""

import math
import random
from pathlib import Path

import numpy as np
import pytest

from frogpond import OptionError, pifrog
from frogpond.pifrog import layouts
from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.constants import CAPTURE, DRAWN, NAMED, NETWORKS, NO_ACTION
from frogpond.pifrog.engine.kernels import network, ordering, policy
from frogpond.pifrog.engine.kernels.contact import CONTACT, survey
from frogpond.pifrog.engine.kernels.memory import allocate
from frogpond.pifrog.engine.kernels.rules import copy_board, is_legal, list_actions
from frogpond.pifrog.engine.native import NativeSearcher
from frogpond.pifrog.engine.orientation import network_for
from frogpond.pifrog.engine.tuning import Tuning
from training import drawn_layouts, duel, gradients, learn, selfplay, tune, variants
from training.match import play_game, play_match
from training.openings import OPENERS
from training.players import named
from training.tally import DECISIVE, Tally, elo


@pytest.fixture(scope="module")
def samples():
    rng, searcher = random.Random(1), NativeSearcher(nodes=200)
    played = np.concatenate([selfplay.play_game(searcher, rng, 200, family) for family in NETWORKS * 30])
    gradients.assign_values(played, learn.HINDSIGHT, learn.PATIENCE)
    learn.recall_actions(played, np.random.default_rng(1))
    return played


def test_elo_follows_the_logistic_curve():
    assert [elo(0), elo(0.5), elo(10 / 11), elo(1)] == [-math.inf, 0, pytest.approx(400), math.inf]


def test_the_error_bar_covers_the_true_score_nineteen_times_in_twenty():
    rng = random.Random(1)
    tallies = [Tally([(rng.random() < 0.9, rng.random() < 0.3) for _ in range(200)]) for _ in range(400)]
    assert 0.92 < np.mean([abs(tally.score - 0.6) < tally.margin for tally in tallies]) < 0.985


def test_the_sequential_test_stops_early_with_the_right_verdict():
    for first, second, sign in (("level4", "level1", 1), ("level1", "level4", -1)):
        tally = play_match(named(first), named(second), 200, sprt=(0, 50))
        assert len(tally.pairs) < 50
        assert sign * tally.evidence(0, 50) >= DECISIVE


def test_both_games_of_a_pair_share_an_opening():
    same = named("level8,nodes=300")
    assert all(sum(pair) == 1 for pair in play_match(same, same, 5).pairs)


@pytest.mark.parametrize("name", ["usual", "mixed", "level"])
def test_openings_vary(name):
    rng = random.Random(1)
    openings = [OPENERS[name](rng, {}) for _ in range(5)]
    assert len({state.position for state in openings}) == 5
    assert all(state.to_move in (pifrog.PIGS, pifrog.FROGS) for state in openings)


def test_another_checkout_plays_as_it_would_here():
    there, here = named(f"level5,checkout={Path(__file__).parents[2]}"), named("level5")
    opening = OPENERS["usual"](random.Random(1), {})
    assert play_game(opening, there(1), here(2)).actions == play_game(opening, here(1), here(2)).actions


def test_self_play_never_draws_a_held_out_layout(monkeypatch):
    mirrored = "g1,f1,e1,d1,g2,f2,g4/a7,b7,c7,d7,a6,b6,a4"
    turned = "a1,b1,c1,d1,e1,f1,g1/a7,c7,e7,g7,b6,d6,f6"
    other = "a1,b1,c1/a7,b7,c7"
    assert all(pifrog.new_game(**options) for options in variants.HELD_OUT.values())
    offered = map(layouts.checked, (mirrored, turned, other))
    monkeypatch.setattr(drawn_layouts, "draw", lambda _: next(offered))
    assert variants.draw(random.Random(1), DRAWN)["layout"] == other


@pytest.mark.parametrize("family", NETWORKS)
def test_each_network_trains_on_the_layouts_that_it_plays(family):
    rng = random.Random(1)
    drawn = [pifrog.new_game(**variants.draw(rng, family)).options for _ in range(300)]
    assert {network_for(options.layout) for options in drawn} == {family}


def test_quick_games_favour_the_sounder_search_and_tuning_moves_only_its_own_constants():
    rng, sound = random.Random(1), NativeSearcher(nodes=300)
    blind = NativeSearcher(nodes=300, network=allocate(network.WEIGHTS))
    pairs = [duel.play_pair(sound, blind, duel.level_start(sound, rng, NAMED), 300) for _ in range(10)]
    assert Tally(pairs).score > 0.75
    tuned = tune.tune(Tuning(), 10, 100, rng)
    assert (
        set()
        < {name for name in Tuning._fields if getattr(tuned, name) != getattr(Tuning(), name)}
        <= set(tune.STEPS)
    )


def test_an_unknown_setting_is_refused():
    with pytest.raises(OptionError):
        named("level8,ndoes=5")


def test_mirroring_keeps_actions_legal_and_undoes_itself(samples):
    mirrored = samples.copy()
    gradients.mirror(mirrored)
    assert all(is_legal(each["board"], each["rules"], int(each["action"])) for each in mirrored[:500])
    assert (mirrored != samples).all()
    gradients.mirror(mirrored)
    assert (mirrored == samples).all()


def test_the_engine_ranks_every_quiet_action_as_the_learner_does(samples):
    searcher, codes = NativeSearcher(nodes=1), np.zeros(72, np.int32)
    work, shipped = searcher.work, searcher.network
    frame, entries = work["frames"][2], (shipped["policy"] / policy.POLICY_SCALE).astype(np.float32)[:, None]
    quiet = samples[samples["action"] >> 9 < CAPTURE][::20]
    assert (quiet["earlier"] != NO_ACTION).any()
    for index, sample in enumerate(quiet):
        copy_board(sample["board"], frame["board"])
        work["rules"] = sample["rules"]
        policy.fit_places(shipped["policy"], work["rules"], work["places"])
        frame["action"], work["frames"][1]["action"] = sample["earlier"]
        survey(frame["board"], work["rules"], frame["contact"])
        ordering.list_quiet(work, shipped, 2)
        tickets = {ordering.quiet_action(frame, int(each)): int(each) for each in frame["quiets"] if each}
        legal = codes[: list_actions(frame["board"], work["rules"], codes)]
        assert set(tickets) == set(legal[legal >> 9 < CAPTURE].tolist())
        shares = {action: math.exp(ticket / ordering.TICKET_SCALE) for action, ticket in tickets.items()}
        surprise = -math.log(shares[sample["action"]] / sum(shares.values()))
        loss = gradients.policy_loss(quiet[index : index + 1], entries, np.zeros_like(entries))
        assert surprise == pytest.approx(loss, abs=0.15)


def test_the_engine_evaluates_as_the_learner_taught_it(samples, tmp_path):
    learned, contact, sums = allocate(network.WEIGHTS), allocate(CONTACT), np.zeros(network.WIDTH, np.int16)
    loss = learn.learn_network(samples, samples, 100, False, np.random.default_rng(1), learned)
    weights.save(learned, tmp_path / "learned.npz")
    loaded, scores = weights.load(tmp_path / "learned.npz"), []
    facts = np.zeros((network.FACTS, network.WIDTH), np.int16)
    for index, sample in enumerate(samples):
        if index == 0 or sample["rules"] != samples[index - 1]["rules"]:
            network.fit_facts(loaded, sample["rules"], facts)
        survey(sample["board"], sample["rules"], contact)
        network.sum_pieces(facts, sample["board"], sums)
        scores.append(network.evaluate(loaded, facts, sample["board"], sample["rules"], contact, sums))

    def excess(guess, target=samples["value"]):
        return np.mean(target * np.log(target / guess) + (1 - target) * np.log((1 - target) / (1 - guess)))

    assert excess(1 / (1 + np.exp(-np.array(scores) / network.SCORE_SCALE))) == pytest.approx(loss, rel=0.1)
    assert loss < excess(0.5) / 4
