"""Whether level8 finds wins in three moves within 0.1 s, on positions proved by full-width search."""

import random
import time
from collections.abc import Iterator
from itertools import islice

from frogpond import bots, pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog import engine
from frogpond.pifrog.engine.native import NativeSearcher
from training.openings import mixed_rules

POSITIONS, MOVES, SECONDS = 200, 3, 0.1


def _prover(view: pifrog.View) -> NativeSearcher:
    prover = NativeSearcher(nodes=1)
    prover.set_position(view.board, view.options, view.history)
    return prover


def proved_wins(rng: random.Random) -> Iterator[pifrog.View]:
    """From each game between weak levels, the first position with a win in three and none sooner."""
    while True:
        state, bot = mixed_rules(rng, {}), bots.create("pifrog", "level3", seed=rng.getrandbits(32))
        while state.to_move is not None:
            view = state.view(state.to_move)
            if (win := run_now(_prover(view).shortest_win(MOVES))) and win[1] == MOVES:
                yield view
                break
            state = state.play(bot.choose(view))


def main() -> None:
    played = searched = 0
    slowest = 0.0
    for view in islice(proved_wins(random.Random(1)), POSITIONS):
        start = time.process_time()
        action = bots.create("pifrog", "level8", seed=1, seconds=SECONDS).choose(view)
        slowest = max(slowest, time.process_time() - start)
        played += run_now(_prover(view).shortest_win(MOVES, action)) is not None
        # level8 runs the prover itself, so the pruning search is the harder thing to measure.
        line = engine.analyse(view, seconds=SECONDS)[0]
        searched += line.win_in == MOVES and run_now(_prover(view).shortest_win(MOVES, line.best)) is not None
    print(f"level8 played {played} of {POSITIONS} wins in {MOVES}; the slowest took {slowest * 1000:.1f} ms")
    print(f"its search, without the prover, found {searched}")


if __name__ == "__main__":
    main()
