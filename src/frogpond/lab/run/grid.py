"""From the axes of a grid to a plan for each cell, or the reason that it has none."""

import itertools
import math
from collections.abc import Iterable, Mapping
from typing import Any

from frogpond import bots, games
from frogpond.core.errors import FrogpondError, OptionError, quoted, wrong_type
from frogpond.core.game import Game
from frogpond.core.options import Number, refuse_unknown
from frogpond.core.state import Json
from frogpond.lab.run import plan as plans
from frogpond.lab.run.plan import Plan

MOST_CELLS = 1000

_SETTINGS = ("bots", "seconds", "opening")


def planned(
    game: str, vary: object, fixed: Json, options: Json, *, seed: int, rotate: bool, long: bool
) -> list[tuple[Json, Plan | FrogpondError]]:
    """Each cell's values as they are shown, with its plan or its refusal. The last axis varies fastest.

    A value that is wrong by itself is a mistake and not a finding, so it raises OptionError.
    """
    rules = games.find(game)
    axes = _axes(rules, vary, fixed | options)
    shown = [[_shown(rules, name, value) for value in values] for name, values in axes.items()]
    for name, value in options.items():
        _check_option(rules, name, value)

    def plan(values: Json) -> Plan | FrogpondError:
        settings = fixed | {name: values.pop(name) for name in _SETTINGS if name in values}
        preset = _preset(rules, values.pop("preset", {}))
        try:
            return plans.checked(
                game,
                preset | options | values,
                settings.get("bots"),
                seed=seed,
                rotate=rotate,
                long=long,
                seconds=settings.get("seconds"),
                opening=settings.get("opening"),
            )
        except FrogpondError as error:
            return error

    found = [plan(dict(zip(axes, values, strict=True))) for values in itertools.product(*axes.values())]
    refusals = [each for each in found if isinstance(each, FrogpondError)]
    if len(refusals) == len(found):
        raise OptionError("grid_refused", "no cell can be played; in the first, {reason}", reason=refusals[0])
    labels = (dict(zip(axes, values, strict=True)) for values in itertools.product(*shown))
    return list(zip(labels, found, strict=True))


def _axes(rules: Game, vary: object, given: Json) -> dict[str, list[Any]]:
    if not isinstance(vary, Mapping) or not vary:
        raise wrong_type("vary", "a mapping from at least one name to its values", vary)
    refuse_unknown(
        vary, [*_SETTINGS, "preset", *(each.name for each in rules.options if each.name != "seed")]
    )
    axes = {}
    for name, values in vary.items():
        if name in given:
            raise OptionError("grid_fixed", "{option} is both given and varied", option=name)
        listed = isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping)
        axes[name] = list(itertools.islice(values, MOST_CELLS + 1)) if listed else []
        if not axes[name]:
            template = "{option} needs a list of values to vary, not {value}"
            raise OptionError("grid_values", template, option=name, value=quoted(values))
    if math.prod(map(len, axes.values())) > MOST_CELLS:
        sizes = " by ".join(
            str(len(values)) if len(values) <= MOST_CELLS else "more" for values in axes.values()
        )
        template = "a grid may have {limit} cells, and this has {sizes}"
        raise OptionError("grid_size", template, limit=MOST_CELLS, sizes=sizes)
    return axes


def _shown(rules: Game, name: str, value: Any) -> object:
    """One value of an axis, checked, in a form that JSON can hold."""
    match name:
        case "bots":
            return ",".join(entrant.name for entrant in plans.find_entrants(rules.name, value))
        case "seconds":
            bots.check_seconds(value)
        case "opening":
            plans.checked_opening(value)
        case "preset":
            for option, its_value in _preset(rules, value).items():
                _check_option(rules, option, its_value)
        case _:
            _check_option(rules, name, value)
    return _plain(value)


def _preset(rules: Game, value: object) -> Json:
    return dict(value) if isinstance(value, Mapping) else rules.preset(value)


def _check_option(rules: Game, name: str, value: object) -> None:
    """Raises OptionError unless the option could have this value, with some number of players."""
    kinds = {option.name: option.kind for option in rules.options}
    refuse_unknown([name], kinds)
    if plans.alternates({name: value}):
        return
    seats = kinds.get("players")
    fewest, most = (seats.low, seats.high) if isinstance(seats, Number) else (len(rules.sides) or 2,) * 2
    fits = isinstance(value, list | tuple) and fewest <= len(value) <= most
    kinds[name].check(name, value, len(value) if fits else most)  # type: ignore[arg-type]  # `fits` says so.


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return {str(name): _plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return value if isinstance(value, str | int | float | None) else quoted(value)
