"""Seats, turns and results in words, for any game."""

from collections.abc import Iterable, Sequence

from frogpond.core.game import Game
from frogpond.core.state import NOT_PLAYED, AnyState
from frogpond.core.terminal import Phrase


def seat_names(game: Game, players: int) -> Sequence[str]:
    return game.sides or [f"Seat {seat}" for seat in range(players)]


def sentences(phrases: Iterable[Phrase], names: Sequence[str]) -> list[str]:
    """One for each run of phrases about one player, and one for each other thing that happened."""
    lines: list[str] = []
    previous = None
    for seat, words, verb in phrases:
        if seat is None:
            lines.append(words)
        elif seat == previous:
            lines[-1] = f"{lines[-1][:-1]}, {words}."
        else:
            lines.append(f"{names[seat]} {verb}{words}.")
        previous = seat
    return lines


def result(game: Game, state: AnyState, names: Sequence[str]) -> str:
    """One sentence on how the game ended, or on whose turn it is."""
    if state.outcome is None:
        assert state.to_move is not None
        return f"The game is not over: {names[state.to_move]} to move."
    if state.outcome.reason == "unfinished":
        return "The game ended unfinished."
    if state.outcome.reason == NOT_PLAYED:
        return "The game counts as not played."
    how = game.ending(state)
    if not state.outcome.winners:
        return f"Drawn {how}."
    *others, last = (names[seat] for seat in state.outcome.winners)
    return f"{', '.join(others)} and {last} won {how}." if others else f"{last} won {how}."
