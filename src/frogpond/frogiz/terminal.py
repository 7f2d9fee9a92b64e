"""Frogiz in a terminal. Every mark reads without colour too."""

import re
from collections.abc import Mapping, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from frogpond.core.errors import IllegalActionError
from frogpond.core.state import Json
from frogpond.core.terminal import Phrase, Presenter
from frogpond.frogiz.actions import Action
from frogpond.frogiz.cards import FROG, GARBAGE, Card
from frogpond.frogiz.view import View

# Each card has its own background, so that it reads in a light terminal and in a dark one.
_FACE_DOWN, _NUMBER = "color(231) on color(30)", "bold color(16) on color(231)"
_FROG, _GARBAGE = "bold color(16) on color(113)", "color(16) on color(180)"


class FrogizPresenter(Presenter):
    short_entries: Mapping[str, str] = {
        "Enter": "play your only action",
        "d": "draw, discard or deal, whichever is due",
        "t": "take the top of the garbage pile",
        "3, p": "place the card in slot 3, or in its only slot",
        "quick": "play forced actions for you, or stop doing so",
    }
    follow_up_question = "Go on to the long game, and climb back up?"
    undo_refusal = "nothing can be taken back once its card has been seen"

    def draw(
        self, view: View, names: Sequence[str], events: Sequence[Json], ascii_only: bool
    ) -> RenderableType:
        rows = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0), header_style="dim")
        rows.add_column(f"Round {view.round}")
        for slot in range(1, max(map(len, view.rows)) + 1):
            rows.add_column(str(slot), justify="center")
        for seat, row in enumerate(view.rows):
            rows.add_row(Text(names[seat], "bold" if seat == view.to_move else ""), *map(_card, row))
        piles = Text(f"Draw pile: {view.draw_pile}. Garbage pile: ")
        piles.append(_card(view.garbage[-1]) if view.garbage else "empty")
        if view.hand:
            piles.append(". In hand: ").append(_card(view.hand))
        piles.append(".")
        if view.round_winner not in (None, view.to_move) and view.advanced is None and view.outcome is None:
            piles.append(" Final turn!", "bold")
        return Group(rows, piles)

    def question(self, view: View) -> str:
        actions = view.legal_actions()
        match [action.kind for action in actions]:
            case ["draw", "take"]:
                return f"draw (d), or take the {view.garbage[-1]} (t)"
            case ["place", "discard"]:
                return f"swap the {view.hand} for your frog (p), or discard it (d)"
            case ["place", "place", *_]:
                *slots, last = (str(action.slot) for action in actions)
                return f"put the frog on slot {', '.join(slots)} or {last}"
            case ["place" | "discard" as kind]:
                return f"{kind} the {view.hand} (Enter)"
        return super().question(view)

    def actions_meant(self, view: View, entry: str) -> list[str]:
        entry = entry.lower()
        if slot := re.fullmatch(r"(?:p|place)?[\s:]*([1-8])", entry):
            return [f"place:{slot[1]}"]
        if entry in ("p", "place"):
            places = [action for action in view.legal_actions() if action.kind == "place"]
            if len(places) > 1:
                raise IllegalActionError("which_slot", "type the number of the slot")
            return [str(places[0]) if places else "place:1"]  # The rules will say why there is no place.
        # Drawing, discarding and dealing are never open at the same time.
        d_for = "deal" if view.advanced is not None else "discard" if view.hand else "draw"
        return [{"d": d_for, "t": "take"}.get(entry, entry)]

    def rules(self, view: View) -> list[str]:
        options = view.options
        goal = "your longest row" if options.climb_to else "a row of one"
        return [
            "Turn your row face up, with each number in its own slot. A frog can stand in for any number.",
            "Draw a card, or take the garbage pile's top card if it fits. Placing it gives you the card that "
            "lay there. Go on until one does not fit, and discard that.",
            "Once a row is complete, everyone else has one more turn."
            + " Then face-down cards that are all in their right slots count too." * options.last_chance,
            f"A complete row is one card {'longer' if options.climb_to else 'shorter'} in the next round. "
            f"Complete {goal} to win.",
        ]

    def narrate(
        self, seat: int, action: Action, events: Sequence[Json], names: Sequence[str]
    ) -> list[Phrase]:
        return [
            Phrase(seat, deed) if (deed := _deed(event)) else Phrase(None, _news(event, names))
            for event in events
        ]

    def ends_round(self, events: Sequence[Json]) -> bool:
        return any(event["type"] == "round_end" for event in events)

    def always_asks(self, action: Action) -> bool:
        return action.kind == "deal"  # Dealing clears the rows, which people want to look at first.


def _card(card: Card | None) -> Text:
    if card is None:
        return Text.assemble(("[?]", _FACE_DOWN))
    return Text.assemble((f"[{card}]", _FROG if card == FROG else _GARBAGE if card in GARBAGE else _NUMBER))


def _deed(event: Json) -> str | None:
    """What the player did, unless the event is something that happened by itself."""
    match event:
        case {"type": "draw", "card": card}:
            return f"drew {_a(card)}"
        case {"type": "take", "card": card}:
            return f"took the {card}"
        case {"type": "place", "card": card, "slot": slot, "lifted": lifted, "freed_frog": freed}:
            placed = f"put the frog on slot {slot}" if card == "frog" else f"placed the {card}"
            return f"{placed} and {'freed the frog' if freed else f'found {_a(lifted)}'}"
        case {"type": "row_complete"}:
            return "completed the row"
        case {"type": "discard", "card": card}:
            return f"discarded the {card}"
    return None


def _news(event: Json, names: Sequence[str]) -> str:
    match event["type"]:
        case "reshuffle":
            return f"The garbage was shuffled into a new draw pile of {event['cards']}."
        case "deal":
            return f"Round {event['round']} was dealt."
        case "round_end":
            advanced = ", ".join(names[seat] for seat in event["advanced"])
            return f"{names[event['winner']]} won the round. Advancing: {advanced}."
    cards = ", ".join(f"{_a(card['card'])} in slot {card['slot']}" for card in event["cards"])
    if event["type"] == "expose":
        return f"{names[event['seat']]} turned over {cards}."
    luck = "Lucky!" if event["advances"] else "No luck."
    return f"Last chance: {names[event['seat']]} turned over {cards}. {luck}"


def _a(card: str) -> str:
    return f"an {card}" if card in ("8", "apple") else f"a {card}"
