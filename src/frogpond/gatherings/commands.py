"""Who may change a gathering, and what each change comes to. One that is already so changes nothing."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple, get_args

from frogpond import bots, games
from frogpond.core.errors import N_, OptionError
from frogpond.core.options import one_of, whole_number
from frogpond.core.state import DECIDED, NOT_PLAYED, WITHDRAWAL, Outcome
from frogpond.gatherings import lessons, pairing, plans, returns
from frogpond.gatherings.gathering import MOST_PLAYERS, MOST_ROUNDS, Gathering, Player
from frogpond.tables.errors import ConflictError, NotAllowedError
from frogpond.tables.table import Animal, Seat

# Those who have left keep their numbers, so there is a limit to them too.
MOST_EVER = 4 * MOST_PLAYERS
MOST_ORGANISERS = 8


class Command(NamedTuple):
    """Each command reads the fields that docs/reference/gatherings.md lists for it."""

    name: str
    player: int | None = None
    newcomer: int | None = None
    round: int | None = None
    board: int | None = None
    winners: Sequence[int] | None = None
    bot: str | None = None
    step: str | None = None
    length: int | None = None


def check_organiser(gathering: Gathering, device: str | None) -> None:
    if device not in gathering.organisers:
        raise NotAllowedError("not_organiser", N_("only the organiser can do that"))


def add_organiser(gathering: Gathering, device: str) -> Gathering:
    if device in gathering.organisers:
        return gathering
    return replace(gathering, organisers=(*gathering.organisers, device)[-MOST_ORGANISERS:], link_kept=True)


def join(gathering: Gathering, guest: Seat, now: float, another: bool = False) -> Gathering:
    """Once play has begun, or after leaving, a person waits for the organiser to let them in.

    They may wait even if it is full by then, since they may be a player who has lost their device.
    A device that joins again is the same player, unless it says that this is `another` child.
    """
    own = gathering.players_on(guest.device)
    same = (each for each in own if guest.player and gathering.players[each].seat.player == guest.player)
    known = next(same, own[0] if own and not another else None)
    if known is None and own:
        _check_device_has_room(gathering, guest.device)
    if known is not None and guest.player:
        player = gathering.players[known]
        gathering = gathering.with_player(
            known, replace(player, seat=replace(player.seat, player=guest.player))
        )
    if known is not None and gathering.players[known].status != "out":
        return gathering
    _check_going_on(gathering)
    if known is not None:
        return gathering.with_player(known, replace(gathering.players[known], status="waiting"))
    if not gathering.rounds:
        _check_room(gathering)
    _check_numbers_left(gathering)
    if not guest.name and not guest.animal:
        raise OptionError("nameless", N_("give a name or pick an animal"))
    taken = Counter(player.seat.animal for player in gathering.players)
    animal = guest.animal or min(filter(None, get_args(Animal)), key=taken.__getitem__)
    seat = replace(guest, name=_unique(guest.name or animal.title(), gathering), animal=animal)
    return gathering.with_player(
        len(gathering.players), Player(seat, "waiting" if gathering.rounds else "in", now)
    )


def carry_out(
    gathering: Gathering, device: str | None, command: Command, match: pairing.Matcher
) -> Gathering:
    if not (command.name == "withdraw" and command.player in gathering.players_on(device)):
        check_organiser(gathering, device)
    if command.name == "start_round":
        return _start_round(gathering, command, match)
    return _COMMANDS[command.name](gathering, command)


def can_start_round(gathering: Gathering) -> bool:
    complete = gathering.plan.format == "round_robin" and pairing.everyone_has_met(gathering)
    return len(gathering.active) >= 2 and len(gathering.rounds) < MOST_ROUNDS and not complete


def _start_round(gathering: Gathering, command: Command, match: pairing.Matcher) -> Gathering:
    """It names its round, so that two taps or two organisers start only one."""
    if whole_number("round", command.round, 0, len(gathering.rounds)) < len(gathering.rounds):
        return gathering
    _check_going_on(gathering)
    _check_round_over(gathering)
    if len(gathering.active) < 2:
        raise ConflictError("too_few_players", N_("a round needs at least two players"))
    if not can_start_round(gathering):
        raise ConflictError("no_more_rounds", N_("every round has been played"))
    return replace(gathering, rounds=(*gathering.rounds, pairing.next_round(gathering, match)))


def _end_round(gathering: Gathering, command: Command) -> Gathering:
    if _round(gathering, command) == len(gathering.rounds) - 1:
        for number, board in gathering.open_boards():
            gathering = gathering.with_board(number, board._replace(result=Outcome((), DECIDED)))
    return gathering


def _set_result(gathering: Gathering, command: Command) -> Gathering:
    round_number = _round(gathering, command)
    boards = gathering.rounds[round_number].boards
    number = whole_number("board", command.board, 0, len(boards) - 1)
    seats = len(boards[number].players)
    if command.name == "cancel_game":
        result = Outcome((), NOT_PLAYED)
    elif command.winners is None:
        raise OptionError("no_winners", N_("a result needs winners: a list of seats, empty for a draw"))
    else:
        winners = {whole_number("winners", seat, 0, seats - 1) for seat in command.winners}
        drawn = len(winners) > 1 and not plans.shares_wins(gathering.plan)
        result = Outcome(() if drawn else tuple(sorted(winners)), DECIDED)
    return gathering.with_board(number, boards[number]._replace(result=result), round_number)


def _admit(gathering: Gathering, command: Command) -> Gathering:
    """Let in a latecomer or someone who had left. A bot that was playing for them gives the seat back."""
    number, player = _player(gathering, command.player)
    if player.status != "in":
        _check_room(gathering)
    return _with_stand_in(gathering, number, "").with_player(number, replace(player, status="in"))


def _withdraw(gathering: Gathering, command: Command) -> Gathering:
    number, player = _player(gathering, command.player)
    return _games_left_by(gathering, number).with_player(number, replace(player, status="out"))


def _games_left_by(gathering: Gathering, player: int) -> Gathering:
    """A lone opponent wins. Where there are more, a bot plays on, and what it wins is its own."""
    for number, board in gathering.open_boards():
        if player in board.players and len(board.players) == 2:
            result = Outcome((1 - board.players.index(player),), WITHDRAWAL)
            gathering = gathering.with_board(number, board._replace(result=result))
    return _with_stand_in(gathering, player, games.find(gathering.plan.game).opponent, left=True)


def _give_back(gathering: Gathering, command: Command) -> Gathering:
    """The newcomer is this player on another device. From now on they are one."""
    number, player = _player(gathering, command.player)
    other, newcomer = _player(gathering, command.newcomer, "newcomer")
    if other == number or player.seat.bot or newcomer.seat.bot:
        raise ConflictError("not_newcomer", N_("only two different people can be made one"))
    return _admit(_games_left_by(returns.joined(gathering, number, other), other), command)


def _confirm_new(gathering: Gathering, command: Command) -> Gathering:
    number, player = _player(gathering, command.player)
    return gathering.with_player(number, replace(player, identified=True))


def _stand_in(gathering: Gathering, command: Command) -> Gathering:
    number, _ = _player(gathering, command.player)
    if all(number not in board.players for _, board in gathering.open_boards()):
        raise ConflictError("not_playing", N_("that player has no game going on"))
    return _with_stand_in(gathering, number, _bot(gathering, command))


def _add_bot(gathering: Gathering, command: Command) -> Gathering:
    _check_going_on(gathering)
    _check_room(gathering)
    _check_numbers_left(gathering)
    return gathering.with_player(
        len(gathering.players), Player(Seat("bot", bot=_bot(gathering, command)), "in")
    )


def _set_task(gathering: Gathering, command: Command) -> Gathering:
    player = None if command.player is None else _player(gathering, command.player)[0]
    return lessons.set_task(gathering, player, command.step, command.length)


def _finish(gathering: Gathering, _: Command) -> Gathering:
    _check_round_over(gathering)
    return replace(gathering, finished=True)


_COMMANDS: dict[str, Callable[[Gathering, Command], Gathering]] = {
    "end_round": _end_round,
    "set_result": _set_result,
    "cancel_game": _set_result,
    "admit": _admit,
    "withdraw": _withdraw,
    "give_back": _give_back,
    "confirm_new": _confirm_new,
    "stand_in": _stand_in,
    "add_bot": _add_bot,
    "set_task": _set_task,
    "hide_standings": lambda gathering, _: replace(gathering, hide_standings=True),
    "show_standings": lambda gathering, _: replace(gathering, hide_standings=False),
    "keep_link": lambda gathering, _: replace(gathering, link_kept=True),
    "finish": _finish,
    "reopen": lambda gathering, _: replace(gathering, finished=False),
}
NAMES = ("start_round", *_COMMANDS)


def _with_stand_in(gathering: Gathering, player: int, bot: str, *, left: bool = False) -> Gathering:
    for number, board in gathering.open_boards():
        if player in board.players:
            gathering = gathering.with_board(number, board.with_stand_in(player, bot, left=left))
    return gathering


def _player(gathering: Gathering, number: int | None, field: str = "player") -> tuple[int, Player]:
    known = whole_number(field, number, 0, MOST_EVER)
    if known >= len(gathering.players) or gathering.players[known].status == "merged":
        raise ConflictError("no_such_player", N_("there is no such player"))
    return known, gathering.players[known]


def _round(gathering: Gathering, command: Command) -> int:
    if not gathering.rounds:
        raise ConflictError("not_started", N_("no round has started yet"))
    return whole_number("round", command.round, 0, len(gathering.rounds) - 1)


def _bot(gathering: Gathering, command: Command) -> str:
    return one_of("bot", command.bot, bots.names(gathering.plan.game))


def _unique(name: str, gathering: Gathering) -> str:
    """Thirty children share eight animals, and often a first name."""
    taken = {player.seat.name.casefold() for player in gathering.players}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each.casefold() not in taken)


def _check_room(gathering: Gathering) -> None:
    if len(gathering.active) >= MOST_PLAYERS:
        raise ConflictError(
            "gathering_full", N_("a gathering holds {most} players at most"), most=MOST_PLAYERS
        )


def _check_device_has_room(gathering: Gathering, device: str) -> None:
    """Its players sit at one table, and only mixed rounds can keep them together."""
    most = plans.most_seats(games.find(gathering.plan.game)) if gathering.plan.format == "mixed" else 1
    if sum(gathering.players[each].status != "out" for each in gathering.players_on(device)) >= most:
        raise ConflictError("device_full", N_("no more players can share this device"))


def _check_numbers_left(gathering: Gathering) -> None:
    if len(gathering.players) >= MOST_EVER:
        raise ConflictError(
            "gathering_full", N_("too many people have joined and left; make a new gathering")
        )


def _check_going_on(gathering: Gathering) -> None:
    if gathering.finished:
        raise ConflictError("gathering_over", N_("this gathering is over"))


def _check_round_over(gathering: Gathering) -> None:
    if games_left := len(list(gathering.open_boards())):
        raise ConflictError("round_not_over", N_("games still going on: {count}"), count=games_left)
