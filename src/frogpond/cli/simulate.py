"""`frogpond simulate`: play many games, and report on them."""

from __future__ import annotations

import contextlib
import functools
import json
import logging
import math
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console

from frogpond.cli import axes, flags
from frogpond.core.errors import FrogpondError, OptionError
from frogpond.core.extras import require
from frogpond.games import find as find_game

if TYPE_CHECKING:
    from frogpond.lab import Comparison, Result

_INTERRUPTED = 130
_WIDEST = 400  # Columns.


def _output(text: str, *names: str) -> Any:
    return flags.in_panel("Output", text, *names, metavar="FILE")


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{flags.game_names()}.")],
    games: Annotated[int, typer.Option(help="How many games to play, in each cell if any.")] = 1000,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="One bot for every seat, or one for each: a name, module:Class or file.py:Class.",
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
        typer.Option(metavar="N", help="Start each game with a random set-up and N random actions."),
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
    long: Annotated[
        bool, flags.in_panel("Frogiz rules", "Play both legs: down, then the climb.", "--long")
    ] = False,
    **rules: Any,
) -> None:
    """Play many games between bots: is it fair, how long does it take, and who is better?"""
    from frogpond import lab  # It loads NumPy, which the other commands should not wait for.
    from frogpond.lab import files

    grid, given = (
        axes.read(find_game(game), vary or ()),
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
    files.check([path for path in (csv, html, each_game) if path])
    if html:
        require("matplotlib", "lab")
    if scheduler:
        # Dask logs a traceback when it loses its scheduler, besides raising the error that is reported.
        logging.getLogger("distributed.client").disabled = True
    try:
        with (
            files.streamed(each_game) as lines,
            contextlib.redirect_stdout(sys.stderr),  # A bot's own prints must not spoil the JSON.
            _progress_bar(games * math.prod(map(len, grid.values()))) as progress,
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
                **options,
            )
    except lab.Interrupted as stop:
        if stop.result is None:
            typer.echo("frogpond: interrupted before any game was finished", err=True)
            raise typer.Exit(_INTERRUPTED) from None
        result = stop.result
    except lab.BotError as error:
        path = files.keep_record(error.record)
        kept = f"the game so far is in {path}" if path else "its record could not be saved"
        raise FrogpondError(error.code, "{error}; {kept}", error=error, kept=kept) from error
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
        raise typer.Exit(_INTERRUPTED)


@contextlib.contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None] | None]:
    from rich import progress as rich

    console = Console(stderr=True)
    if not console.is_terminal:
        yield None
        return
    columns = (rich.BarColumn(), rich.TaskProgressColumn(), rich.TimeRemainingColumn())
    with rich.Progress("{task.description}", *columns, console=console, transient=True) as bar:
        task = bar.add_task("Getting ready (compiling, the first time)", total=None)
        yield lambda done: bar.update(
            task, description=f"{done:,} of {games:,} games", completed=done, total=games
        )


def _show(result: Result | Comparison) -> None:
    from rich import box
    from rich.table import Column, Table

    from frogpond import lab
    from frogpond.lab import grid_summary, summary

    words: Any = grid_summary if isinstance(result, lab.Comparison) else summary
    console = Console(markup=False, emoji=False, highlight=False)

    def shown(text: str) -> str:
        """A bot's name may hold letters that this terminal lacks."""
        return text.encode(console.encoding, "backslashreplace").decode(console.encoding)

    console.print(words.title(result), style="bold")
    facts = Table.grid(Column(style="dim"), Column(overflow="fold"), padding=(0, 2))
    for name, fact in words.facts(result).items():
        facts.add_row(name, shown(fact))
    console.print(facts)
    for heading, rows in words.tables(result):
        columns = (Column(name, overflow="fold") for name in heading)
        table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for row in rows:
            table.add_row(*map(shown, row))
        width = console.measure(table, options=console.options.update_width(_WIDEST)).maximum
        if width > console.width and console.is_terminal:
            table.padding = (0, 0)
        elif width > console.width:  # A file or a pager has room for a row on one line.
            table.width = width
        console.print("", table, crop=False)
    console.print("", *map(shown, words.notes(result)), sep="\n", style="dim")
