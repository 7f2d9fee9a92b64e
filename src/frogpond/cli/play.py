"""`frogpond play`: both games in the terminal."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from frogpond import bots, games
from frogpond.cli import flags
from frogpond.cli.replay import read_file
from frogpond.cli.terminal import saves, sitting
from frogpond.cli.terminal.screen import Screen
from frogpond.cli.terminal.session import Session
from frogpond.cli.terminal.sitting import Seat, Sitting
from frogpond.core.errors import OptionError
from frogpond.core.game import check_players
from frogpond.core.options import one_of
from frogpond.core.state import AnyState
from frogpond.reading import read_game

_USUAL_OPPONENTS = {"frogiz": "greedy", "pifrog": "level3"}
_OFFERS = {
    "long_game": "Go on to the long game, and climb back up?",
    "second_game": "Swap sides for the second game of the match?",
}


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="frogiz or pifrog.", show_default=False)
    ] = None,
    bot: Annotated[
        str | None, typer.Option(metavar="NAME", help="Your opponent.", show_default="greedy, or level3")
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Each seat in order, Pigs first: human, human:NAME or a bot."),
    ] = None,
    first: flags.First = None,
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
    players: flags.Players = None,
    row: flags.Row = None,
    climb_to: flags.ClimbTo = None,
    last_chance: flags.LastChance = None,
    layout: flags.Layout = None,
    setup: flags.Setup = None,
    crush_needs_gap: flags.CrushNeedsGap = None,
    max_jumps: flags.MaxJumps = None,
    repetition_limit: flags.RepetitionLimit = None,
    quiet_limit: flags.QuietLimit = None,
    frogs_win_draws: flags.FrogsWinDraws = None,
    position: flags.Position = None,
) -> None:
    """Play in the terminal, against bots or people."""
    options = flags.options(
        first=first,
        players=players,
        row=row,
        climb_to=climb_to,
        last_chance=last_chance,
        layout=layout,
        setup=setup,
        crush_needs_gap=crush_needs_gap,
        max_jumps=max_jumps,
        repetition_limit=repetition_limit,
        quiet_limit=quiet_limit,
        frogs_win_draws=frogs_win_draws,
        position=position,
    )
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
            str(saves.latest_unfinished(game)) if resume is None else resume, game, seats, bot
        )
    elif game is None:
        raise OptionError("no_game", "name a game, frogiz or pifrog, or give --continue or --resume FILE")
    else:
        start, file = _new(game, options, seed, seats, bot), saves.SaveFile(game)
    bots.create(start.state.game, "random", seconds=seconds)  # Refuses a bad limit now, and not in mid-game.
    if save is not None:
        file.move_to(save, start.dumps())
    with suppress(EOFError):
        _sit(start, file, Screen(), seed, seconds, quick)


def _new(name: str, options: dict[str, Any], seed: int | None, seats: str | None, bot: str | None) -> Sitting:
    game = games.find(name)
    if game.keeps_secrets:
        options = options | {"seed": seed}
    state = game.new_game(options, None if seats is None else len(seats.split(",")))
    if state.outcome:
        raise OptionError("game_over", "the game is already over in that position")
    return Sitting(state, _seated(state, seats, bot))


def _seated(
    state: AnyState, seats: str | None, bot: str | None, saved: tuple[Seat, ...] | None = None
) -> tuple[Seat, ...]:
    """Unless `seats` says otherwise, people keep their `saved` seats, or else the one person has seat 0."""
    if seats is not None:
        check_players(state, len(seats.split(",")))
        return sitting.read_seats(state.game, seats.split(","))
    name = _USUAL_OPPONENTS[state.game] if bot is None else one_of("bot", bot.lower(), bots.names(state.game))
    if saved is None:
        return (Seat(), *[Seat(name)] * (state.players - 1))
    return tuple(Seat(name) if bot and seat.bot else seat for seat in saved)


def _resumed(
    name: str, game: str | None, seats: str | None, bot: str | None
) -> tuple[Sitting, saves.SaveFile]:
    if name == "-":
        raise OptionError(
            "resume_stdin", "--resume needs a file, since your actions come from standard input"
        )
    data = read_file(name)
    state, fields = read_game(data), sitting.fields_of(data)
    if game not in (None, state.game):
        raise OptionError(
            "other_game",
            "{file} holds a game of {title}",
            file=repr(name),
            title=games.find(state.game).title,
        )
    saved = sitting.saved_seats(state, fields) if seats is None else None
    start = Sitting(state, _seated(state, seats, bot, saved), sitting.saved_earlier(state, fields))
    file = (
        saves.SaveFile(state.game, Path(name), data) if sitting.is_ours(data) else saves.SaveFile(state.game)
    )
    return start, file


def _sit(
    start: Sitting, file: saves.SaveFile, screen: Screen, seed: int | None, seconds: float | None, quick: bool
) -> None:
    game = games.find(start.state.game)
    session = Session(start, file, screen, seed=seed, seconds=seconds, quick=quick)
    session.run()
    ended = session.sitting
    if ended.state.outcome is None:
        return
    if ended.earlier and (score := game.score([ended.earlier, ended.state.outcome])):
        names = ended.names()
        points = ", ".join(f"{name} {points:g}" for name, points in zip(names, score["points"], strict=True))
        title = " Two wins make a true PiFroG!" if score["true_pifrog"] is not None else ""
        screen.say(f"The match: {points}.{title}", "bold")
    following = sitting.follow_up(ended, seed)
    if following and ended.people and screen.confirm(_OFFERS[game.follow_up_name]):
        _sit(following, file.next_game(), screen, seed, seconds, session.quick)
