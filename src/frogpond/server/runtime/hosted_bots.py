"""The host's own bots, from `--bot NAME=BOT`. Nothing else tells the server what code to run."""

import logging
import re
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from frogpond import bots, games
from frogpond.core.bots import BotFault
from frogpond.core.errors import OptionError, quoted
from frogpond.core.state import View
from frogpond.server.runtime.fair_queue import FairQueue
from frogpond.service.ports import OutsideBots

if TYPE_CHECKING:
    from frogpond.external_bots.table_bot import TableBot

logger = logging.getLogger(__name__)

_NAME = re.compile(r"\w[\w .'-]{0,23}")


class Offer(NamedTuple):
    name: str
    source: str
    games: tuple[str, ...]
    seconds: float | None


def read_offers(flags: Sequence[str], seconds: float | None, say: Callable[[str], None]) -> tuple[Offer, ...]:
    """Try each bot, and `say` where it will be offered. Raises OptionError for one that cannot be used."""
    bots.check_seconds(seconds)
    if seconds is not None and not flags:
        raise OptionError("seconds_alone", "--seconds limits only the bots of --bot, and none is given")
    offers = []
    for name, source in _sources(flags).items():
        with closing(_table_bot(source, seconds)) as bot:
            problems = bot.trial()
        # One that fails everywhere is offered all the same, so that it can be mended and tried again.
        played = tuple(game for game, problem in problems.items() if not problem) or tuple(problems)
        say(f"{name} is offered for {' and '.join(games.find(game).title for game in played)}.")
        for game, problem in problems.items():
            title = games.find(game).title
            if game not in played:  # Most bots are written for one game, so this is seldom a fault.
                say(f"  If it should play {title} too, `frogpond play {game} --bot` shows why it does not.")
            elif problem:
                say(f"  Asked for an action of {title}, it {problem}")
        offers.append(Offer(name, source, played, seconds))
    return tuple(offers)


def _sources(flags: Sequence[str]) -> dict[str, str]:
    built_in = {name for game in games.GAMES for name in bots.built_in(game)}
    sources: dict[str, str] = {}
    for flag in flags:
        name, _, source = (part.strip() for part in flag.partition("="))
        if not source or ":" in name:
            template = "write --bot as NAME=BOT, such as Raider=mybot:Raider, not {value}"
            raise OptionError("bot_flag", template, value=quoted(flag))
        if not _NAME.fullmatch(name):
            template = "a bot's name is 1 to 24 letters, digits, spaces, dots and dashes, not {value}"
            raise OptionError("bot_name", template, value=quoted(name))
        if name.casefold() in {taken.casefold() for taken in (*built_in, *sources)}:
            raise OptionError("bot_name_taken", "there is already a bot called {name}", name=quoted(name))
        sources[name] = source
    return sources


def _table_bot(source: str, seconds: float | None) -> "TableBot":
    # This loads NumPy, which a server with no such bot should not wait for.
    from frogpond.external_bots.table_bot import TableBot

    return TableBot(source, seconds)


class HostedBots(OutsideBots):
    """Each bot has a process and a queue of its own, so one that hangs holds up only its own tables."""

    def __init__(self, offers: Sequence[Offer]) -> None:
        self._bots = {offer.name: _table_bot(offer.source, offer.seconds) for offer in offers}
        self._queues = {offer.name: FairQueue("hosted", [1]) for offer in offers}
        bots.offer({offer.name: offer.games for offer in offers})

    async def choose(
        self, bot: str, game: str, table_id: str, view: View, client: str, budget: float | None
    ) -> tuple[str, float]:
        if bot not in bots.names(game):
            return await super().choose(bot, game, table_id, view, client, budget)
        # A table's id is its key, so the bot's process gets only something to tell tables apart by.
        job = partial(self._bots[bot].choose, game, str(hash(table_id)), view, budget)
        try:
            return await self._queues[bot].run(job, client)
        except BotFault as fault:
            logger.warning("The bot %s %s", bot, fault.problem)
            raise

    def close(self) -> None:
        for name, bot in self._bots.items():
            self._queues[name].close()
            bot.close()
