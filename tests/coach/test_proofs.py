"""The prover under variants, held equal to the plain rules."""

import random
from collections import Counter

from frogpond import pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog.coach.puzzles.prover import Prover
from tests.rules.helpers import lively_action
from tests.rules.variants import random_variant
from training.puzzles import plain_proofs


def test_the_prover_finds_the_plain_rules_wins_in_random_variants():
    chance, prover, seen = random.Random(14), Prover(), Counter()
    for _ in range(40):
        rules = {"crush_needs_gap": chance.random() < 0.3, "max_jumps": chance.choice([2, 3])}
        states = [pifrog.new_game(setup="forward", quiet_limit=40, **rules, **random_variant(chance))]
        while states[-1].outcome is None:
            states.append(states[-1].play(lively_action(states[-1], chance)))
        for state in states[-4:-1]:
            soon, later = (set(run_now(prover.winners(state, moves))) for moves in (1, 2))
            assert soon == set(plain_proofs.winners(state, 1)), state.options
            if soon:
                seen.update((state.to_move, state.play(action).outcome.reason) for action in soon)
            else:
                assert later == set(plain_proofs.winners(state, 2)), state.options
                seen["in two" if later else "none"] += 1
            shortest = run_now(prover.shortest(state, 2))
            assert (shortest and shortest[1]) == (1 if soon else 2 if later else None)
    assert set(seen) == {"in two", "none", (0, "captures"), (0, "home"), (1, "captures"), (1, "home")}
