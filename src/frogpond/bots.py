"""Computer players, by name."""

import math

from frogpond import games
from frogpond.core.bots import MOST_THREADS, RandomBot, SearchingBot
from frogpond.core.errors import N_, OptionError, quoted
from frogpond.core.game import Bot
from frogpond.core.options import one_of, whole_number

__all__ = ["Bot", "create", "names"]


def names(game: str) -> tuple[str, ...]:
    """The bots that play `game`, weakest first."""
    return ("random", *games.find(game).bots)


def create(
    game: str, name: str, *, seed: int | None = None, seconds: float | None = None, threads: int = 1
) -> Bot:
    """A bot that is ready to choose. `seed` fixes its choices; `seconds` and `threads` cap each search."""
    one_of("bot", name, names(game))
    if seed is not None and not isinstance(seed, int):
        raise OptionError(
            "bot_seed", N_("a bot's seed must be a whole number, not {value}"), value=quoted(seed)
        )
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
        raise OptionError(
            "bot_seconds", N_("seconds must be a number above 0, not {value}"), value=quoted(seconds)
        )
    whole_number("threads", threads, 1, MOST_THREADS)
    bot = games.find(game).bots.get(name, RandomBot)(seed, seconds)
    if isinstance(bot, SearchingBot):
        bot.use_threads(threads)
    return bot
