"""The bots in a simulation: built-in ones by name, and a user's own."""

import importlib
import inspect
import sys
import traceback
import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from frogpond import bots, games
from frogpond.core.bots import BotFault
from frogpond.core.errors import OptionError, quoted
from frogpond.external_bots import limits, ugi_bot
from frogpond.external_bots.watchdog import Overdue, Watchdog

# A built-in bot's name, `module:Class`, `path/to/file.py:Class`, `ugi:COMMAND`, or the class itself.
BotSource: TypeAlias = str | Callable[..., bots.Bot]

_PACKAGE = Path(__file__).parent.parent
_LONGEST_MESSAGE = 200


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    factory: Callable[..., bots.Bot] | None = None
    """None for a built-in bot."""
    keywords: tuple[str, ...] = ()
    """Which of `seed` and `seconds` the factory asks for."""
    token: str = field(default_factory=lambda: uuid.uuid4().hex, compare=False, repr=False, kw_only=True)
    """Its copies in other processes share this, while two classes may share a name."""

    @property
    def is_engine(self) -> bool:
        return isinstance(self.factory, ugi_bot.UgiCommand)

    def create(self, game: str, seed: int, seconds: float | None) -> bots.Bot:
        if self.factory is None:
            return bots.create(game, self.name, seed=seed, seconds=seconds)
        offered = {"seed": seed, "seconds": seconds}
        return self.factory(**{name: offered[name] for name in self.keywords})


def find(game: str, source: object) -> Entrant:
    """Raises OptionError unless `source` is a `BotSource` that can be loaded."""
    if isinstance(source, str):
        check_name(game, source)
    if not isinstance(source, str) or ":" not in source:
        return load(source)
    allowed = max(limits.START, limits.timeout())
    try:
        with Watchdog() as watchdog:
            return watchdog.call(allowed, load, source)
    except Overdue as error:
        raise _unusable(source, f"importing it took over {allowed:g} s") from error


def check_name(game: str, source: str) -> None:
    """Raises OptionError if its name tells that a bot does not play this game. Nothing is imported."""
    if ":" not in source and source not in bots.built_in(game):
        raise _unknown(source, [game])
    if game not in games_of(source):
        raise _unusable(source, f"UGI engines play only {games.find(ugi_bot.GAME).title}")


def games_of(source: str) -> list[str]:
    """The games that a bot might play, as far as its name tells. Raises OptionError if there is none."""
    if source.startswith(ugi_bot.PREFIX):
        return [ugi_bot.GAME]
    if found := [game for game in games.GAMES if ":" in source or source in bots.built_in(game)]:
        return found
    raise _unknown(source, games.GAMES)


def load(source: object) -> Entrant:
    """As `find`, for a bot that is known to suit its game."""
    if isinstance(source, str) and ":" not in source:
        return Entrant(source)
    factory = _load(source) if isinstance(source, str) else source
    # A `functools.partial` has no name of its own.
    name = source if isinstance(source, str) else getattr(getattr(source, "func", source), "__name__", None)
    name = str(name or type(source).__name__)
    if not name.expandtabs().isprintable():  # Reports and errors show it, and a terminal obeys an escape.
        name = ascii(name)[1:-1]
    if not callable(factory):
        raise _unusable(name, "give a bot's class, or a function that makes the bot")
    if isinstance(factory, type) and not callable(getattr(factory, "choose", None)):
        raise _unusable(name, "it has no method choose(view)")
    return Entrant(name, factory, _keywords(name, factory))


def describe(error: BaseException) -> str:
    """An error of the user's code on one line, with the last place in that code that it passed."""
    message = traceback.format_exception_only(error)
    summary = next(line for line in message if not line.startswith(" ")).strip().partition("\n")[0]
    places = [
        (frame.filename, frame.lineno)
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith("<frozen")
        and frame.filename != importlib.__file__
        and not Path(frame.filename).is_relative_to(_PACKAGE)
    ]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    where = f" ({Path(places[-1][0]).name}, line {places[-1][1]})" if places else ""
    return summary[:_LONGEST_MESSAGE] + where


def fault_of(error: BaseException) -> BotFault:
    """What a bot has raised."""
    if isinstance(error, BotFault):
        return error
    return BotFault("raised", f"raised {describe(error)}", "".join(traceback.format_exception(error)))


def _load(source: str) -> object:
    if source.startswith(ugi_bot.PREFIX):
        try:
            return ugi_bot.UgiCommand.read(source.removeprefix(ugi_bot.PREFIX))
        except ValueError as error:
            raise _unusable(source, str(error)) from error
    place, _, attribute = source.rpartition(":")
    if not place or not attribute:
        raise _unusable(source, "write it as module:Class")
    found: object = _import(source, place)
    for part in attribute.split("."):
        if not hasattr(found, part):
            raise _unusable(source, f"{quoted(place)} has no {quoted(attribute)}")
        found = getattr(found, part)
    return found


def _import(source: str, place: str) -> ModuleType:
    file = Path(place).absolute() if place.endswith(".py") else None
    if file and not file.is_file():
        raise _unusable(source, "there is no such file")
    # As for `python -m` or a script, its folder stays on the path: it may import its neighbours later.
    folder = str(file.parent if file else Path.cwd())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(file.stem if file else place)
    except (Exception, SystemExit) as error:
        raise _unusable(source, f"importing it raised {describe(error)}") from error
    if file and Path(getattr(module, "__file__", None) or "").resolve() != file.resolve():
        raise _unusable(source, f"another module is already called {quoted(file.stem)}, so rename the file")
    return module


def _keywords(name: str, factory: Callable[..., object]) -> tuple[str, ...]:
    try:
        signature = inspect.signature(factory)
    except ValueError:  # Some classes from C do not tell.
        return ()
    keywords = tuple(word for word in ("seed", "seconds") if word in signature.parameters)
    try:
        signature.bind(**dict.fromkeys(keywords))
    except TypeError as error:
        raise _unusable(name, f"it can be given only seed and seconds ({error})") from error
    return keywords


def _unknown(name: str, searched: Iterable[str]) -> OptionError:
    return OptionError(
        "bot_unknown",
        "there is no bot {bot}; choose from {choices}, or name your own as module:Class or ugi:COMMAND",
        bot=quoted(name),
        choices=", ".join(dict.fromkeys(bot for game in searched for bot in bots.built_in(game))),
    )


def _unusable(name: str, reason: str) -> OptionError:
    return OptionError("bot_unusable", "cannot use the bot {bot}: {reason}", bot=quoted(name), reason=reason)
