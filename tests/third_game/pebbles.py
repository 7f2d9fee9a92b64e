"""Pebbles, a whole game: take some from a heap, and whoever takes the last one wins."""

from dataclasses import dataclass
from functools import partial

from frogpond import IllegalActionError, Outcome
from frogpond.core import options as core
from frogpond.core.errors import game_over
from frogpond.core.game import Game
from frogpond.core.options import Number, option
from frogpond.core.state import State


@dataclass(frozen=True)
class Options(core.Options):
    heap: int = option(10, Number(1, 99), "How many pebbles there are.")
    most: int = option(2, Number(1, 9), "The most pebbles taken in a turn.", label="Most in a turn")


@dataclass(frozen=True)
class View:
    seat: int | None
    to_move: int | None
    outcome: Outcome | None
    left: int
    most: int

    def legal_actions(self):
        mine = self.seat is not None and self.seat == self.to_move
        return tuple(str(count + 1) for count in range(min(self.left, self.most))) if mine else ()

    def to_json(self):
        return {"left": self.left}


class Heap(State):
    game, players, events = "pebbles", 2, ()

    def __init__(self, options, left, turn=0, log=None, outcome=None):
        self.options, self.left, self.turn = options, left, turn
        self._log, self._outcome, self._start = log, outcome, partial(Heap, options, options.heap)

    @property
    def to_move(self):
        return None if self.outcome else self.turn

    def legal_actions(self):
        return self.view(self.to_move).legal_actions()

    def play(self, action):
        if self.outcome:
            raise game_over()
        if action not in self.legal_actions():
            raise IllegalActionError("too_many", "take one pebble, or a few")
        left = self.left - int(action)
        outcome = None if left else Outcome((self.turn,), "last_pebble")
        return Heap(self.options, left, 1 - self.turn, (action, self._log), outcome)

    def view(self, seat=None):
        return View(seat, self.to_move, self.outcome, self.left, self.options.most)

    def _identity(self):
        return self.options, self.left, self.turn

    def _ended(self, outcome):
        return Heap(self.options, self.left, self.turn, self._log, outcome)


class Perfect:
    def __init__(self, seed, seconds):
        pass

    def choose(self, view):
        return str(view.left % (view.most + 1) or 1)


class Pebbles(Game):
    name, title = "pebbles", "Pebbles"
    options = Options.declared()
    endings = {"last_pebble": "by taking the last pebble"}  # noqa: RUF012
    bots = {"perfect": Perfect}  # noqa: RUF012
    opponent = adviser = "perfect"

    def start(self, options):
        chosen = Options.checked(options)
        return Heap(chosen, chosen.heap)
