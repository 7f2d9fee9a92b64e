"""The players that a match can name."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from frogpond import bots
from frogpond.core.options import one_of, refuse_unknown
from frogpond.pifrog import PIGS, View
from frogpond.pifrog.engine import weights
from frogpond.pifrog.engine.levels import LEVELS, Level
from frogpond.pifrog.engine.native import NativeSearcher
from frogpond.pifrog.engine.player import Player
from frogpond.pifrog.engine.tuning import Tuning
from frogpond.pifrog.rules import finish_forward
from training.other_checkout import OtherCheckout, checkout

Maker: TypeAlias = Callable[[int], bots.Bot]  # Makes a player for one game, from a seed.


class FacingForward:
    """Sets up as `setup="forward"` does, and leaves the game itself to a bot."""

    def __init__(self, bot: bots.Bot) -> None:
        self._bot = bot

    def choose(self, view: View) -> object:
        if view.quiet is not None:
            return self._bot.choose(view)
        side = view.to_move or PIGS
        usual = finish_forward(view.board, view.options).pieces[side]
        return next(f"{square}={usual[square]}" for square in usual if square not in view.board.pieces[side])


def named(description: str) -> Maker:
    """A bot's name, then any settings: `level8,nodes=5000,weights=new.npz,late_base=3`.

    A level's settings are `seconds`, `threads`, `weights`, `setup=forward` and the fields of `Level` and
    `Tuning`. With `checkout=FOLDER` and at most `seconds`, it is the bot of another version of Frogpond.
    """
    name, *pairs = description.split(",")
    settings = {key: value for key, _, value in (pair.partition("=") for pair in pairs)}
    seconds = float(settings.pop("seconds")) if "seconds" in settings else None
    if folder := settings.pop("checkout", None):
        refuse_unknown(settings, ())
        return partial(OtherCheckout, checkout(folder), name, seconds)
    threads = int(settings.pop("threads", 1))
    setup = one_of("setup", settings.pop("setup", "choose"), ("choose", "forward"))
    refuse_unknown(settings, ("weights", *Level._fields, *Tuning._fields) if name in LEVELS else ())
    make = _changed(name, seconds, threads, settings) if settings else None

    def player(seed: int) -> bots.Bot:
        bot = make(seed) if make else bots.create("pifrog", name, seed=seed, seconds=seconds, threads=threads)
        return FacingForward(bot) if setup == "forward" else bot

    return player


def _changed(name: str, seconds: float | None, threads: int, settings: dict[str, str]) -> Maker:
    network = weights.load(Path(settings.pop("weights"))) if "weights" in settings else None
    tuning = Tuning(**{key: int(settings.pop(key)) for key in Tuning._fields if key in settings})
    changes = {key: float(value) if "." in value else int(value) for key, value in settings.items()}
    level = LEVELS[name]._replace(**changes)  # type: ignore[arg-type]

    def player(seed: int) -> Player:
        searcher = NativeSearcher(seconds, level.nodes, tuning=tuning, network=network)
        searcher.use_threads(threads)
        return Player(level, seed, seconds, searcher)

    return player
