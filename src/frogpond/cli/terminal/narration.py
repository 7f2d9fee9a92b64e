"""Events in words. They are in the past tense, which suits "You" and a name alike."""

from collections.abc import Sequence

from frogpond.core.state import Json

_COMPASS = {"n": "north", "s": "south", "e": "east", "w": "west"}


def sentences(events: Sequence[Json], names: Sequence[str]) -> list[str]:
    """One for each run of deeds by one player, and one for each other thing that happened."""
    lines: list[str] = []
    actor = None
    for event in events:
        if (deed := _deed(event)) is None:
            lines.append(_news(event, names))
            actor = None
        elif event["seat"] == actor:
            lines[-1] = f"{lines[-1][:-1]}, {deed.removeprefix('set up ')}."
        else:
            actor = event["seat"]
            lines.append(f"{names[actor]} {deed}.")
    return lines


def _deed(event: Json) -> str | None:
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
        case {"type": "place", "square": square, "facing": facing}:
            return f"set up {square}={facing}"
        case {"type": "rotate", "square": square, "facing": facing}:
            return f"turned {square} to face {'-'.join(_COMPASS[letter] for letter in facing)}"
        case {"type": "step", "from": origin, "to": target}:
            return f"stepped from {origin} to {target}"
        case {"type": "crush", "from": origin, "to": target}:
            return f"crushed the frog on {target} from {origin}"
        case {"type": "jump", "from": origin, "to": target, "captured": pig}:
            return f"jumped from {origin} over the pig on {pig} to {target}"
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
