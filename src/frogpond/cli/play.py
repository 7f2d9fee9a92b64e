"""`frogpond play`: a game in the terminal."""

from __future__ import annotations

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from frogpond import bots, games
from frogpond.cli import flags
from frogpond.cli.game_file import read_file
from frogpond.cli.stopping import any_stop_as_ctrl_c
from frogpond.cli.terminal import save_files, saved_game
from frogpond.cli.terminal.local_table import LocalTable
from frogpond.cli.terminal.save_files import SaveFile
from frogpond.cli.terminal.saved_game import SavedGame
from frogpond.cli.terminal.screen import Screen
from frogpond.cli.terminal.seats import OwnBots, named, own_bots, people, player_names, read_seat
from frogpond.cli.terminal.terminal_game import TerminalGame
from frogpond.core.errors import OptionError, quoted
from frogpond.core.game import check_players
from frogpond.core.options import one_of
from frogpond.core.state import AnyState
from frogpond.game_files import read_saved, read_text
from frogpond.tables.table import Seat


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help=f"{flags.game_names()}.", show_default=False)
    ] = None,
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="BOT",
            help="Your opponent: a name, module:Class or ugi:COMMAND.",
            show_default=flags.usual_opponents(),
        ),
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Each seat in order, Pigs first: human, human:NAME or a bot."),
    ] = None,
    first: flags.First = None,
    preset: flags.Preset = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the cards and the bots' choices.")] = None,
    seconds: Annotated[
        float | None, typer.Option(help="The most that a bot may think about an action.")
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Play your forced Frogiz actions for you.")] = False,
    save: Annotated[
        str | None,
        flags.in_panel(
            "Saved games", "Keep the game in this new file, not in your data folder.", metavar="FILE"
        ),
    ] = None,
    resume: Annotated[
        str | None, flags.in_panel("Saved games", "Go on with a saved game.", metavar="FILE")
    ] = None,
    latest: Annotated[
        bool,
        flags.in_panel(
            "Saved games", "Go on with the latest unfinished game in your data folder.", "--continue"
        ),
    ] = False,
    **rules: Any,
) -> None:
    """Play in the terminal, against bots or people."""
    options = flags.given({"first": first, "preset": preset, **rules})
    game = None if game is None else games.find(game.lower()).name
    if bot is not None and seats is not None:
        raise OptionError("bot_and_seats", "give --bot or --seats, not both")
    if latest and resume is not None:
        raise OptionError("continue_and_resume", "give --continue or --resume, not both")
    if latest or resume is not None:
        if options:
            flag = next(iter(options)).replace("_", "-")
            raise OptionError("saved_rules", "a saved game keeps its rules; leave out --{flag}", flag=flag)
        start, file = _resumed(
            str(save_files.latest_unfinished(game)) if resume is None else resume, game, seats, bot
        )
    elif game is None:
        raise OptionError(
            "no_game", "name a game, {games}, or give --continue or --resume FILE", games=flags.game_names()
        )
    else:
        start, file = _new(game, options, seed, seats, bot), SaveFile(game)
    bots.check_seconds(seconds)  # Refuses a bad limit now, and not in mid-game.
    with any_stop_as_ctrl_c(), closing(OwnBots(seed, seconds)) as own, suppress(EOFError):
        own.load(start.state.game, own_bots(start.seats))
        if save is not None:
            file.move_to(save, start.dumps())
        _play_through(LocalTable(start, seed, seconds, own), file, Screen(), quick)


def _new(
    name: str, options: dict[str, Any], seed: int | None, seats: str | None, bot: str | None
) -> SavedGame:
    game = games.find(name)
    options = flags.read(game, options)
    if game.keeps_secrets:
        options = options | {"seed": seed}
    state = game.new_game(options, None if seats is None else len(seats.split(",")))
    if state.outcome:
        raise OptionError("game_over", "the game is already over in that position")
    return SavedGame(state, _seated(state, seats, bot))


def _seated(
    state: AnyState, seats: str | None, bot: str | None, saved: tuple[Seat, ...] | None = None
) -> tuple[Seat, ...]:
    """Unless `seats` says otherwise, people keep their `saved` seats, or else the one person has seat 0."""
    if seats is not None:
        check_players(state, len(seats.split(",")))
        return tuple(read_seat(state.game, text) for text in seats.split(","))
    name = games.find(state.game).opponent if bot is None else bot
    if ":" not in name:
        name = one_of("bot", name.lower(), bots.names(state.game))
    if saved is None:
        return (Seat("person"), *[Seat("bot", bot=name)] * (state.players - 1))
    if not bot and (own := own_bots(saved)):
        raise OptionError(
            "saved_bot",
            "the saved game has the bot {bot}, but only a flag can name code to run; give --bot or --seats",
            bot=quoted(own[0]),
        )
    return tuple(Seat("bot", bot=name) if bot and seat.bot else seat for seat in saved)


def _resumed(name: str, game: str | None, seats: str | None, bot: str | None) -> tuple[SavedGame, SaveFile]:
    if name == "-":
        raise OptionError(
            "resume_stdin", "--resume needs a file, since your actions come from standard input"
        )
    data = read_file(name)
    text = read_text(data)
    (state, details), fields = read_saved(text), saved_game.fields_of(text)
    if game not in (None, state.game):
        raise OptionError(
            "other_game",
            "{file} holds a game of {title}",
            file=repr(name),
            title=games.find(state.game).title,
        )
    saved = saved_game.saved_seats(state, fields) if seats is None else None
    seated = _seated(state, seats, bot, saved)
    if seats is None and saved is None:
        seated = named(seated, details.players)
    start = SavedGame(state, seated, saved_game.saved_earlier(state, fields), details)
    file = SaveFile(state.game, Path(name), data) if saved_game.is_plain_save(data) else SaveFile(state.game)
    return start, file


def _play_through(table: LocalTable, file: SaveFile, screen: Screen, quick: bool) -> None:
    """Play the game, and then its follow-up if the players want it."""
    playing = TerminalGame(table, file, screen, quick)
    playing.run()
    game, (state, seats, earlier, _) = table.now.game, table.saved
    presenter = game.presenter()
    if state.outcome and earlier and (score := game.score([earlier, state.outcome])):
        screen.say(presenter.standing(score, player_names(game, seats)), "bold")
    if people(seats) and table.allows(game.follow_up_name) and screen.confirm(presenter.follow_up_question):
        table.start_follow_up()
        _play_through(table, file.next_game(), screen, playing.quick)
