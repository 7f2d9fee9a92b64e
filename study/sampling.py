"""How large the study is, and how it plays its samples."""

import math
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from frogpond import lab
from frogpond.core.state import Json
from frogpond.lab.statistics import estimates
from frogpond.pifrog.board import PIGS, SIDES

OPENING = 2  # Where games are varied: random actions after a random set-up.


@dataclass(frozen=True)
class Size:
    """Each PiFroG field maps a level to its number of games. Node-limited levels repeat on any machine."""

    frogiz: int
    solved_rows: tuple[tuple[int, int], ...]
    rollout_games: int
    sides: dict[str, int]
    grid: dict[str, int]
    """Two levels: one for every cell, and one for the `shortlist` of those that came nearest to even."""
    shortlist: int
    even: dict[str, int]
    even_unvaried: dict[str, int]
    seconds: float
    """For each of `level8`'s actions."""
    setups: dict[str, int]
    fortress: dict[str, int]
    modest: str
    """The level whose games give the set-up screen its length."""
    setup_nodes: int
    setups_searched: int | None
    opening_nodes: int
    mcts: dict[int, dict[str, int]]
    """Games against each opponent, by simulations an action. With none it is `random`, for comparison."""


FULL = Size(
    frogiz=500_000,
    solved_rows=((1, 1), (2, 1), (1, 2), (2, 2)),
    rollout_games=160,
    sides={
        "level1": 400,
        "level2": 400,
        "level3": 400,
        "level4": 400,
        "level5": 400,
        "level6": 160,
        "level7": 60,
    },
    grid={"level5": 160, "level7": 80},
    shortlist=8,
    even={f"level{number}": 400 for number in range(1, 8)} | {"level8": 200},
    even_unvaried={"level6": 400},
    seconds=0.1,
    setups={"level4": 240},
    fortress={"level6": 40},
    modest="level3",
    setup_nodes=20_000,
    setups_searched=None,
    opening_nodes=10_000_000,
    mcts={0: {"level1": 200}, 100: {"random": 10, "level1": 20}, 1000: {"level1": 12, "level2": 8}},
)
QUICK = Size(
    frogiz=500,
    solved_rows=((1, 1),),
    rollout_games=2,
    sides={"level1": 2, "level2": 2},
    grid={"level1": 2, "level2": 2},
    shortlist=2,
    even={"level2": 2, "level8": 2},
    even_unvaried={"level1": 2},
    seconds=0.001,
    setups={"level1": 2},
    fortress={"level1": 2},
    modest="level2",
    setup_nodes=10,
    setups_searched=4,
    opening_nodes=1000,
    mcts={0: {"level1": 2}, 2: {"level1": 2}},
)


@dataclass(frozen=True)
class Sampler:
    size: Size
    part: str
    jobs: int | None

    def seed(self, *question: object) -> int:
        """It follows from what is asked, so that samples repeat and no two share their luck."""
        return zlib.crc32(repr((self.part, *question)).encode())

    def play(self, game: str, games: int, bots: Any, *, stage: str = "", **options: Any) -> lab.Result:
        names = [
            bot if isinstance(bot, str) else "own" for bot in ([bots] if isinstance(bots, str) else bots)
        ]
        seed = self.seed(stage, names, sorted(options.items()))
        return lab.simulate(game, games, bots, seed=seed, jobs=self.jobs, **options)

    def pifrog(self, games: int, bots: Any, **options: Any) -> Json:
        """Half the games with each side first, since the rulebook lets the younger player start."""
        halves = [
            self.play("pifrog", games // 2, bots, first=side, rotate=False, **options) for side in SIDES
        ]
        games = sum(half.games for half in halves)
        return {
            "games": games,
            "pigs": pooled((half.score_by_seat[0], half.games) for half in halves),
            "starter": pooled((half.score_by_seat[side], half.games) for side, half in enumerate(halves)),
            "draws": pooled((half.ties, half.games) for half in halves),
            "home": _ended(halves, "home"),
            "stalled": _ended(halves, "repetition", "quiet"),
            "actions": estimates.mean(_merged(half.lengths["actions"] for half in halves)),
        }


def pooled(samples: Iterable[tuple[Any, int]]) -> lab.Estimate:
    """One share from several estimates, each with its number of games."""
    shares, games = zip(*samples, strict=True)
    total = math.fsum(share[0] * count for share, count in zip(shares, games, strict=True))
    return estimates.share(round(total, 6), sum(games))


def score_of(side: int, pigs: lab.Estimate) -> lab.Estimate:
    return pigs if side == PIGS else lab.Estimate(1 - pigs.value, 1 - pigs.high, 1 - pigs.low)


def _ended(results: list[lab.Result], *reasons: str) -> lab.Estimate:
    return pooled(
        ((sum(float(result.endings.get(reason, 0)) for reason in reasons),), result.games)
        for result in results
    )


def _merged(histograms: Iterable[dict[int, int]]) -> dict[int, int]:
    merged: dict[int, int] = {}
    for histogram in histograms:
        for length, count in histogram.items():
            merged[length] = merged.get(length, 0) + count
    return merged
