"""What the commands that play many games share: a progress bar, a bot's failure, and plain tables."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console

from frogpond.core.errors import FrogpondError

if TYPE_CHECKING:
    from frogpond.lab.report.summary import TextTable

INTERRUPTED = 130
NOTHING_FINISHED = "frogpond: interrupted before any game was finished"

SAVE_GAMES = "Write the games themselves, for replay or Open a game."

_WIDEST = 400  # Columns.


@contextlib.contextmanager
def playing(games: int) -> Iterator[Callable[..., None]]:
    """Gives a function to tell how many games are finished, and any remark. Keeps a failed bot's game."""
    from frogpond import lab  # It loads NumPy, which the other commands should not wait for.
    from frogpond.lab.report import files

    try:
        # A bot's own prints must not spoil the JSON.
        with contextlib.redirect_stdout(sys.stderr), _progress_bar(games) as progress:
            yield progress
    except lab.BotError as error:
        path = files.keep_record(error.record)
        kept = f"the game so far is in {path}" if path else "its record could not be saved"
        raise FrogpondError(error.code, "{error}; {kept}", error=error, kept=kept) from error


def saving(path: Path | None) -> contextlib.AbstractContextManager[Callable[[str], object] | None]:
    from frogpond.lab.report import files

    return files.game_files(path, lambda line: print(line, file=sys.stderr))


@contextlib.contextmanager
def _progress_bar(games: int) -> Iterator[Callable[..., None]]:
    from rich import progress as rich

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda done, remark="": None
        return
    columns = (rich.BarColumn(), rich.TaskProgressColumn(), rich.TimeRemainingColumn())
    with rich.Progress("{task.description}", *columns, console=console, transient=True) as bar:
        task = bar.add_task("Getting ready (compiling, the first time)", total=None)
        yield lambda done, remark="": bar.update(
            task, description=f"{done:,} of {games:,} games{remark}", completed=done, total=games
        )


def show(title: str, facts: Mapping[str, str], tables: Sequence[TextTable], notes: Sequence[str]) -> None:
    from rich import box
    from rich.table import Column, Table

    console = Console(markup=False, emoji=False, highlight=False)

    def shown(text: str) -> str:
        """A bot's name may hold letters that this terminal lacks."""
        return text.encode(console.encoding, "backslashreplace").decode(console.encoding)

    console.print(shown(title), style="bold")
    listed = Table.grid(Column(style="dim"), Column(overflow="fold"), padding=(0, 2))
    for name, fact in facts.items():
        listed.add_row(name, shown(fact))
    console.print(listed)
    for heading, rows in tables:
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
    console.print("", *map(shown, notes), sep="\n", style="dim")
