"""Do the suggestions settle? Each level plays up to 15 games as it is told, and is then measured."""

import argparse
import itertools
import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.opponent_games import Pairing, play, score
from frogpond import pifrog
from frogpond.core.state import Json
from frogpond.pifrog import rating
from frogpond.pifrog.board import FROGS, PIGS
from frogpond.pifrog.state import State

GAMES = 15


class Suggestion(NamedTuple):
    level: int
    head_start: int

    def __str__(self) -> str:
        return f"level{self.level}{self.head_start:+}"


class Trials:
    """Players who do as is suggested. `sides` is both for matches, or one for single games."""

    def __init__(self, preset: str, sides: Sequence[int], seed: int) -> None:
        self._preset, self._sides, self._seeds = preset, sides, itertools.count(seed)

    def settle(self, level: int) -> Suggestion:
        """What a new player of this level is told after as many whole matches as fit in `GAMES`."""
        finished: list[Json] = []
        while len(finished) + len(self._sides) <= GAMES:
            told = self._suggest(finished)
            for side in self._sides:
                result = rating.rated(self._play(level, told, side), side, f"level{told.level}")
                assert result
                finished.append(result)
        return self._suggest(finished)

    def score(self, level: int, told: Suggestion, games: int) -> float:
        sides = itertools.islice(itertools.cycle(self._sides), games)
        return statistics.mean(score(self._play(level, told, side), side) for side in sides)

    def _play(self, level: int, told: Suggestion, side: int) -> State:
        as_pigs = Pairing(self._preset, level, told.level, told.head_start)
        as_frogs = Pairing(self._preset, told.level, level, -told.head_start)
        # A seed's parity says who starts, and a match starts with Pigs both times.
        return play(as_pigs if side == PIGS else as_frogs, 2 * next(self._seeds))

    def _suggest(self, finished: list[Json]) -> Suggestion:
        answer = rating.even_opponent(finished, pifrog.PRESETS[self._preset], len(self._sides) > 1)
        assert answer
        return Suggestion(int(answer["bot"].removeprefix("level")), answer["head_start"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, nargs="+", choices=range(1, 8), default=range(1, 8))
    parser.add_argument("--players", type=int, default=20, help="of each level")
    parser.add_argument("--games", type=int, default=100, help="against each final suggestion")
    parser.add_argument("--preset", choices=pifrog.PRESETS, default="rulebook")
    parser.add_argument("--single", action="store_true", help="single games as Pigs, and not matches")
    arguments = parser.parse_args()
    for level in arguments.levels:
        # These seeds are clear of those with which the strengths were measured.
        run = Trials(arguments.preset, [PIGS] if arguments.single else [PIGS, FROGS], level * 10**6)
        told = Counter(run.settle(level) for _ in range(arguments.players))
        scores = {each: run.score(level, each, arguments.games) for each in told}
        shares = {each: count / arguments.players for each, count in told.items()}
        mean = sum(shares[each] * scores[each] for each in told)
        # Players differ in what they are told, and each suggestion's score is itself a sample.
        among = sum(shares[each] * (scores[each] - mean) ** 2 for each in told) / arguments.players
        within = sum(shares[each] ** 2 * scores[each] * (1 - scores[each]) for each in told) / arguments.games
        even = sum(count for each, count in told.items() if 0.35 <= scores[each] <= 0.65)
        details = ", ".join(f"{count} x {each} {scores[each]:.0%}" for each, count in told.most_common())
        margin = 196 * math.sqrt(among + within)
        print(
            f"level{level}: {mean:.0%} ± {margin:.0f}; even for {even} of {told.total()}; {details}",
            flush=True,
        )


if __name__ == "__main__":
    main()
