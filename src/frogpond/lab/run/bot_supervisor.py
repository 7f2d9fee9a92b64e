"""Where a simulation's outside bots play, and what holds them to their time.

An engine, and any bot that `seconds` binds, plays in another process. Any other class stays in the referee's
thread, which is far quicker for a simple bot and can be debugged, and a watchdog interrupts it if it hangs.
"""

import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from frogpond.core.bots import BotFault
from frogpond.core.game import Bot
from frogpond.external_bots import idle_processes, limits
from frogpond.external_bots.bot_process import BotProcess
from frogpond.external_bots.entrants import Entrant
from frogpond.external_bots.pickling import UnpicklableError
from frogpond.external_bots.watchdog import Overdue, Watchdog
from frogpond.lab.run.plan import Plan


class Supervisor:
    def __init__(self, plan: Plan, process: BotProcess, watchdog: Watchdog) -> None:
        self._plan, self._process, self._watchdog = plan, process, watchdog
        self._unused_seed: int | None = None
        self._unpicklable: set[str] = set()

    def begin_game(self, global_seed: int) -> None:
        self._unused_seed = global_seed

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
        allowed = max(limits.START, self._plan.timeout)
        try:
            return _Near(self, self._watchdog.call(allowed, entrant.create, game, seed, seconds))
        except Overdue as error:
            raise _late(f"was not ready in {allowed:g} s", error) from None

    def timed_choice(self, bot: Bot, view: Any) -> Any:
        seconds, timeout = self._plan.seconds, self._plan.timeout
        if seconds is None:
            try:
                return self._watchdog.call(timeout, bot.choose, view)
            except Overdue as error:
                raise _late(limits.silence(timeout), error) from None
        began, allowed = time.monotonic(), limits.allowed(seconds)
        try:
            action = self._watchdog.call(allowed, bot.choose, view)
        except Overdue as error:
            raise _late(limits.lateness(seconds), error) from None
        if time.monotonic() - began > allowed:  # It answered between two of the watchdog's looks.
            raise BotFault("late", limits.lateness(seconds))
        return action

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
    def __init__(self, supervisor: Supervisor, bot: Bot) -> None:
        self._supervisor, self._bot = supervisor, bot

    def choose(self, view: Any) -> Any:
        return self._supervisor.timed_choice(self._bot, view)


def _late(problem: str, interruption: Overdue) -> BotFault:
    """Its traceback shows where the bot was."""
    return BotFault("late", problem, "".join(traceback.format_exception(interruption)))


@contextmanager
def supervising(plan: Plan) -> Iterator[Supervisor]:
    """For one batch of games. No process is started until a bot needs one."""
    if plan.built_in:
        yield Supervisor(plan, BotProcess(), Watchdog())
        return
    names = frozenset(entrant.name for entrant in plan.entrants if entrant.factory)
    with idle_processes.borrowed(names) as process, Watchdog() as watchdog:
        yield Supervisor(plan, process, watchdog)
