"""What a search finds, through `analyse` and the prover."""

import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from frogpond import FrogpondError, frogiz, pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog import engine
from frogpond.pifrog.engine import encoding
from frogpond.pifrog.engine.kernels import network, search
from frogpond.pifrog.engine.kernels.rules import play
from tests.engine.helpers import (
    EVERY_RULE_SET,
    MELEE,
    START,
    VARIANTS,
    lively_action,
    scattered,
    searcher_at,
    wins_within,
)

FINGERPRINT = [("f1-f2", 302, 23, 100000), ("f5xf3", -374, 17, 100000)]
DRAWN_FINGERPRINT = ("b3=ne", 311, 15, 100001)
# Frogs wins by c2-c1 next, and no pig can stop it.
DOOMED = "e5n,f5n,g5n/a1s,b1s,c2s/pigs/{quiet}"


def best_line(state, nodes=20_000):
    return engine.analyse(state.view(), nodes=nodes)[0]


def test_the_searchs_fingerprint():
    """Any change to the search or its weights changes this, and should come with a match result."""
    lines = [best_line(pifrog.from_position(position), 100_000) for position in (START, MELEE)]
    assert [(str(line.best), line.score, line.depth, line.nodes) for line in lines] == FINGERPRINT


def test_the_fingerprint_on_a_drawn_layout():
    sideways = pifrog.new_game(setup="forward", layout="a2,a3,a4,a5,a6,b3,b5/g2,g3,g4,g5,g6,f3,f5")
    line = best_line(sideways, 100_000)
    assert (str(line.best), line.score, line.depth, line.nodes) == DRAWN_FINGERPRINT


def test_every_line_is_legal_under_every_option():
    rng = random.Random(1)
    for options in EVERY_RULE_SET + VARIANTS:
        state = scattered(rng, **options)
        for action in best_line(state, 3000).actions:
            state = state.play(action)


def test_the_prover_agrees_with_the_plain_rules():
    rng, verdicts = random.Random(2), []
    for options in EVERY_RULE_SET + VARIANTS * 2:
        state = scattered(rng, (3, 4), **options)
        prover = searcher_at(state)
        winning = {action for action in state.legal_actions() if wins_within(state, action, 2)}
        assert {
            action for action in state.legal_actions() if run_now(prover.shortest_win(2, action))
        } == winning
        verdicts.append(win := run_now(prover.shortest_win(2)))
        assert win[0] in winning if winning else win is None
    assert {win and win[1] for win in verdicts} == {None, 1, 2}


def test_the_search_finds_every_win_in_three_and_claims_no_false_one():
    rng, wins = random.Random(3), 0
    for options in EVERY_RULE_SET * 3 + VARIANTS * 2:
        state = scattered(rng, (3, 5), **options)
        proof = run_now(searcher_at(state).shortest_win(3))
        line = best_line(state, 200_000 if proof else 3000)
        if proof:
            wins += proof[1] == 3
            assert line.win_in == proof[1]
            assert run_now(searcher_at(state).shortest_win(line.win_in, line.best))
        else:
            assert line.win_in not in (1, 2, 3)
    assert wins >= 10


def test_a_lost_position_says_how_soon():
    line = best_line(pifrog.from_position(DOOMED.format(quiet=0)))
    assert (line.win_in, str(line.actions[1])) == (-1, "c2-c1")


def test_a_win_on_the_last_quiet_action_counts_and_one_after_it_does_not():
    assert best_line(pifrog.from_position(DOOMED.format(quiet=98))).win_in == -1
    assert best_line(pifrog.from_position(DOOMED.format(quiet=99))).win_in is None
    assert best_line(pifrog.from_position(DOOMED.format(quiet=99), quiet_limit=None)).win_in == -1


def test_a_draw_counts_against_the_searcher_unless_the_house_rule_makes_it_a_win():
    def score(side, **options):
        return best_line(pifrog.from_position(START.replace("pigs/0", f"{side}/99"), **options)).score

    assert -200 < score("pigs") < 0
    assert score("pigs", frogs_win_draws=True) < -1000
    assert score("frogs", frogs_win_draws=True) > 1000


