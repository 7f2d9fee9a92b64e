"""Rating a bot: it plays whichever rung of the ladder is nearest to its rating so far."""

import dataclasses
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from frogpond import bots
from frogpond import games as known_games
from frogpond.core.errors import OptionError
from frogpond.core.options import whole_number
from frogpond.core.simulation import Ladder, Rung
from frogpond.core.state import Json
from frogpond.external_bots import entrants
from frogpond.external_bots.entrants import BotSource, Entrant
from frogpond.lab import workers
from frogpond.lab.rating import elo
from frogpond.lab.run import plan, runs
from frogpond.lab.run import plan as plans
from frogpond.lab.statistics.measures import seats_in
from frogpond.lab.workers import Workers


class Pair(NamedTuple):
    rung: int
    """The opponent's place on the ladder."""
    points: tuple[float, ...]
    """The bot's, in each game: 1, 0.5 or 0."""


@dataclasses.dataclass(frozen=True, slots=True)
class RungEntrant(Entrant):
    """A rung keeps its strength, whatever time the other bot is given."""

    rung: Rung | None = None

    def create(self, game: str, seed: int, seconds: float | None) -> bots.Bot:
        if self.rung and self.rung.stand_in:
            stand_in: bots.Bot = self.rung.stand_in(seed)
            return stand_in
        return bots.create(game, self.name, seed=seed)


def planned(game: str, ladder: Ladder, bot: Entrant, seed: int, seconds: float | None) -> list[plans.Plan]:
    """A plan for each rung. They share their openings, so give each pair a number of its own."""
    options = ladder.options | {"first": plans.ALTERNATE}
    plan = plans.checked(
        game, options, "random", seed=seed, rotate=True, long=False, seconds=seconds, opening=ladder.opening
    )
    return [
        dataclasses.replace(
            plan, entrants=(bot, RungEntrant(rung.name, rung=rung)), seatings=((0, 1), (1, 0))
        )
        for rung in ladder.rungs
    ]


def play(
    crew: Workers, rung: int, numbers: range, save_games: Callable[[str], object] | None = None
) -> Iterator[Pair]:
    """The pairs with these numbers, in order. The crew must have the plans of `planned`."""
    for promise in [crew.submit(rung, range(2 * number, 2 * number + 2), True) for number in numbers]:
        batch = promise()
        runs.save(batch, save_games)
        games = batch.games
        assert games is not None
        # The bot has seat 0 in the first game, and seat 1 in the second.
        winners = enumerate(map(seats_in, games.rows["winners"].tolist()))
        yield Pair(rung, tuple(float(won == [seat]) if len(won) == 1 else 0.5 for seat, won in winners))


_MOST_GAMES = 1_000_000
# A round's pairs are played at once, against one rung. Its size does not follow the number of cores, so
# that a seed fixes the result. The first rounds are small, since the first guesses are poor.
_ROUND_SHARE, _LARGEST_ROUND = 3, 32
_FIRST_RUNG = 2  # The low rungs are quick.


class Opponent(NamedTuple):
    """A rung that was played, and the bot's games against it."""

    name: str
    rating: int
    won: int
    drawn: int
    lost: int


