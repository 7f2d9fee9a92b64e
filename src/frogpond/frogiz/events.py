"""What a Frogiz action showed everyone, read off the tableau before and after it."""

from frogpond.core.state import Json
from frogpond.frogiz import rules
from frogpond.frogiz.actions import Action
from frogpond.frogiz.cards import FROG
from frogpond.frogiz.rules import Tableau


def between(before: Tableau, action: Action, after: Tableau) -> list[Json]:
    seat = before.turn
    events: list[Json] = []
    match action.kind:
        case "draw" | "take":
            if after.reshuffles > before.reshuffles:
                events.append({"type": "reshuffle", "cards": after.draw_pile + 1})
            events.append({"type": action.kind, "seat": seat, "card": after.hand})
        case "place":
            row = before.rows[seat]
            events.append(
                {
                    "type": "place",
                    "seat": seat,
                    "slot": action.slot,
                    "card": before.hand,
                    "lifted": after.hand,
                    "freed_frog": row[action.slot - 1] == FROG,
                }
            )
            if None not in after.rows[seat]:
                events.append({"type": "row_complete", "seat": seat, "first": before.round_winner is None})
        case "discard":
            events.append({"type": "discard", "seat": seat, "card": before.hand})
            if after.advanced is not None:
                events += _turning_over(before, after)
                events.append(
                    {"type": "round_end", "winner": after.round_winner, "advanced": list(after.advanced)}
                )
        case "deal":
            events.append({"type": "deal", "round": after.round, "lengths": [len(row) for row in after.rows]})
    return events


def _turning_over(before: Tableau, after: Tableau) -> list[Json]:
    events = []
    for seat, row in enumerate(after.rows):
        cards = [
            {"slot": slot, "card": row[slot - 1], "right": rules.is_right(row[slot - 1], slot)}
            for slot in rules.slots_for(FROG, before.rows[seat])
        ]
        if cards:
            kind = "last_chance" if after.options.last_chance else "expose"
            events.append(
                {"type": kind, "seat": seat, "cards": cards, "advances": seat in (after.advanced or ())}
            )
    return events
