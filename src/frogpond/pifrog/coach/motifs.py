"""The ideas that a line of play can hold. They name a mistake's reason, and a puzzle's themes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from frogpond.pifrog import rules, threats
from frogpond.pifrog.actions import REACH, Action
from frogpond.pifrog.board import RAYS, Square
from frogpond.pifrog.state import State


class Blow(NamedTuple):
    """A threat that is made, and carried out with the attacker's next move."""

    squares: list[Square]
    length: int
    """How many of the line's actions it takes to show it."""


def along(state: State, actions: Iterable[Action | str]) -> list[State]:
    """This state, and the one after each action, as far as the game's end."""
    states = [state]
    for action in actions:
        if states[-1].outcome:
            break
        states.append(states[-1].play(action))
    return states


def prey(state: State) -> list[Square]:
    """What the last action captured."""
    return [event["captured"] for event in state.events if "captured" in event]


def gain(states: Sequence[State], side: int) -> int:
    """The pieces that a side has taken along a line, less those that it has lost."""
    first, last = (
        len(each.board.pieces[side]) - len(each.board.pieces[1 - side]) for each in (states[0], states[-1])
    )
    return last - first


def targets(state: State, side: int) -> set[Square]:
    """If it were this side's turn: the pieces that it could take, and the squares on which it could win."""
    board, options = threats.with_turn(state.board, side), state.options
    found = {taken[0] for _, taken in threats.captures(board, side, options)}
    for square, facing in board.pieces[side].items():
        for action in rules.moves(REACH[square][facing], board.pieces, side, options):
            if action.kind == "step" and rules.win(rules.play(board, action, options), side, options):
                found.add(action.path[0])
    return found


def guards(state: State, side: int) -> dict[Square, Square]:
    """Each piece that stands right behind a friend whom an enemy faces, with that friend."""
    own = state.board.pieces[side]
    rays = (RAYS[square][facing] for square, facing in state.board.pieces[1 - side].items())
    return {ray[1]: ray[0] for ray in rays if len(ray) > 1 and ray[0] in own and ray[1] in own}


def cannot_move(state: State, side: int, square: Square) -> bool:
    pieces = state.board.pieces
    return not rules.moves(REACH[square][pieces[side][square]], pieces, side, state.options)


def fork(states: Sequence[State], side: int) -> Blow | None:
    """One move makes two threats stand at once."""
    for at, made, hit in _threats_carried_out(states, side):
        if hit in made and len(targets(states[at - 1], side)) < 2 <= len(made):
            return Blow(sorted(made), at + 2)
    return None


def trap(states: Sequence[State], side: int) -> Blow | None:
    """A piece is attacked that has no step to get away by."""
    for at, made, hit in _threats_carried_out(states, side):
        is_new = hit in made - targets(states[at - 1], side)
        if is_new and hit in states[at].board.pieces[1 - side] and cannot_move(states[at], 1 - side, hit):
            return Blow([hit], at + 2)
    return None


def _threats_carried_out(states: Sequence[State], side: int) -> Iterator[tuple[int, set[Square], Square]]:
    """For each capture or winning step: the side's move before, that move's targets, and the square hit."""
    for at in range(1, len(states) - 2):
        final = states[at + 2]
        if states[at - 1].board.side == side and (prey(final) or (final.outcome and final.actions[-1].path)):
            yield at, targets(states[at], side), (prey(final) or final.actions[-1].path)[0]
