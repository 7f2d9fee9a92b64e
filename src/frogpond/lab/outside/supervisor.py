"""Where a simulation's outside bots play, and what holds them to their time.

An engine, and any bot that `seconds` binds, plays in another process. Without a limit a class stays in the
referee's thread, which is far quicker for a simple bot, and lets a debugger stop it for as long as it likes.
"""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from frogpond.core.bots import BotFault
from frogpond.core.game import Bot
from frogpond.lab.entrants import Entrant
from frogpond.lab.outside import limits, spares
from frogpond.lab.outside.bot_process import BotProcess
from frogpond.lab.pickling import UnpicklableError
from frogpond.lab.plan import Plan

logger = logging.getLogger(__name__)


class Supervisor:
    def __init__(self, plan: Plan, process: BotProcess) -> None:
        self._plan, self._process = plan, process
        self._game = 0
        self._unused_seed: int | None = None
        self._unpicklable: set[str] = set()
        self._thinking: tuple[str, float] | None = None

    def begin_game(self, number: int, global_seed: int) -> None:
        self._game, self._unused_seed = number, global_seed

    def create(self, entrant: Entrant, seat: int, seed: int) -> Bot:
        """The bot for one seat. This and its choices raise BotFault, or whatever the bot does."""
        game, seconds = self._plan.game, self._plan.seconds
        if entrant.factory is None:
            return entrant.create(game, seed, seconds)
        if (entrant.is_engine or seconds is not None) and self._can_send(entrant):
            if self._unused_seed is not None:
                self._process.seed(self._unused_seed)
                self._unused_seed = None
            self._process.create(str(seat), entrant, game, seed, seconds)
            return _Distant(self._process, str(seat))
        return _Near(self, entrant.name, entrant.create(game, seed, seconds))

    def timed_choice(self, name: str, bot: Bot, view: Any) -> Any:
        """A bot in this thread cannot be stopped, so it is judged once it has answered."""
        began, seconds = time.monotonic(), self._plan.seconds
        self._thinking = name, began
        action = bot.choose(view)
        self._thinking = None
        if seconds is not None and time.monotonic() - began > limits.allowed(seconds):
            raise BotFault("late", limits.lateness(seconds))
        return action

    def name_a_hang(self, done: threading.Event) -> None:
        while not done.wait(limits.PATIENCE / 4):
            if (thinking := self._thinking) and time.monotonic() - thinking[1] > limits.PATIENCE:
                template = "In game %d, the bot %s has given no answer for %g s. --seconds sets a limit."
                logger.warning(template, self._game + 1, thinking[0], limits.PATIENCE)
                return

    def _can_send(self, entrant: Entrant) -> bool:
        if entrant.token not in self._unpicklable:
            try:
                self._process.load(entrant)
            except UnpicklableError:
                self._unpicklable.add(entrant.token)
        return entrant.token not in self._unpicklable


class _Distant:
    def __init__(self, process: BotProcess, key: str) -> None:
        self._process, self._key = process, key

    def choose(self, view: Any) -> str:
        return self._process.choose(self._key, view)[0]


class _Near:
    def __init__(self, supervisor: Supervisor, name: str, bot: Bot) -> None:
        self._supervisor, self._name, self._bot = supervisor, name, bot

    def choose(self, view: Any) -> Any:
        return self._supervisor.timed_choice(self._name, self._bot, view)


@contextmanager
def supervising(plan: Plan) -> Iterator[Supervisor]:
    """For one batch of games. No process is started until a bot needs one."""
    if plan.built_in:
        yield Supervisor(plan, BotProcess())
        return
    with ExitStack() as stack:
        names = frozenset(entrant.name for entrant in plan.entrants if entrant.factory)
        supervisor, done = Supervisor(plan, stack.enter_context(spares.borrowed(names))), threading.Event()
        stack.callback(done.set)
        threading.Thread(target=supervisor.name_a_hang, args=[done], daemon=True).start()
        yield supervisor
