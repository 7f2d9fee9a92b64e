"""Frogiz as records and tables see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from frogpond.core.errors import IllegalActionError
from frogpond.core.game import BotFactory, Effort, check_players
from frogpond.core.state import Json, Outcome
from frogpond.frogiz.bots import Counter, Greedy, Sleepy
from frogpond.frogiz.rules import Slot
from frogpond.frogiz.state import State, new_game

_BOTS: Mapping[str, BotFactory] = {"sleepy": Sleepy, "greedy": Greedy, "counter": Counter}


class Frogiz:
    name = "frogiz"
    title = "Frogiz"
    keeps_secrets = True
    secret_options = frozenset({"seed", "decks"})
    swaps_seats = False
    follow_up_name = "long_game"
    bots = _BOTS
    adviser = "counter"

    def new_game(self, options: Mapping[str, Any], players: int | None = None) -> State:
        state = new_game(**{"players": 2 if players is None else players, **options})
        check_players(state, players)
        return state

    def describe_start(self, state: State) -> Json:
        # As text, because many JSON readers round a number this long.
        options = state.options.to_json() | {"seed": str(state._shuffle.seed)}
        if state._shuffle.decks:
            options["decks"] = [" ".join(deck) for deck in state._shuffle.decks]
        return options

    def hidden(self, state: State) -> Json:
        table, reveal = state._table, state._shuffle.reveal
        rows = [
            [None if card else reveal(table, Slot(seat, number)) for number, card in enumerate(row, 1)]
            for seat, row in enumerate(table.rows)
        ]
        return {"rows": rows}

    def allows_undo(self, state: State) -> bool:
        return False  # It would cross a reveal.

    def effort(self, bot: str) -> Effort:
        return "instant"

    def prepare(self) -> None:
        """These bots are plain Python."""

    def is_ready(self) -> bool:
        return True

    def follow_up(self, state: State) -> Json | None:
        try:
            return state.long_game().options.to_json()
        except IllegalActionError:
            return None

    def score(self, outcomes: Sequence[Outcome | None]) -> None:
        return None
