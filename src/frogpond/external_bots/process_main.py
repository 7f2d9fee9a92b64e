"""The inside of a bot's process: it makes the bots, and answers for them."""

import contextlib
import gc
import multiprocessing
import os
import pickle
import random
import signal
import sys
import time
from typing import Any

import numpy as np
import psutil

from frogpond.core.bots import BotFault
from frogpond.core.errors import FrogpondError, quoted
from frogpond.core.game import Bot
from frogpond.external_bots import child_setup, entrants, ugi_bot


class Keeper:
    def __init__(self) -> None:
        self._entrants: dict[str, entrants.Entrant] = {}
        self._bots: dict[str, Bot] = {}

    def load(self, name: str, source: str | entrants.Entrant) -> None:
        try:
            self._entrants[name] = entrants.load(source) if isinstance(source, str) else source
        except FrogpondError as error:
            raise BotFault("unsuited", f"cannot be used: {error.params['reason']}") from error
        gc.freeze()  # Sifting a large library's objects could take longer than a bot has for an action.

    def seed(self, seed: int) -> None:
        random.seed(seed)
        np.random.seed(seed & 0xFFFFFFFF)

    def create(self, key: str, name: str, game: str, seed: int, seconds: float | None) -> bool:
        """Returns whether the bot keeps its own time."""
        self._bots[key] = self._entrants[name].create(game, seed, seconds)
        return isinstance(self._bots[key], ugi_bot.UgiBot)

    def drop(self, key: str) -> None:
        del self._bots[key]

    def choose(self, key: str, view: Any, budget: float | None) -> tuple[str, float]:
        """Only text goes back, since the parent may be unable to import the type of anything else."""
        bot, began = self._bots[key], time.perf_counter()
        action = bot.choose(view, budget) if isinstance(bot, ugi_bot.UgiBot) else bot.choose(view)
        spent = time.perf_counter() - began
        if not (isinstance(action, str) or type(action) in map(type, view.legal_actions())):
            raise BotFault("illegal", f"chose {quoted(action)}, but that is not an action")
        return str(action), spent


def serve(connection: Any, parent_watch: Any, path: list[str]) -> None:
    """Answer each call with its result, or with a BotFault."""
    if sys.platform != "win32":
        os.setsid()  # So that whatever a bot starts can be found, even after this process has crashed.
    child_setup.settle(path, parent_watch, _end_everything)
    multiprocessing.current_process().daemon = False  # A bot may have workers of its own.
    keeper = Keeper()
    with contextlib.suppress(EOFError, OSError):
        while True:
            connection.send(_answer(keeper, connection.recv_bytes()))
    ugi_bot.quit_engines()
    _end_everything()


def _answer(keeper: Keeper, call: bytes) -> object:
    try:
        method, *arguments = pickle.loads(call)
        return getattr(keeper, method)(*arguments)
    except BaseException as error:
        return entrants.fault_of(error)


def _end_everything() -> None:
    for descendant in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            descendant.kill()
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(0)
