"""The unit of work: a run of consecutive games, played and counted wherever it is sent."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from frogpond import records
from frogpond.lab.run import referee, repeats
from frogpond.lab.run.plan import Plan
from frogpond.lab.statistics.tally import Games, Tally, row_type


class Batch(NamedTuple):
    tally: Tally
    seconds: float
    games: Games | None
    saved: list[str]


def prepare(plans: Sequence[Plan]) -> None:
    """Compile or load what these plans of one game need, so that the clock need not count it."""
    game = plans[0].rules
    if in_kernel := next((plan for plan in plans if plan.in_kernel), None):
        _play_in_kernel(in_kernel, range(0))
    built_in = {entrant.name for plan in plans for entrant in plan.entrants if entrant.factory is None}
    if any(game.effort(name) != "instant" for name in built_in):
        game.prepare()


def play(plans: Sequence[Plan], which: int, numbers: range, itemised: bool) -> Batch:
    """Only an `itemised` batch brings each game back, besides their tally."""
    plan, start = plans[which], time.perf_counter()
    saved: list[str] = []
    played, fingerprints = (
        _play_in_kernel(plan, numbers) if plan.in_kernel else referee.play(plan, numbers, saved)
    )
    tally = Tally.of(plan, played, numbers.start, fingerprints)
    return Batch(tally, time.perf_counter() - start, played if itemised else None, saved)


def _play_in_kernel(plan: Plan, numbers: range) -> tuple[Games, list[bytes]]:
    simulator, words = plan.simulator, plan.randomness(numbers)
    fingerprints: dict[int, bytes] = {}
    rows = np.zeros(len(numbers), row_type(plan.counts))
    for offset in range(plan.cycle):
        alike, start = slice(offset, None, plan.cycle), plan.start(numbers.start + offset)
        names = [entrant.name for entrant in plan.seated(numbers.start + offset)]
        results = simulator.play_in_kernel(start, names, words[alike], records.MAX_ACTIONS, plan.long)
        for name in results.dtype.names:
            rows[name][alike] = results[name]
        for place, actions in simulator.repeatable_in_kernel(start, words[alike], results):
            number = numbers[alike][place]
            fingerprints[number] = repeats.fingerprint(number % plan.cycle, actions)
    return Games(rows, simulator.kernel_endings), [fingerprints[number] for number in sorted(fingerprints)]
