"""The lab's two calls: many games under one set of options, or under each cell of a grid."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from frogpond.core.errors import FrogpondError
from frogpond.external_bots.entrants import BotSource
from frogpond.lab.comparison import Comparison
from frogpond.lab.errors import Interrupted
from frogpond.lab.result import Result
from frogpond.lab.run import grid
from frogpond.lab.run import plan as plans
from frogpond.lab.run.runs import Run
from frogpond.lab.statistics.cells import Cell


def simulate(
    game: str,
    games: int = 1000,
    bots: BotSource | Sequence[BotSource] | None = None,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    scheduler: Any = None,
    rotate: bool = True,
    long: bool = False,
    seconds: float | None = None,
    opening: int | None = None,
    progress: Callable[[int], object] | None = None,
    each_game: Callable[[str], object] | None = None,
    save_games: Callable[[str], object] | None = None,
    **options: Any,
) -> Result:
    """Play `games` games under the rule `options`, with one bot in every seat or one for each.

    The result follows from `seed`, whatever `jobs` or `scheduler` is. With `opening`, the set-up and that
    many actions after it are random. With `first="alternate"`, the seats take turns to start. `progress` gets
    the number of games finished so far, and `each_game`, such as a file's `write`, gets CSV with a line for
    each. `save_games` gets each game's own text. Raises BotError if a bot fails, and Interrupted on Ctrl-C.
    """
    run = Run(games, jobs, scheduler, progress, each_game, save_games)
    plan = plans.checked(
        game, options, bots, seed=seed, rotate=rotate, long=long, seconds=seconds, opening=opening
    )
    (result,), stopped = run.play([plan])
    if stopped or result is None:
        raise Interrupted(result)
    return result


def compare(
    game: str,
    games: int = 1000,
    bots: BotSource | Sequence[BotSource] | None = None,
    *,
    vary: Mapping[str, Iterable[object]],
    seed: int | None = None,
    jobs: int | None = None,
    scheduler: Any = None,
    rotate: bool = True,
    long: bool = False,
    seconds: float | None = None,
    opening: int | None = None,
    progress: Callable[[int], object] | None = None,
    each_game: Callable[[str], object] | None = None,
    save_games: Callable[[str], object] | None = None,
    **options: Any,
) -> Comparison:
    """`simulate` each combination of the values in `vary`, on one pool of workers and with one seed.

    An axis is a rule option, `bots`, `seconds`, `opening`, or `preset`, whose values are names or mappings of
    options. A cell that cannot be played holds its refusal. Raises OptionError if no cell can be played.
    """
    run, seed = Run(games, jobs, scheduler, progress, each_game, save_games), plans.checked_seed(seed)
    fixed = {"bots": bots, "seconds": seconds, "opening": opening}
    fixed = {name: value for name, value in fixed.items() if value is not None}
    planned = grid.planned(game, vary, fixed, options, seed=seed, rotate=rotate, long=long)
    playable = {number: plan for number, (_, plan) in enumerate(planned, 1) if isinstance(plan, plans.Plan)}
    played, stopped = run.play(list(playable.values()), list(playable))
    results = dict(zip(playable, played, strict=True))
    cells = tuple(
        Cell(number, values, results.get(number), plan if isinstance(plan, FrogpondError) else None)
        for number, (values, plan) in enumerate(planned, 1)
    )
    comparison = Comparison(game, seed, games, cells)
    if stopped:
        raise Interrupted(comparison if any(played) else None)
    return comparison
