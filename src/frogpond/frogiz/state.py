"""A Frogiz game: the public tableau, and the shuffle that answers for its face-down cards."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial

from frogpond.core import state as core
from frogpond.core.errors import N_, IllegalActionError, game_over
from frogpond.core.state import Json, Log, Outcome
from frogpond.frogiz import actions, events, refusals, rules, shuffle
from frogpond.frogiz.actions import Action
from frogpond.frogiz.options import SECRETS, Options
from frogpond.frogiz.rules import Tableau
from frogpond.frogiz.shuffle import Shuffle
from frogpond.frogiz.view import View


class State(core.State[Action, View]):
    """Made by `new_game`."""

    __slots__ = ("_before", "_shuffle", "_tableau")
    game = "frogiz"

    def __init__(
        self, tableau: Tableau, cards: Shuffle, log: Log, outcome: Outcome | None, before: Tableau | None
    ) -> None:
        self._tableau = tableau
        self._shuffle = cards
        self._log = log
        self._outcome = outcome
        self._before = before
        self._start = partial(_begin, tableau.options, cards)

    @property
    def options(self) -> Options:
        return self._tableau.options

    @property
    def tableau(self) -> Tableau:
        return self._tableau

    @property
    def shuffle(self) -> Shuffle:
        """It knows every face-down card, so no view holds it."""
        return self._shuffle

    @property
    def players(self) -> int:
        return self._tableau.options.players

    @property
    def to_move(self) -> int | None:
        return None if self._outcome else self._tableau.turn

    @property
    def events(self) -> list[Json]:
        if self._before is None or self._log is None:
            return []
        return events.between(self._before, self._log[0], self._tableau)

    def legal_actions(self) -> tuple[Action, ...]:
        return () if self._outcome else rules.legal_actions(self._tableau)

    def play(self, action: Action | str) -> State:
        action = actions.parse(action)
        if self._outcome:
            raise game_over()
        if action not in rules.legal_actions(self._tableau):
            raise refusals.explain(self._tableau, action)
        tableau = rules.play(self._tableau, action, self._shuffle.reveal)
        return State(tableau, self._shuffle, (action, self._log), rules.outcome(tableau), self._tableau)

    def view(self, seat: int | None = None) -> View:
        return View(self._checked_seat(seat), self._outcome, self._tableau)

    def long_game(self, *, seed: int | str | None = None) -> State:
        """The climb that may follow this game. Its seed follows from this game's, unless one is given."""
        tableau = self._tableau
        if tableau.options.climb_to:
            raise IllegalActionError("already_climbing", N_("this game is already the climb"))
        if self._outcome is None or self._outcome.reason != "row":
            raise IllegalActionError(
                "no_long_game", N_("the long game follows only a game played to its end")
            )
        # Ruling: each starts with the length last dealt, and climbs to their own starting length.
        changes = {
            "first": tableau.turn,
            "row": [len(row) for row in tableau.rows],
            "climb_to": tableau.options.row,
        }
        seed = self._shuffle.climb_seed() if seed is None else seed
        return new_game(seed=seed, decks=None, **tableau.options.to_json() | changes)

    def _identity(self) -> Hashable:
        return self._tableau, self._shuffle

    def _ended(self, outcome: Outcome) -> State:
        return State(self._tableau, self._shuffle, self._log, outcome, None)

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()

    def __repr__(self) -> str:
        rows = " | ".join(" ".join(card or "?" for card in row) for row in self._tableau.rows)
        return f"<frogiz.State round {self._tableau.round}: {rows}>"


def new_game(
    *, seed: int | str | None = None, decks: Sequence[Sequence[str]] | None = None, **options: object
) -> State:
    """A game with its first round dealt, with the fields of `Options`. Raises OptionError for a bad one."""
    chosen = Options.checked(options, SECRETS)
    return _begin(chosen, shuffle.checked(seed, decks, chosen.deck))


def _begin(chosen: Options, cards: Shuffle) -> State:
    return State(rules.deal(chosen, 1, chosen.row, chosen.first), cards, None, None, None)
