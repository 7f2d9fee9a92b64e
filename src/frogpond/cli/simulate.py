"""`frogpond simulate`: play many games, and report on them."""

import contextlib
import json
import logging
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console

from frogpond.core.errors import FrogpondError
from frogpond.core.extras import require

if TYPE_CHECKING:
    from frogpond.lab import Result

_INTERRUPTED = 130


def _in(panel: str, text: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=text, metavar=metavar, rich_help_panel=panel, show_default=False)


def _output(text: str, *names: str) -> Any:
    return _in("Output", text, *names, metavar="FILE")


def _frogiz(text: str, metavar: str | None = None) -> Any:
    return _in("Frogiz rules", text, metavar=metavar)


def _pifrog(text: str, metavar: str | None = None) -> Any:
    return _in("PiFroG rules", text, metavar=metavar)


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="frogiz or pifrog.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="One bot for every seat, or one for each: a name, module:Class or file.py:Class.",
            show_default="greedy, or level3",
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
    first: Annotated[
        str | None, typer.Option(metavar="WHO", help="Who starts: a Frogiz seat from 0, or pigs or frogs.")
    ] = None,
    as_json: Annotated[bool, _in("Output", "Print the result for programs.", "--json")] = False,
    csv: Annotated[Path | None, _output("Write the figures as CSV.")] = None,
    html: Annotated[Path | None, _output("Write a report with charts.")] = None,
    each_game: Annotated[Path | None, _output("Write a line of CSV for each game.")] = None,
    players: Annotated[int | None, _frogiz("2 to 4. Unless given, one for each bot, or 2.")] = None,
    row: Annotated[str | None, _frogiz("The starting length, or one for each seat.", "N[,N]")] = None,
    climb_to: Annotated[str | None, _frogiz("Climb up to this length instead.", "N[,N]")] = None,
    last_chance: Annotated[bool | None, _frogiz("Lucky face-down cards advance; on unless given.")] = None,
    long: Annotated[bool, _in("Frogiz rules", "Play both legs: down, then the climb.", "--long")] = False,
    decks: Annotated[
        list[str] | None, _frogiz("A round's sixty cards, once for each round.", "CARDS")
    ] = None,
    layout: Annotated[str | None, _pifrog("The home squares: row or staggered.")] = None,
    setup: Annotated[str | None, _pifrog("choose, or forward to skip it.")] = None,
    crush_needs_gap: Annotated[bool | None, _pifrog("Any piece behind a frog protects it.")] = None,
    max_jumps: Annotated[int | None, _pifrog("The most jumps in a turn: 2 or 3.")] = None,
    repetition_limit: Annotated[
        str | None, _pifrog("A position that stands this often is a draw; 0 for never.", "N")
    ] = None,
    quiet_limit: Annotated[
        str | None, _pifrog("This many actions with no capture are a draw; 0 for never.", "N")
    ] = None,
    frogs_win_draws: Annotated[bool | None, _pifrog("Frogs wins a drawn game.")] = None,
    position: Annotated[str | None, _pifrog("Start every game from this position text.")] = None,
) -> None:
    """Play many games between bots: is it fair, how long does it take, and who is better?"""
    from frogpond import lab  # It loads NumPy, which the other commands should not wait for.
    from frogpond.lab import files

    flags = {
        "players": players,
        "first": first and _number(first),
        "row": row and _lengths(row),
        "climb_to": climb_to and _lengths(climb_to),
        "last_chance": last_chance,
        "decks": decks,
        "layout": layout,
        "setup": setup,
        "crush_needs_gap": crush_needs_gap,
        "max_jumps": max_jumps,
        "frogs_win_draws": frogs_win_draws,
        "position": position,
    }
    options: dict[str, Any] = {name: value for name, value in flags.items() if value is not None}
    limits = {"repetition_limit": repetition_limit, "quiet_limit": quiet_limit}
    options |= {name: _limit(text) for name, text in limits.items() if text is not None}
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
            _progress_bar(games) as progress,
        ):
            result = lab.simulate(
                game,
                games,
                bots,
                seed=seed,
                jobs=jobs,
                scheduler=scheduler,
                rotate=rotate,
                long=long,
                seconds=seconds,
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


def _number(text: str) -> int | str:
    """Anything else is passed on as it is, for the game to refuse in its own words."""
    try:
        return int(text)
    except ValueError:
        return text


def _lengths(text: str) -> object:
    return [_number(part) for part in text.split(",")] if "," in text else _number(text)


def _limit(text: str) -> int | str | None:
    return None if text.lower() in ("0", "none", "off") else _number(text)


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


def _show(result: "Result") -> None:
    from rich import box
    from rich.table import Column, Table

    from frogpond.lab import summary

    console = Console(markup=False, emoji=False, highlight=False)

    def shown(text: str) -> str:
        """A bot's name may hold letters that this terminal lacks."""
        return text.encode(console.encoding, "backslashreplace").decode(console.encoding)

    console.print(summary.title(result), style="bold")
    facts = Table.grid(Column(style="dim"), Column(overflow="fold"), padding=(0, 2))
    for name, fact in summary.facts(result).items():
        facts.add_row(name, shown(fact))
    console.print(facts)
    for heading, rows in summary.tables(result):
        columns = (Column(name, overflow="fold") for name in heading)
        table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for row in rows:
            table.add_row(*map(shown, row))
        console.print("", table)
    console.print("", *summary.notes(result), sep="\n", style="dim")
