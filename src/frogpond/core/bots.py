"""What bots of any game share."""

import random
from abc import ABC, abstractmethod
from typing import Any, Literal, TypeAlias

from frogpond.core.coroutines import run_now
from frogpond.core.errors import N_, IllegalActionError, game_over, wrong_type
from frogpond.core.game import Bot
from frogpond.core.state import View

MOST_THREADS = 256

# An error in its code; its process has gone; too slow; against the rules; not for this game; not here at all.
Cause: TypeAlias = Literal["raised", "ended", "late", "illegal", "unsuited", "not_offered"]
_LONGEST_PROBLEM = 400


class BotFault(Exception):
    """An outside bot has failed. `problem` is English, to follow its name, and safe to print and to store."""

    def __init__(self, cause: Cause, problem: str, trace: str = "") -> None:
        shown = "".join(
            each if each.isprintable() else ascii(each)[1:-1] for each in problem[:_LONGEST_PROBLEM]
        )
        super().__init__(cause, shown, trace)
        self.cause, self.problem, self.trace = cause, shown, trace

    def __str__(self) -> str:
        return self.problem


def choices(view: View) -> tuple[Any, ...]:
    """The actions open to a bot, or the reason that it has none."""
    if not hasattr(view, "legal_actions"):
        raise wrong_type("view", "a view of a game", view)
    if view.outcome is not None:
        raise game_over()
    actions = view.legal_actions()
    if not actions:
        raise IllegalActionError("not_your_turn", N_("it is not your turn"))
    return actions


class SearchingBot(ABC):
    """A bot whose searches may run elsewhere, as they do in a browser, and must then be waited for."""

    @abstractmethod
    async def decide(self, view: Any) -> Any:
        """One of `view.legal_actions()`."""

    def choose(self, view: Any) -> Any:
        return run_now(self.decide(view))

    def use_threads(self, threads: int) -> None:  # noqa: B027  # Most bots have no use for more than one.
        """Let each search use up to this many cores."""


async def ask(bot: Bot, view: View) -> Any:
    """Any bot's choice, wherever its searches run."""
    return await bot.decide(view) if isinstance(bot, SearchingBot) else bot.choose(view)


class RandomBot:
    """Picks among the legal actions uniformly."""

    def __init__(self, seed: int | None = None, seconds: float | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Any:
        return self._random.choice(choices(view))
