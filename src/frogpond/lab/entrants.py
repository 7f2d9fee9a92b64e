"""The bots in a simulation: built-in ones by name, and a user's own."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from frogpond import bots
from frogpond.core.errors import OptionError, quoted

# A built-in bot's name, `module:Class`, `path/to/file.py:Class`, or the class itself.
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

    def create(self, game: str, seed: int, seconds: float | None) -> bots.Bot:
        if self.factory is None:
            return bots.create(game, self.name, seed=seed, seconds=seconds)
        offered = {"seed": seed, "seconds": seconds}
        return self.factory(**{name: offered[name] for name in self.keywords})


def find(game: str, source: object) -> Entrant:
    """Raises OptionError unless `source` is a `BotSource` that can be loaded."""
    if isinstance(source, str) and ":" not in source:
        if source not in bots.names(game):
            raise OptionError(
                "bot_unknown",
                "there is no bot {bot}; choose from {choices}, or name your own as module:Class",
                bot=quoted(source),
                choices=", ".join(bots.names(game)),
            )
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


def _load(source: str) -> object:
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


def _unusable(name: str, reason: str) -> OptionError:
    return OptionError("bot_unusable", "cannot use the bot {bot}: {reason}", bot=quoted(name), reason=reason)
