"""Frogiz as the rest of Frogpond sees it."""

from collections.abc import Mapping
from typing import Any

from frogpond.core.drill import Drill
from frogpond.core.errors import N_, IllegalActionError
from frogpond.core.game import BotFactory, Game
from frogpond.core.state import Json
from frogpond.core.terminal import Presenter
from frogpond.frogiz.bots import Counter, Greedy, Sleepy
from frogpond.frogiz.cards import NUMBERS
from frogpond.frogiz.chances.answers import FrogizChances
from frogpond.frogiz.lesson import LESSON
from frogpond.frogiz.options import SECRETS, Options
from frogpond.frogiz.rules import Slot, is_right, next_lengths
from frogpond.frogiz.simulation import FrogizSimulator
from frogpond.frogiz.state import State, new_game


class Frogiz(Game):
    name = "frogiz"
    title = "Frogiz"
    options = (*Options.declared(), *SECRETS)
    endings: Mapping[str, str] = {"row": "by completing the last row"}
    bots: Mapping[str, BotFactory] = {"sleepy": Sleepy, "greedy": Greedy, "counter": Counter}
    bot_titles: Mapping[str, str] = {
        "sleepy": N_("Sleepy Snail"),
        "greedy": N_("Pelican"),
        "counter": N_("Beaver"),
    }
    no_stronger = ("counter",)
    opponent = "greedy"
    adviser = "counter"
    follow_up_name = "long_game"
    lesson = LESSON
    chances = FrogizChances()
    drill = Drill(("show", "look", "things", "blank"), NUMBERS, ("found", "missed", "shown"), "row")
    simulator = FrogizSimulator()

    def start(self, options: Mapping[str, Any]) -> State:
        return new_game(**options)

    def describe_start(self, state: State) -> Json:
        # As text, because many JSON readers round a number this long.
        options = state.options.to_json() | {"seed": str(state.shuffle.seed)}
        if state.shuffle.decks:
            options["decks"] = [" ".join(deck) for deck in state.shuffle.decks]
        return options

    def hidden(self, state: State) -> Json:
        tableau, reveal = state.tableau, state.shuffle.reveal
        rows = [
            [None if card else reveal(tableau, Slot(seat, number)) for number, card in enumerate(row, 1)]
            for seat, row in enumerate(tableau.rows)
        ]
        return {"rows": rows}

    def progress(self, state: State) -> list[tuple[int, int]]:
        """The cards that are in their places in each row."""
        tableau = state.tableau
        found = []
        for seat, row in enumerate(tableau.rows):
            if seat not in (tableau.advanced or ()):
                # The end of a round turns every card face up, whether or not it is right.
                found.append((sum(is_right(card, slot) for slot, card in enumerate(row, 1)), len(row)))
            elif len(row) == tableau.options.goal[seat]:
                found.append((len(row), len(row)))
            else:
                found.append((0, next_lengths(tableau)[seat]))
        return found

    def follow_up(self, state: State) -> Json | None:
        try:
            return state.long_game().options.to_json()
        except IllegalActionError:
            return None

    def presenter(self) -> Presenter:
        from frogpond.frogiz.terminal import FrogizPresenter  # It needs Rich.

        return FrogizPresenter()
