"""Frogiz with its cards left to the caller: the public table, and what has been dealt face down.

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
from frogpond.frogiz.rules import Slot, Table
from frogpond.frogiz.view import View
from frogpond.records import MAX_ACTIONS


class Moment(NamedTuple):
    table: Table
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


def begin(table: Table, outcome: Outcome | None = None) -> Moment:
    """A game at `table`, whose face-down cards are all still to be chosen."""
    return Moment(table, {}, _face_down(table), outcome=outcome)


def _face_down(table: Table) -> tuple[Slot, ...]:
    return tuple(
        Slot(seat, slot) for seat, row in enumerate(table.rows) for slot in rules.slots_for(FROG, row)
    )


def possible_cards(moment: Moment) -> Counter[Card]:
    """What the card that is needed could be, each copy as likely as any other."""
    view = View(None, None, moment.table)
    if moment.drawing and (moment.table.reshuffled or not moment.table.draw_pile):
        return view.drawable()  # Old garbage, which holds none of the hidden cards.
    return view.unseen() - Counter(moment.hidden.values())


def supply(moment: Moment, card: Card) -> Moment:
    if not possible_cards(moment)[card]:
        raise IllegalActionError("no_such_card", "no {card} is left to deal or draw", card=card)
    if moment.drawing:
        table = rules.play(moment.table, DRAW, lambda table, slot: card)
        return moment._replace(table=table, drawing=False, seen=f"{moment.seen}={card}")
    return moment._replace(hidden=moment.hidden | {moment.undealt[0]: card}, undealt=moment.undealt[1:])


def play(moment: Moment, action: Action) -> Moment:
    if moment.outcome:
        raise game_over()
    if action not in rules.legal_actions(moment.table):
        raise refusals.explain(moment.table, action)
    hidden, shown, count = moment.hidden.copy(), [f"{moment.seen} {action}"], moment.actions + 1

    def reveal(table: Table, slot: Slot | None) -> Card:
        assert slot is not None
        shown.append(hidden.pop(slot))
        return shown[-1]

    table = moment.table if action is DRAW else rules.play(moment.table, action, reveal)
    undealt = _face_down(table) if action is DEAL else ()
    # The rules put no limit on a round's length, and OpenSpiel needs one.
    outcome = rules.outcome(table) or (Outcome((), "unfinished") if count >= MAX_ACTIONS else None)
    return Moment(table, hidden, undealt, action is DRAW, "=".join(shown), count, outcome)
