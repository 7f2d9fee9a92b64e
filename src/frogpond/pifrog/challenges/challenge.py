"""One challenge, as the service asks about it."""

from collections.abc import Sequence
from typing import NamedTuple

from frogpond.core.challenge import Attempt, Sight
from frogpond.core.errors import N_, IllegalActionError, game_over
from frogpond.core.state import Json
from frogpond.pifrog import actions as notation
from frogpond.pifrog import events, refusals, rules
from frogpond.pifrog.board import Square
from frogpond.pifrog.challenges.search import shortest
from frogpond.pifrog.challenges.task import OPTIONS, Task, after, passed, threats
from frogpond.pifrog.position import Position
from frogpond.pifrog.state import View


class Challenge(NamedTuple):
    start: Position
    task: Task
    fewest: int
    words: tuple[str, ...]

    @property
    def seat(self) -> int:
        return self.start.side

    @property
    def goal(self) -> str:
        return self.task.goal

    @property
    def marks(self) -> tuple[Square, ...]:
        return self.task.marks

    def attempt(self, actions: Sequence[str]) -> Attempt:
        position, last = self._play(actions)
        capture = self.task.punishment(position)
        solved = not capture and not self.task.left(position)
        now = self._sight(position, last, playable=not (capture or solved))
        if capture is None:
            return Attempt([now], stands=True, solved=solved)
        theirs = passed(position)
        lost = self._sight(passed(after(theirs, capture)), events.caused_by(theirs, capture), playable=False)
        before = self._sight(self._play(actions[:-1])[0], [], capture.origin, playable=True)
        return Attempt([now, lost, before], stands=False, solved=False)

    def hint(self, actions: Sequence[str]) -> str | None:
        position, _ = self._play(actions)
        line = None if self.task.punishment(position) else shortest(self.task, position)
        return str(line[0]) if line else None

    def _play(self, actions: Sequence[str]) -> tuple[Position, list[Json]]:
        """The position after these, and what the last one did."""
        position, last = self.start, []
        for action in map(notation.parse, actions):
            if self.task.punishment(position) or not self.task.left(position):
                raise game_over()
            if action.origin in self.task.friends:
                raise IllegalActionError("friend_waits", N_("this friend is waiting for your help"))
            if not rules.is_legal(position, action, OPTIONS):
                raise refusals.explain(position, action, OPTIONS)
            position, last = after(position, action), events.caused_by(position, action)
        return position, last

    def _sight(self, position: Position, last: list[Json], *culprits: Square, playable: bool) -> Sight:
        view = View(self.seat, None, OPTIONS, str(position), (), position).to_json()
        attackers = {action.origin for action, prey in threats(position) if prey[-1] in self.task.friends}
        view |= {"left": self.task.left(position), "attackers": sorted({*attackers, *culprits})}
        return Sight(view, list(map(str, self.task.legal_actions(position))) if playable else [], last)
