"""Reviews of fresh games between levels 3 to 6, with each mark put to a search twenty times as large."""

import argparse
from collections import Counter

from frogpond import pifrog
from frogpond.core.coroutines import run_now
from frogpond.pifrog.coach import chances, review
from frogpond.pifrog.coach.review import marks, reasons
from training.games import game, on_all_cores

_FIRST_SEED = 500_000  # No game from here on has guided the review's constants.
_LARGER = 20 * chances.NODES


def weight(before: pifrog.State, after: pifrog.State) -> float:
    best, answer = (run_now(marks.search(state, _LARGER)) for state in (before, after))
    assert best
    return (
        0
        if best.best == after.actions[-1]
        else marks.weight(before, best.score, marks.score_after(after, answer))
    )


def reviewed(seed: int) -> tuple[str, list[tuple[str, float]]]:
    """A game's story, and each mark's reason and weight."""
    states = game(seed, list(pifrog.PRESETS)[seed % len(pifrog.PRESETS)])
    judgements = run_now(review.judge(states[0], list(map(str, states[-1].actions))))
    found = [
        (fault["code"], weight(states[at], states[at + 1]))
        for at, judgement in enumerate(judgements)
        if (fault := judgement["fault"])
    ]
    return review.verdict(states[-1], judgements)["story"], found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = list(on_all_cores(reviewed, range(_FIRST_SEED, _FIRST_SEED + parser.parse_args().games)))
    found = [mark for _, some in games for mark in some]
    codes = Counter(code for code, _ in found)
    print(f"{len(found)} marks: {dict(codes.most_common())}")
    print(f"denied, costing under half of a mistake: {sum(each < 0.5 for _, each in found) / len(found):.1%}")
    print(f"costing less than a whole mistake: {sum(each < 1 for _, each in found) / len(found):.1%}")
    print(f"with only the general reason: {codes[reasons.GENERAL] / len(found):.1%}")
    print(f"verdicts: {dict(Counter(story for story, _ in games))}")


if __name__ == "__main__":
    main()