@dataclass(frozen=True)
class Rating:
    """Made by `rate`."""

    game: str
    bot: str
    rating: int
    low: int
    high: int
    """With `low`, the ends of the 95% confidence interval."""
    off_scale: str | None
    """`below` if the interval reaches the scale's lowest end, so that `low` is no bound; `above` likewise."""
    games: int
    opponents: tuple[Opponent, ...]
    seed: int

    @classmethod
    def of(cls, game: str, bot: str, ladder: Ladder, played: Counter[Pair], seed: int) -> Self:
        rating, low, high = map(round, elo.estimate(_record(ladder, played), *ladder.ends))
        results = [Counter[float]() for _ in ladder.rungs]
        for pair, count in played.items():
            for points in pair.points:
                results[pair.rung][points] += count
        opponents = tuple(
            Opponent(rung.name, rung.rating, counts[1], counts[0.5], counts[0])
            for rung, counts in zip(ladder.rungs, results, strict=True)
            if counts
        )
        off_scale = "below" if low == ladder.ends[0] else "above" if high == ladder.ends[1] else None
        return cls(game, bot, rating, low, high, off_scale, 2 * played.total(), opponents, seed)

    def to_json(self) -> Json:
        """`ladder` has every rung's rating."""
        return vars(self) | {
            "opponents": [dict(zip(Opponent._fields, each, strict=True)) for each in self.opponents],
            "ladder": {rung.name: rung.rating for rung in ladder_of(self.game).rungs},
        }

    def __str__(self) -> str:
        if self.off_scale:
            return f"at most {self.high}" if self.off_scale == "below" else f"at least {self.low}"
        return f"{self.rating} ({self.low} to {self.high})"


def rate(
    game: str,
    bot: BotSource,
    games: int = 200,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    seconds: float | None = None,
    progress: Callable[[Rating], object] | None = None,
    save_games: Callable[[str], object] | None = None,
) -> Rating:
    """Play an even number of `games` against the built-in bots, and place `bot` on their scale.

    The result follows from `seed`, whatever `jobs` is. `seconds` is for `bot` alone. `progress` gets the
    rating so far after each pair of games, and `save_games` each game's text.
    Raises BotError if the bot fails.
    """
    ladder, seed, jobs = ladder_of(game), plan.checked_seed(seed), runs.checked_jobs(jobs)
    if whole_number("games", games, 2, _MOST_GAMES) % 2:
        template = "games must be even, as each opening is played from both sides, not {games}"
        raise OptionError("games_odd", template, games=games)
    runs.check_callbacks(progress=progress, save_games=save_games)
    entrant = entrants.find(game, bot)
    saves = save_games is not None
    plans = [
        dataclasses.replace(each, saves_games=saves) for each in planned(game, ladder, entrant, seed, seconds)
    ]
    with closing(workers.choose(plans, min(jobs, games // 2, _LARGEST_ROUND), None)) as crew:
        crew.start()
        for played in climb(ladder, games // 2, partial(play, crew, save_games=save_games)):
            if progress:
                progress(Rating.of(game, entrant.name, ladder, played, seed))
    return Rating.of(game, entrant.name, ladder, played, seed)


def ladder_of(game: str) -> Ladder:
    rules = known_games.find(game)
    if (ladder := rules.simulator.ladder()) is None:
        raise OptionError(
            "no_ladder", "{game} has no ladder to rate a bot on; use simulate", game=rules.title
        )
    return ladder


def climb(
    ladder: Ladder, count: int, play: Callable[[int, range], Iterable[Pair]]
) -> Iterator[Counter[Pair]]:
    """The pairs so far, after each of `count`. `play` gets a rung's place, and the numbers of some pairs."""
    played, rung = Counter[Pair](), min(_FIRST_RUNG, len(ladder.rungs) - 1)
    while (done := played.total()) < count:
        size = min(max(1, done // _ROUND_SHARE), _LARGEST_ROUND, count - done)
        for pair in play(rung, range(done, done + size)):
            played[pair] += 1
            yield played
        rung = _nearest(
            [each.rating for each in ladder.rungs], elo.rating(_record(ladder, played), *ladder.ends)
        )


def _nearest(ratings: Sequence[int], rating: float) -> int:
    """A game tells most when its result is most in doubt."""
    return min(range(len(ratings)), key=lambda place: abs(ratings[place] - rating))


def _record(ladder: Ladder, played: Counter[Pair]) -> elo.Record:
    record = Counter[tuple[int, float]]()
    for pair, count in played.items():
        record[ladder.rungs[pair.rung].rating, sum(pair.points)] += count
    return record
