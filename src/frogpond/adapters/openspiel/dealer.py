"""Frogiz with its cards left to the caller: the public tableau, and what has been dealt face down.

Each face-down card is chosen as it is dealt, and each card of the draw pile as it is drawn.
"""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from frogpond.core.errors import IllegalActionError, game_over
from frogpond.core.state import Outcome
from frogpond.frogiz import refusals, rules
from frogpond.frogiz.actions import DEAL, DRAW, Action
from frogpond.frogiz.cards import FROG, Card
from frogpond.frogiz.rules import Slot, Tableau
from frogpond.frogiz.view import View
from frogpond.records import MAX_ACTIONS


class Moment(NamedTuple):
    tableau: Tableau
    hidden: dict[Slot, Card]  # Never changed once made.
    undealt: tuple[Slot, ...]
    drawing: bool = False  # Whether a player has asked for a card that is yet to be chosen.
    seen: str = ""  # Every action so far, with the cards that it turned over.
    actions: int = 0
    outcome: Outcome | None = None

    @property
    def needs_card(self) -> bool:
        return self.outcome is None and (self.drawing or bool(self.undealt))

    def __deepcopy__(self, memo: object) -> Moment:
        return self


def begin(tableau: Tableau, outcome: Outcome | None = None) -> Moment:
    """A game at `tableau`, whose face-down cards are all still to be chosen."""
    return Moment(tableau, {}, _face_down(tableau), outcome=outcome)


def _face_down(tableau: Tableau) -> tuple[Slot, ...]:
    return tuple(
        Slot(seat, slot) for seat, row in enumerate(tableau.rows) for slot in rules.slots_for(FROG, row)
    )


def possible_cards(moment: Moment) -> Counter[Card]:
    """What the card that is needed could be, each copy as likely as any other."""
    view = View(None, None, moment.tableau)
    if moment.drawing and (moment.tableau.reshuffled or not moment.tableau.draw_pile):
        return view.drawable()  # Old garbage, which holds none of the hidden cards.
    return view.unseen() - Counter(moment.hidden.values())


def supply(moment: Moment, card: Card) -> Moment:
    if not possible_cards(moment)[card]:
        raise IllegalActionError("no_such_card", "no {card} is left to deal or draw", card=card)
    if moment.drawing:
        tableau = rules.play(moment.tableau, DRAW, lambda tableau, slot: card)
        return moment._replace(tableau=tableau, drawing=False, seen=f"{moment.seen}={card}")
    return moment._replace(hidden=moment.hidden | {moment.undealt[0]: card}, undealt=moment.undealt[1:])


def play(moment: Moment, action: Action) -> Moment:
    if moment.outcome:
        raise game_over()
    if action not in rules.legal_actions(moment.tableau):
        raise refusals.explain(moment.tableau, action)
    hidden, shown, count = moment.hidden.copy(), [f"{moment.seen} {action}"], moment.actions + 1

    def reveal(tableau: Tableau, slot: Slot | None) -> Card:
        assert slot is not None
        shown.append(hidden.pop(slot))
        return shown[-1]

    tableau = moment.tableau if action is DRAW else rules.play(moment.tableau, action, reveal)
    undealt = _face_down(tableau) if action is DEAL else ()
    # The rules put no limit on a round's length, and OpenSpiel needs one.
    outcome = rules.outcome(tableau) or (Outcome((), "unfinished") if count >= MAX_ACTIONS else None)
    return Moment(tableau, hidden, undealt, action is DRAW, "=".join(shown), count, outcome)
