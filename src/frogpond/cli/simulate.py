"""`frogpond simulate`: play many games, and report on them."""

from __future__ import annotations

import functools
import json
import logging
import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from frogpond.cli import flags, lab_runs
from frogpond.core.errors import OptionError, quoted
from frogpond.core.extras import require
from frogpond.core.game import Game
from frogpond.core.options import Number
from frogpond.games import find as find_game

if TYPE_CHECKING:
    from frogpond.lab import Comparison, Result


def _output(text: str, *names: str) -> Any:
    return flags.in_panel("Output", text, *names, metavar="FILE")


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{flags.game_names()}.")],
    games: Annotated[int, typer.Option(help="How many games to play, in each cell if any.")] = 1000,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="One bot for every seat, or one for each: a name, module:Class, file.py:Class"
            " or ugi:COMMAND.",
            show_default=flags.usual_opponents(),
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the result.", show_default="random")] = None,
    rotate: Annotated[bool, typer.Option(help="Change the seats of different bots after each game.")] = True,
    seconds: Annotated[
        float | None, typer.Option(help="The most that a bot may search for an action.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(help="How many cores to use.", show_default="all")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="'NAME=A B'",
            help="Compare values, with spaces between them, of a rule, preset, bots, seconds or opening."
            " Give it again for each axis of a grid.",
        ),
    ] = None,
    opening: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Vary the games: a random set-up and N random actions, played from every seat."
        ),
    ] = None,
    first: Annotated[
        str | None,
        typer.Option(metavar="WHO", help="Who starts: a Frogiz seat from 0, pigs, frogs, or alternate."),
    ] = None,
    preset: flags.Preset = None,
    as_json: Annotated[bool, flags.in_panel("Output", "Print the result for programs.", "--json")] = False,
    csv: Annotated[Path | None, _output("Write the figures as CSV.")] = None,
    html: Annotated[Path | None, _output("Write a report with charts.")] = None,
    each_game: Annotated[Path | None, _output("Write a line of CSV for each game.")] = None,
    save_games: Annotated[Path | None, _output(lab_runs.SAVE_GAMES)] = None,
    long: Annotated[
        bool, flags.in_panel("Frogiz rules", "Play both legs: down, then the climb.", "--long")
    ] = False,
    **rules: Any,
) -> None:
    """Play many games between bots: is it fair, how long does it take, and who is better?"""
    from frogpond import lab  # It loads NumPy, which the other commands should not wait for.
    from frogpond.lab.report import files

    grid, given = (
        _read_axes(find_game(game), vary or ()),
        flags.given({"first": first, "preset": preset, **rules}),
    )
    if "preset" in grid and preset is not None:
        raise OptionError("grid_fixed", "preset is both given and varied")
    # An axis overrides the preset, as a flag does.
    options = {
        name: value
        for name, value in flags.read(find_game(game), given).items()
        if name in given or name not in grid
    }
    run: Callable[..., Result | Comparison] = (
        functools.partial(lab.compare, vary=grid) if grid else lab.simulate
    )
    files.check([path for path in (csv, html, each_game, save_games) if path])
    if html:
        require("matplotlib", "lab")
    if scheduler:
        # Dask logs a traceback when it loses its scheduler, besides raising the error that is reported.
        logging.getLogger("distributed.client").disabled = True
    try:
        with (
            files.streamed(each_game) as lines,
            lab_runs.saving(save_games) as save,
            lab_runs.playing(games * math.prod(map(len, grid.values()))) as progress,
        ):
            result = run(
                game,
                games,
                bots,
                seed=seed,
                jobs=jobs,
                scheduler=scheduler,
                rotate=rotate,
                long=long,
                seconds=seconds,
                opening=opening,
                progress=progress,
                each_game=lines,
                save_games=save,
                **options,
            )
    except lab.Interrupted as stop:
        if stop.result is None:
            typer.echo(lab_runs.NOTHING_FINISHED, err=True)
            raise typer.Exit(lab_runs.INTERRUPTED) from None
        result = stop.result
    try:
        if as_json:
            print(json.dumps(result.to_json()), flush=True)
        else:
            _show(result)
    finally:  # A closed pipe must not cost a long run its files.
        for path, write in ((csv, result.to_csv), (html, result.to_html)):
            if path:
                files.save(path, write())
    if result.interrupted:
        raise typer.Exit(lab_runs.INTERRUPTED)


def _show(result: Result | Comparison) -> None:
    from frogpond import lab
    from frogpond.lab.report import grid_summary, summary

    words: Any = grid_summary if isinstance(result, lab.Comparison) else summary
    lab_runs.show(words.title(result), words.facts(result), words.tables(result), words.notes(result))


def _read_axes(game: Game, texts: Iterable[str]) -> dict[str, list[object]]:
    """Each text is `NAME=VALUE VALUE`. Spaces part the values, since a value may hold commas."""
    axes: dict[str, list[object]] = {}
    for text in texts:
        name, _, values = text.partition("=")
        if not values.split():
            template = "--vary takes NAME=VALUES in quotes, with spaces between the values, not {text}"
            raise OptionError("vary_form", template, text=quoted(text))
        name = name.strip().lower().replace("-", "_")
        axes.setdefault(name, []).extend(_axis_value(game, name, value) for value in values.split())
    return axes


def _axis_value(game: Game, name: str, text: str) -> object:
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
