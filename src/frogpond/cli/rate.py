"""`frogpond rate`: place a bot on the scale of the built-in levels."""

import json
from pathlib import Path
from typing import Annotated

import typer

from frogpond.cli import lab_runs
from frogpond.games import GAMES


def rate(
    bot: Annotated[
        str,
        typer.Argument(metavar="BOT", help="module:Class, file.py:Class, ugi:COMMAND or a built-in name."),
    ],
    games: Annotated[
        int, typer.Option(help="How many games to play. Four times as many halve the interval.")
    ] = 200,
    seed: Annotated[int | None, typer.Option(help="Fixes the result.", show_default="random")] = None,
    seconds: Annotated[
        float | None,
        typer.Option(help="The most that BOT may take for an action. The levels are not cut short."),
    ] = None,
    jobs: Annotated[int | None, typer.Option(help="How many cores to use.", show_default="all")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result for programs.")] = False,
    save_games: Annotated[Path | None, typer.Option(metavar="FILE", help=lab_runs.SAVE_GAMES)] = None,
) -> None:
    """Rate a PiFroG bot against the built-in levels, with a 95% interval."""
    from frogpond import lab  # It loads NumPy, which the other commands should not wait for.
    from frogpond.lab.rating import summary as words

    game = next(name for name, rules in GAMES.items() if rules.simulator.ladder())
    found: lab.Rating | None = None

    def keep(so_far: lab.Rating) -> None:
        nonlocal found
        found = so_far
        progress(so_far.games, f", rated {so_far}")

    try:
        with lab_runs.saving(save_games) as save, lab_runs.playing(games) as progress:
            found = lab.rate(
                game, bot, games, seed=seed, jobs=jobs, seconds=seconds, progress=keep, save_games=save
            )
    except KeyboardInterrupt:
        if found is None:
            typer.echo(lab_runs.NOTHING_FINISHED, err=True)
            raise typer.Exit(lab_runs.INTERRUPTED) from None
    interrupted = found.games < games
    if as_json:
        print(json.dumps(found.to_json() | {"interrupted": interrupted}), flush=True)
    else:
        lab_runs.show(
            words.title(found), words.facts(found, interrupted), words.tables(found), words.notes(found)
        )
    if interrupted:
        raise typer.Exit(lab_runs.INTERRUPTED)
