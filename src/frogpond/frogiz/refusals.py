"""Why a Frogiz action is not allowed, in words for a player."""

from frogpond.core.errors import N_, IllegalActionError
from frogpond.frogiz.actions import Action
from frogpond.frogiz.cards import FROG, GARBAGE, Card
from frogpond.frogiz.rules import Row, Tableau, slots_for


def explain(tableau: Tableau, action: Action) -> IllegalActionError:
    """The error for an action that is not among the legal ones."""
    row = tableau.rows[tableau.turn]
    if tableau.advanced is not None:
        return IllegalActionError("round_over", N_("the round is over: deal the next one"))
    if action.kind == "deal":
        return IllegalActionError("round_not_over", N_("the round is not over yet"))
    if tableau.hand is None:
        if action.kind != "take":
            return IllegalActionError("empty_hand", N_("pick up a card first"))
        if not tableau.garbage:
            return IllegalActionError("empty_garbage", N_("the garbage pile is empty"))
        return _has_no_slot(tableau.garbage[-1], row)
    if action.kind in ("draw", "take"):
        return IllegalActionError("full_hand", N_("play the card in your hand first"))
    if not slots_for(tableau.hand, row):
        return _has_no_slot(tableau.hand, row)
    if action.kind == "discard":
        if tableau.taken:
            return IllegalActionError("must_place_taken", N_("a card from the garbage pile must be placed"))
        return IllegalActionError("must_place", N_("this card has a place in your row"))
    if action.slot > len(row):
        return _no_such_slot(action.slot)
    if tableau.hand == FROG:
        return IllegalActionError("frog_needs_face_down", N_("a frog goes on a face-down card"))
    return IllegalActionError(
        "wrong_slot", N_("the {number} goes in slot {number}"), number=int(tableau.hand)
    )


def _has_no_slot(card: Card, row: Row) -> IllegalActionError:
    if None not in row:
        return IllegalActionError("row_complete", N_("your row is complete, so this card is garbage"))
    if card in GARBAGE:
        return IllegalActionError("garbage_card", N_("garbage has no place in your row"))
    if int(card) > len(row):
        return _no_such_slot(int(card))
    return IllegalActionError("already_face_up", N_("you already have the {number}"), number=int(card))


def _no_such_slot(number: int) -> IllegalActionError:
    return IllegalActionError("no_such_slot", N_("your row has no slot {number}"), number=number)
