"""Chance made visible: a table's odds, a finished game's luck, and experiments with many games."""

from collections.abc import Sequence

from frogpond import bots as built_in
from frogpond import games as known
from frogpond.core.chances import Chances, Forecast, LuckReview, Trials
from frogpond.core.errors import N_, OptionError
from frogpond.core.game import Game
from frogpond.core.options import one_of, whole_number
from frogpond.core.state import Json
from frogpond.service import Service
from frogpond.tables.errors import ConflictError, not_found

MOST_GAMES = 2000


async def forecast(service: Service, table_id: str, client: str = "") -> Forecast:
    """Each seat's chances, from what everyone at the table can see."""
    table = await service.tables.table(table_id)
    chances = _of(table.game)
    return await service.runner.search("chances", lambda: chances.forecast(table.state.view()), client)


async def review(service: Service, table_id: str, client: str = "") -> LuckReview:
    """A finished game's chances from turn to turn, and how much of its result was luck."""
    table = await service.tables.table(table_id)
    chances = _of(table.game)
    if table.state.outcome is None:
        raise ConflictError("still_playing", N_("a game can be replayed once it has ended"))
    return await service.runner.search("chances", lambda: chances.review(table.state), client)


async def trials(
    service: Service, game: str, options: Json, bots: Sequence[str], seed: int, games: int, client: str = ""
) -> Trials:
    """Play up to 2,000 games between built-in bots. The same seed gives the same games."""
    rules = known.find(game)
    chances, seated = _of(rules), [one_of("bot", bot, built_in.built_in(game)) for bot in bots]
    for option in sorted(options.keys() & rules.secret_options):
        raise OptionError("experiment_option", "an experiment cannot fix {option}", option=option)
    start = rules.new_game(options, len(seated))
    seed, games = whole_number("seed", seed, 0, 2**53), whole_number("games", games, 1, MOST_GAMES)
    return await service.runner.search("chances", lambda: chances.trials(start, seated, seed, games), client)


def _of(game: Game) -> Chances:
    if game.chances is None:
        raise not_found()
    return game.chances
