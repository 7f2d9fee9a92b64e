"""A variant is some of a game's options: one of its presets, or those that a link holds."""

from collections.abc import Mapping

from frogpond.core.game import Game
from frogpond.core.options import Text
from frogpond.core.state import Json


def presets(game: Game) -> dict[str, Json]:
    return {name: _checked(game, options) for name, options in game.presets.items()}


def read_link(game: Game, query: Mapping[str, str]) -> Json:
    """Raises OptionError if the options cannot go together. Whatever else the query holds is left out."""
    public = [each for each in game.options if not each.secret and not isinstance(each.kind, Text)]
    given = {each.name: each.kind.read(query[each.name]) for each in public if each.name in query}
    return _checked(game, given)


def _checked(game: Game, given: Mapping[str, object]) -> Json:
    """The same options, each in its one spelling."""
    every = game.all_options(game.new_game(given))
    return {name: every[name] for name in given}
