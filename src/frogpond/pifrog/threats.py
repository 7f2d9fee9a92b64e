"""What a side could capture if it were its turn."""

from collections.abc import Iterator

from frogpond.pifrog import rules
from frogpond.pifrog.actions import REACH, Action
from frogpond.pifrog.board import Square
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position


def with_turn(position: Position, side: int) -> Position:
    return Position(position.pieces, side, 0)


def captures(position: Position, side: int, options: Options) -> Iterator[tuple[Action, tuple[Square, ...]]]:
    """Each one, with the squares of its prey."""
    theirs = with_turn(position, side)
    for square, facing in theirs.pieces[side].items():
        for action in rules.moves(REACH[square][facing], theirs.pieces, side, options):
            if action.kind == "capture":
                yield action, rules.captured_by(theirs, action)
