"""`--vary`: the axes of a grid, from a command line."""

from collections.abc import Iterable

from frogpond.core.errors import OptionError, quoted
from frogpond.core.game import Game
from frogpond.core.options import Number


def read(game: Game, texts: Iterable[str]) -> dict[str, list[object]]:
    """Each text is `NAME=VALUE VALUE`. Spaces part the values, since a value may hold commas."""
    axes: dict[str, list[object]] = {}
    for text in texts:
        name, _, values = text.partition("=")
        if not values.split():
            template = "--vary takes NAME=VALUES in quotes, with spaces between the values, not {text}"
            raise OptionError("vary_form", template, text=quoted(text))
        name = name.strip().lower().replace("-", "_")
        axes.setdefault(name, []).extend(_value(game, name, value) for value in values.split())
    return axes


def _value(game: Game, name: str, text: str) -> object:
    """What cannot be read is passed on, for the lab to refuse."""
    match name:
        case "preset":
            return text.lower()
        case "opening":
            return None if text.lower() == "off" else Number(0, 0).read(text)
        case "seconds":
            try:
                return None if text.lower() == "off" else float(text)
            except ValueError:
                return text
    return next((option.kind.read(text) for option in game.options if option.name == name), text)
