"""The games' options as flags, for every command that takes them."""

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Annotated, Any

import typer

from frogpond import games
from frogpond.core.game import Game
from frogpond.core.options import Counts, Flag, Number, Option, Text

First = Annotated[
    str | None, typer.Option(metavar="WHO", help="Who starts: a Frogiz seat from 0, or pigs or frogs.")
]
Preset = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="A named set of rules, which other flags override. "
        + " ".join(
            f"{game.title}: {', '.join(game.presets)}." for game in games.GAMES.values() if game.presets
        ),
    ),
]


def in_panel(panel: str, text: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=text, metavar=metavar, rich_help_panel=panel, show_default=False)


def game_names() -> str:
    return " or ".join(games.GAMES)


def usual_opponents() -> str:
    return ", or ".join(game.opponent for game in games.GAMES.values())


def with_rules(command: Callable[..., None], takes: Callable[[Game, Option], bool]) -> Callable[..., None]:
    """`command`, with a flag for each option that it `takes` in place of its `**rules`.

    A flag that the command declares itself, such as --seed, serves for the option of that name.
    Its annotations are evaluated now, so that their help can list the games.
    """
    *own, _ = inspect.signature(command, eval_str=True).parameters.values()
    declared: dict[str, list[tuple[Game, Option]]] = {}
    for game in games.GAMES.values():
        for option in game.options:
            if takes(game, option) and all(option.name != parameter.name for parameter in own):
                declared.setdefault(option.name, []).append((game, option))

    @functools.wraps(command)
    def run(**values: Any) -> None:
        command(**values)

    run.__annotations__ = {}
    run.__signature__ = inspect.Signature([*own, *map(_flag, declared.values())])  # type: ignore[attr-defined]
    return run


def given(flags: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}


def read(game: Game, flags: Mapping[str, Any]) -> dict[str, Any]:
    """The flags that were given, as options, over those of any `preset` among them.

    Another game's flag is passed on, for `game` to refuse.
    """
    kinds = {option.name: option.kind for option in game.options}
    flags = given(flags)
    preset = game.preset(flags.pop("preset").lower()) if "preset" in flags else {}
    return preset | {
        name: kinds[name].read(value) if name in kinds and isinstance(value, str) else value
        for name, value in flags.items()
    }


def _flag(declarations: list[tuple[Game, Option]]) -> inspect.Parameter:
    """One flag for all the options of one name. It takes text if their types differ."""
    game, option = declarations[0]
    forms = {_type_and_metavar(each) for _, each in declarations}
    value_type, metavar = forms.pop() if len(forms) == 1 else (str, None)
    others = "".join(f" In {other.title}: {each.help}" for other, each in declarations[1:])
    details = in_panel(f"{game.title} rules", option.help + others, metavar=metavar)
    annotation = Annotated[value_type | None, details]  # type: ignore[valid-type]  # Only Typer reads it.
    return inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _type_and_metavar(option: Option) -> tuple[Any, str | None]:
    match option.kind:
        case Flag():
            return bool, None
        case Number(per_seat=True):
            return str, "N[,N]"
        case Number(optional=optional):
            return (str, "N") if optional else (int, None)
        case Counts():
            return str, "NAME=N[,NAME=N]"
        case Text(metavar=metavar, many=many):
            return list[str] if many else str, None if metavar == "TEXT" else metavar
    return str, None