@pytest.mark.parametrize(
    ("limit", "laps", "saved"), [(2, 0, True), (3, 0, False), (3, 1, True), (None, 2, False)]
)
def test_a_lost_side_escapes_by_repetition_only_when_the_games_history_allows(limit, laps, saved):
    state = pifrog.from_position("e5n,f5n,g5n/a1s,b1s,c2s/frogs/0", repetition_limit=limit)
    for action in (["a1=e", "e5=w", "a1=s", "e5=n"] * (laps + 1))[:-1]:
        state = state.play(action)
    line = best_line(state)
    assert (line.win_in is None) == saved
    assert not saved or state.play(line.best).outcome.reason == "repetition"


def test_quiescence_sees_a_race_beyond_the_last_ply():
    state = pifrog.from_position("a7n,b6n,c6n/e5s,f5s,g5s/pigs/0")
    line = best_line(state, nodes=1)
    assert (line.depth, line.win_in) == (1, 2)


def test_updated_sums_equal_fresh_ones():
    rng = random.Random(4)
    for options in (EVERY_RULE_SET + VARIANTS)[::4]:
        state = scattered(rng, (7, 7), **options)
        searcher, (kept, fresh) = searcher_at(state), np.zeros((2, network.WIDTH), np.int16)
        board, facts = searcher.board, searcher.work["facts"]
        network.fit_facts(searcher.network, searcher.work["rules"], facts)
        network.sum_pieces(facts, board, kept)
        assert kept.any()
        while not state.outcome and len(state.actions) < 40:
            action = lively_action(state, rng)
            code, state = encoding.action_code(action, state.board, searcher.turns), state.play(action)
            network.update_sums(facts, board, code, kept, kept)
            play(board, code, board)
            network.sum_pieces(facts, board, fresh)
            assert kept.tolist() == fresh.tolist()


def test_several_lines_start_differently_and_come_best_first():
    view = pifrog.from_position(MELEE).view()
    lines = engine.analyse(view, nodes=30_000, lines=3)
    assert len({line.best for line in lines}) == 3
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)
    assert sum(line.nodes for line in lines) < 31_000


def test_there_are_no_more_lines_than_actions():
    state = pifrog.from_position("a7n,b7n,e6n/c4s,d4s,f7w/pigs/0")
    lines = engine.analyse(state.view(), nodes=20_000, lines=70)
    assert sorted(str(line.best) for line in lines) == sorted(map(str, state.legal_actions()))
    assert (str(lines[0].best), lines[0].win_in) == ("e6-e7", 1)


def test_the_clock_stops_a_search_after_its_first_iteration():
    line = engine.analyse(pifrog.from_position(START).view(), seconds=1e-9, nodes=10**7)[0]
    assert line.depth == 1


def test_searches_in_threads_do_not_disturb_each_other():
    states = [scattered(random.Random(seed), (6, 7)) for seed in range(8)]

    def result(state):
        line = best_line(state, 50_000)
        return line.actions, line.score, line.nodes

    assert search.think.targetoptions["nogil"]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(result, states)) == list(map(result, states))


@pytest.mark.parametrize(
    ("view", "settings", "code"),
    [
        (pifrog.new_game().view(), {}, "analysis_in_setup"),
        (pifrog.from_position(START).agree_draw().view(), {}, "game_over"),
        (pifrog.from_position(START), {}, "analysis_view"),
        (frogiz.new_game(seed=1).view(), {}, "analysis_view"),
        *[
            (pifrog.from_position(START).view(), {"seconds": seconds}, "bot_seconds")
            for seconds in (0, -1, float("nan"), float("inf"), "1", True)
        ],
        *[
            (pifrog.from_position(START).view(), settings, "option_range")
            for settings in (
                {"nodes": 0},
                {"nodes": 1.5},
                {"lines": 0},
                {"lines": 71},
                {"threads": 0},
                {"threads": 257},
            )
        ],
    ],
)
def test_bad_input_is_refused_with_its_cause(view, settings, code):
    with pytest.raises(FrogpondError) as caught:
        engine.analyse(view, **settings)
    assert caught.value.code == code
