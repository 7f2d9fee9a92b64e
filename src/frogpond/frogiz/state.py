"""A Frogiz game: the public table, and the shuffle that answers for its face-down cards."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial

from frogpond.core import state as core
from frogpond.core.errors import N_, IllegalActionError, game_over
from frogpond.core.options import refuse_unknown
from frogpond.core.state import Json, Log, Outcome
from frogpond.frogiz import actions, events, options, refusals, rules, shuffle
from frogpond.frogiz.actions import Action
from frogpond.frogiz.options import Options
from frogpond.frogiz.rules import Table
from frogpond.frogiz.shuffle import Shuffle
from frogpond.frogiz.view import View

_OPTION_NAMES = ("players", "first", "row", "climb_to", "last_chance", "seed", "decks")


class State(core.State[Action, View]):
    """Made by `new_game`."""

    __slots__ = ("_before", "_shuffle", "_table")
    game = "frogiz"

    def __init__(
        self, table: Table, cards: Shuffle, log: Log, outcome: Outcome | None, before: Table | None
    ) -> None:
        self._table = table
        self._shuffle = cards
        self._log = log
        self._outcome = outcome
        self._before = before
        self._start = partial(_begin, table.options, cards)

    @property
    def options(self) -> Options:
        return self._table.options

    @property
    def players(self) -> int:
        return self._table.options.players

    @property
    def to_move(self) -> int | None:
        return None if self._outcome else self._table.turn

    @property
    def events(self) -> list[Json]:
        if self._before is None or self._log is None:
            return []
        return events.between(self._before, self._log[0], self._table)

    def legal_actions(self) -> tuple[Action, ...]:
        return () if self._outcome else rules.legal_actions(self._table)

    def play(self, action: Action | str) -> State:
        action = actions.parse(action)
        if self._outcome:
            raise game_over()
        if action not in rules.legal_actions(self._table):
            raise refusals.explain(self._table, action)
        table = rules.play(self._table, action, self._shuffle.reveal)
        return State(table, self._shuffle, (action, self._log), rules.outcome(table), self._table)

    def view(self, seat: int | None = None) -> View:
        return View(self._checked_seat(seat), self._outcome, self._table)

    def long_game(self, *, seed: int | str | None = None) -> State:
        """The climb that may follow this game. Its seed follows from this game's, unless one is given."""
        table = self._table
        if table.options.climb_to:
            raise IllegalActionError("already_climbing", N_("this game is already the climb"))
        if self._outcome is None or self._outcome.reason != "row":
            raise IllegalActionError(
                "no_long_game", N_("the long game follows only a game played to its end")
            )
        # Ruling: each starts with the length last dealt, and climbs to their own starting length.
        return new_game(
            players=self.players,
            first=table.turn,
            row=[len(row) for row in table.rows],
            climb_to=table.options.row,
            last_chance=table.options.last_chance,
            seed=self._shuffle.climb_seed() if seed is None else seed,
        )

    def _identity(self) -> Hashable:
        return self._table, self._shuffle

    def _ended(self, outcome: Outcome) -> State:
        return State(self._table, self._shuffle, self._log, outcome, None)

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()

    def __repr__(self) -> str:
        rows = " | ".join(" ".join(card or "?" for card in row) for row in self._table.rows)
        return f"<frogiz.State round {self._table.round}: {rows}>"


def new_game(
    *,
    players: int = 2,
    first: int = 0,
    row: int | Sequence[int] = 8,
    climb_to: int | Sequence[int] | None = None,
    last_chance: bool = True,
    seed: int | str | None = None,
    decks: Sequence[Sequence[str]] | None = None,
    **unknown: object,
) -> State:
    """A game with its first round dealt. Raises OptionError for a bad or unknown option."""
    refuse_unknown(unknown, _OPTION_NAMES)
    return _begin(options.checked(players, first, row, climb_to, last_chance), shuffle.checked(seed, decks))


def _begin(chosen: Options, cards: Shuffle) -> State:
    return State(rules.deal(chosen, 1, chosen.row, chosen.first), cards, None, None, None)
