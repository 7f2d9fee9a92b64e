"""Computer players, by name."""

import math
from collections.abc import Collection, Mapping
from itertools import accumulate

from frogpond import games
from frogpond.core.bots import MOST_THREADS, RandomBot, SearchingBot
from frogpond.core.errors import N_, OptionError, quoted
from frogpond.core.game import Bot
from frogpond.core.options import one_of, whole_number

__all__ = ["Bot", "create", "names"]

_offered: dict[str, Collection[str]] = {}


def names(game: str) -> tuple[str, ...]:
    """The bots that play `game`, weakest first. In a server, the host's own follow."""
    return (*built_in(game), *(name for name, played in _offered.items() if game in played))


def on_offer(game: str) -> tuple[str, ...]:
    """Those that a page lets people choose from, no two of which play alike."""
    return tuple(name for name in names(game) if name not in games.find(game).no_stronger)


def built_in(game: str) -> tuple[str, ...]:
    return ("random", *games.find(game).bots)


def titles() -> dict[str, str]:
    """What people call the built-in bots of every game, in English."""
    own = {name: title for game in games.GAMES.values() for name, title in game.bot_titles.items()}
    return {"random": N_("Dizzy Fish"), **own}


def described() -> dict[str, tuple[str, int]]:
    """Each built-in bot's title, and its stars: one more for each that is measurably stronger."""
    found = {"random": (titles()["random"], 0)}
    for game in games.GAMES.values():
        stars = accumulate(name not in game.no_stronger for name in game.bot_titles)
        found |= {name: (title, int(next(stars))) for name, title in game.bot_titles.items()}
    return found


def offer(games_by_bot: Mapping[str, Collection[str]]) -> None:
    """Let these bots be seated in this process. Only their names are kept here, and `create` makes none."""
    _offered.clear()
    _offered.update(games_by_bot)


def check_seconds(seconds: object) -> None:
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
        raise OptionError(
            "bot_seconds", N_("seconds must be a number above 0, not {value}"), value=quoted(seconds)
        )


def create(
    game: str, name: str, *, seed: int | None = None, seconds: float | None = None, threads: int = 1
) -> Bot:
    """A bot that is ready to choose. `seed` fixes its choices; `seconds` and `threads` cap each search."""
    one_of("bot", name, built_in(game))
    if seed is not None and not isinstance(seed, int):
        raise OptionError(
            "bot_seed", N_("a bot's seed must be a whole number, not {value}"), value=quoted(seed)
        )
    check_seconds(seconds)
    whole_number("threads", threads, 1, MOST_THREADS)
    bot = games.find(game).bots.get(name, RandomBot)(seed, seconds)
    if isinstance(bot, SearchingBot):
        bot.use_threads(threads)
    return bot
