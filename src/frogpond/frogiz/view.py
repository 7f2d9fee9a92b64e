"""What may be seen of a Frogiz game. Every seat sees the same cards."""

from collections import Counter
from dataclasses import dataclass

from frogpond.core.state import Json, Outcome
from frogpond.frogiz import picture, rules
from frogpond.frogiz.actions import Action
from frogpond.frogiz.cards import Card
from frogpond.frogiz.options import Options
from frogpond.frogiz.rules import Row, Slot, Tableau


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    outcome: Outcome | None
    tableau: Tableau
    """The cards as they lie. It does not know what a face-down one is."""

    @property
    def options(self) -> Options:
        return self.tableau.options

    @property
    def to_move(self) -> int | None:
        return None if self.outcome else self.tableau.turn

    @property
    def round(self) -> int:
        """The round's number, from 1."""
        return self.tableau.round

    @property
    def rows(self) -> tuple[Row, ...]:
        """Each seat's cards from slot 1 up, with None for a face-down card."""
        return self.tableau.rows

    @property
    def hand(self) -> Card | None:
        """The card that the player to move holds."""
        return self.tableau.hand

    @property
    def garbage(self) -> tuple[Card, ...]:
        """The whole garbage pile, with its top card last."""
        return self.tableau.garbage

    @property
    def draw_pile(self) -> int:
        """The number of cards in the draw pile."""
        return self.tableau.draw_pile

    @property
    def round_winner(self) -> int | None:
        """The first seat to complete its row in this round. Once it is set, turns are final."""
        return self.tableau.round_winner

    @property
    def advanced(self) -> tuple[int, ...] | None:
        """The seats that advanced, between rounds and at the end; None while a round is in play."""
        return self.tableau.advanced

    def legal_actions(self) -> tuple[Action, ...]:
        """This seat's legal actions: none unless it is to move."""
        return (
            rules.legal_actions(self.tableau) if self.seat is not None and self.seat == self.to_move else ()
        )

    def unseen(self) -> Counter[Card]:
        """The cards that a face-down slot could hold, with the number of copies of each."""
        return rules.candidates(self.tableau, Slot(0, 1))

    def drawable(self) -> Counter[Card]:
        """The cards that the next draw could bring. They differ from `unseen` only after a reshuffle."""
        return rules.candidates(self.tableau, None) if self.draw_pile else Counter(self.garbage[:-1])

    def next_draw(self) -> tuple[Counter[Card], list[Card]]:
        """The cards that the seat to move could draw next, and those that have a place in its row.

        Between rounds, that is the next round's first draw. Once the game is over there is none.
        """
        tableau = self.tableau
        if self.outcome:
            return Counter(), []
        if tableau.advanced is None:
            return self.drawable(), rules.useful_cards(tableau.rows[tableau.turn])
        return Counter(self.options.deck), rules.useful_cards(
            (None,) * rules.next_lengths(tableau)[tableau.turn]
        )

    def to_json(self) -> Json:
        tableau = self.tableau
        lengths = rules.next_lengths(tableau)
        way = 1 if self.options.climb_to else -1
        return {
            "options": self.options.to_json(),
            "round": tableau.round,
            "rows": [list(row) for row in tableau.rows],
            "hand": tableau.hand,
            "garbage": list(tableau.garbage),
            "draw_pile": tableau.draw_pile,
            "reshuffled": list(tableau.reshuffled),
            "round_winner": tableau.round_winner,
            "advanced": None if tableau.advanced is None else list(tableau.advanced),
            "useful": [rules.useful_cards(row) for row in tableau.rows],
            "drawable": {} if tableau.advanced is not None else dict(self.drawable()),
            "steps_left": [
                (goal - now) * way + 1 for goal, now in zip(self.options.goal, lengths, strict=True)
            ],
        }

    def _repr_svg_(self) -> str:
        return picture.draw(self.tableau, self.outcome)
