"""The match runner, and the way from self-play to weights."""

import math
import random

import numpy as np
import pytest

from frogpond import OptionError, pifrog
from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.kernels import network, ordering, policy
from frogpond.pifrog.engine.kernels.contact import CONTACT, survey
from frogpond.pifrog.engine.kernels.jit import allocate
from frogpond.pifrog.engine.kernels.rules import CAPTURE, NO_ACTION, copy_board, is_legal, list_actions
from frogpond.pifrog.engine.searcher import Searcher
from training import gradients, learn, selfplay
from training.match import OPENERS, play_match
from training.players import named
from training.tally import DECISIVE, Tally, elo


@pytest.fixture(scope="module")
def samples():
    rng, searcher = random.Random(1), Searcher(nodes=200)
    played = np.concatenate([selfplay.play_game(searcher, rng, 200) for _ in range(60)])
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
    openings = [OPENERS[name](rng) for _ in range(5)]
    assert len({state.position for state in openings}) == 5
    assert all(state.to_move in (pifrog.PIGS, pifrog.FROGS) for state in openings)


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
    searcher, codes = Searcher(nodes=1), np.zeros(72, np.int32)
    work, shipped = searcher.work, searcher.network
    frame, entries = work["frames"][2], (shipped["policy"] / policy.POLICY_SCALE).astype(np.float32)[:, None]
    quiet = samples[samples["action"] >> 9 < CAPTURE][::20]
    assert (quiet["earlier"] != NO_ACTION).any()
    for index, sample in enumerate(quiet):
        copy_board(sample["board"], frame["board"])
        work["rules"] = sample["rules"]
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
    for sample in samples:
        survey(sample["board"], sample["rules"], contact)
        network.sum_pieces(loaded, sample["board"], sample["rules"], sums)
        scores.append(network.evaluate(loaded, sample["board"], sample["rules"], contact, sums))

    def excess(guess, target=samples["value"]):
        return np.mean(target * np.log(target / guess) + (1 - target) * np.log((1 - target) / (1 - guess)))

    assert excess(1 / (1 + np.exp(-np.array(scores) / network.SCORE_SCALE))) == pytest.approx(loss, rel=0.1)
    assert loss < excess(0.5) / 4
