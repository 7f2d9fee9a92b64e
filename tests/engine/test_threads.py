"""One search on several cores."""

import gc
import random
import threading

import pytest

from frogpond import OptionError, bots, pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog import engine
from tests.engine.helpers import MELEE, START, VARIANTS, scattered, searcher_at


def helper_threads():
    return {thread for thread in threading.enumerate() if thread.name.startswith("frogpond-search")}


def test_threads_share_a_budget_of_nodes_and_give_distinct_legal_lines():
    state = pifrog.from_position(MELEE)
    lines = engine.analyse(state.view(), nodes=1_200_000, lines=3, threads=4)
    assert len({line.best for line in lines}) == 3
    # More than the main thread's quarter, so the helpers searched too.
    assert 310_000 < sum(line.nodes for line in lines) < 1_210_000
    for line in lines:
        after = state
        for action in line.actions:
            after = after.play(action)


def test_helpers_follow_each_change_of_rules_and_find_the_same_wins():
    rng, team, wins = random.Random(1), searcher_at(pifrog.from_position(START)), 0
    team.use_threads(3)
    for options in VARIANTS:
        view = scattered(rng, **options).view()
        team.set_position(view.board, view.options, view.history)
        proof, line = run_now(team.shortest_win(2)), run_now(team.search(None, 60_000))
        assert line.win_in == proof[1] if proof else line.win_in not in (1, 2)
        wins += proof is not None
    assert wins >= 5


def test_only_the_top_level_starts_threads_and_they_end_with_it():
    view, before = pifrog.from_position(MELEE).view(pifrog.FROGS), helper_threads()
    alone, limited = (bots.create("pifrog", "level7", seed=1, threads=count) for count in (1, 2))
    assert limited.choose(view) == alone.choose(view)
    assert helper_threads() <= before
    top = bots.create("pifrog", "level8", seconds=0.01, threads=2)
    assert top.choose(view) in view.legal_actions()
    (helper,) = helper_threads() - before
    del top
    gc.collect()
    helper.join(30)
    assert not helper.is_alive()


@pytest.mark.parametrize("threads", [0, -1, 1.5, "2", True, None, 257])
def test_a_bad_number_of_threads_is_refused(threads):
    with pytest.raises(OptionError, match="threads"):
        bots.create("pifrog", "level8", threads=threads)
