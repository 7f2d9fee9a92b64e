"""A variant is some of a game's options: one of its presets, or those that a link holds."""

import re
from collections.abc import Collection, Mapping

from frogpond.core.errors import N_, OptionError, quoted
from frogpond.core.game import Game
from frogpond.core.options import Text
from frogpond.core.state import Json

# Mail and chat programs add these to the links that they pass on.
_TRACKING = re.compile(r"(utm|mc|mtm|pk|gad)_\w+|_\w+|\w*clid|igsh\w*|mibextid|ref|si")


def presets(game: Game) -> dict[str, Json]:
    return {name: _checked(game, options) for name, options in game.presets.items()}


def check_names(query: Mapping[str, str], known: Collection[str]) -> None:
    """A parameter that nothing reads may be a rule that was mistyped or cut off, so it is refused."""
    for name in query:
        if name not in (*known, "from") and not _TRACKING.fullmatch(name):
            raise OptionError(
                "link_parameter",
                N_("this link has a part, {name}, that means nothing here; perhaps it was cut short"),
                name=quoted(name),
            )


def options_in(game: Game, query: Mapping[str, str], others: Collection[str] = ()) -> Json:
    """A link's options, over those of its `preset`. `others` are the parameters that the caller reads."""
    kinds = {
        each.name: each.kind for each in game.options if not (each.secret or isinstance(each.kind, Text))
    }
    check_names(query, [*kinds, "preset", *others])
    preset = game.preset(query["preset"].lower()) if "preset" in query else {}
    return preset | {name: kind.read(query[name]) for name, kind in kinds.items() if name in query}


def read_link(game: Game, query: Mapping[str, str], others: Collection[str] = ()) -> Json:
    """Raises OptionError if the options cannot go together."""
    return _checked(game, options_in(game, query, others))


def offered(game: Game, query: Mapping[str, str]) -> Json | None:
    """The variant that a link offers: its `options`, and its `name` or else the `preset` that it is."""
    options, name = read_link(game, query, ["variant"]), query.get("variant")
    if name and not options and name in game.presets:
        return offered(game, {"preset": name})
    if name is not None:
        return {"name": name, "options": options}
    # A link has its name last, so one with rules and no name may have lost some of its rules too.
    if any(option in query for option in options):
        raise OptionError("link_cut_short", N_("this link to a variant is cut short; ask for it again"))
    return {"preset": query["preset"].lower(), "options": options} if "preset" in query else None


def _checked(game: Game, given: Mapping[str, object]) -> Json:
    """The same options, each in its one spelling."""
    every = game.describe_start(game.new_game(given))
    return {name: every[name] for name in given}
