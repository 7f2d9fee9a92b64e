"""A shortest solution of a challenge, by A*."""

import heapq
import itertools
from collections.abc import Iterator

from frogpond.pifrog import rules
from frogpond.pifrog.actions import FACE, REACH, Action
from frogpond.pifrog.board import FROGS, PIGS, steps_between
from frogpond.pifrog.challenges.task import OPTIONS, Task, after, threats
from frogpond.pifrog.position import Position

Line = tuple[Action, ...]

# Enough for every challenge from its start, and little enough for a phone to answer a hint in about a second.
MOST_POSITIONS = 1500


def shortest(task: Task, start: Position) -> Line | None:
    """None if there is no solution, or if it is too far off to be found among `MOST_POSITIONS`."""
    order = itertools.count()
    waiting: list[tuple[int, int, int, Position, Line]] = [(0, 0, next(order), start, ())]
    seen: set[str] = set()
    while waiting and len(seen) < MOST_POSITIONS:
        *_, position, line = heapq.heappop(waiting)
        if (arrangement := position.arrangement()) in seen:
            continue
        seen.add(arrangement)
        if not task.left(position):
            return line
        for actions in _moves(task, position):
            reached = position
            for action in actions:
                reached = after(reached, action)
            if not task.punishment(reached):
                needed, longer = _at_least(task, reached), line + actions
                heapq.heappush(waiting, (len(longer) + needed, needed, next(order), reached, longer))
    return None


def _moves(task: Task, position: Position) -> Iterator[Line]:
    """Each step or capture, with the turn that it needs. A facing matters only once its piece moves."""
    for square, facing in position.pieces[position.side].items():
        if square in task.friends:
            continue
        for way, reach in REACH[square].items():
            turn = () if way == facing else (FACE[square][way],)
            for move in rules.moves(reach, position.pieces, position.side, OPTIONS):
                yield (*turn, move)


def _at_least(task: Task, position: Position) -> int:
    """A number of actions that the rest of the solution cannot do without."""
    left = task.left(position)
    if not left:
        return 0
    own = [square for square in position.pieces[position.side] if square not in task.friends]
    far = [min(steps_between(square, mark) for square in own) for mark in left]
    if task.goal == "reach":
        # Each square needs a piece of its own.
        ways = itertools.permutations(own, len(task.marks))
        far = [min(sum(map(steps_between, pieces, task.marks)) for pieces in ways)]
    if task.goal == "protect":
        # Help comes from beside a friend, or by capturing an attacker.
        reach = max(steps_between(action.origin, prey[-1]) for action, prey in threats(position))
        far = [steps - reach for steps in far]
    # One jump goes two squares, and a double jump four, so two pigs save a frog at most three actions.
    saved = 3 * len(position.pieces[PIGS]) // 2 if position.side == FROGS else 0
    return max(1, max(far) - saved)
