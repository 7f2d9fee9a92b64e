"""The Frogiz lesson."""

from itertools import permutations

from frogpond.core.errors import N_
from frogpond.core.lesson import Chapter, Script, Step
from frogpond.frogiz.cards import DECK


def _deck(top: str) -> list[str]:
    rest = list(DECK)
    for card in top.split():
        rest.remove(card)
    return [*top.split(), *rest]


def _others(actions: str) -> tuple[Step, ...]:
    return tuple(map(Step, actions.split()))


def _script(first: int, second: int, last: int) -> Script:
    """The frog sits on slot `first`, and then on `second`. The deck is stacked so that the story holds."""
    row = {2: "4", 4: "shoe", 5: "frog", first: "can", second: "apple", last: str(last)}
    mine = " ".join(row[slot] for slot in sorted(row))
    return Script(
        {"row": [6, 2], "decks": [_deck(f"{mine}  2 bottle  2 5 bottle {first} 1 2")]},
        (
            Step("draw", N_("Let's turn your row face up! Tap the pile to draw a card.")),
            Step("place:2", N_("A 2! Find the 2 in your row, and tap it.")),
            Step("place:4", N_("A 4 was hiding there. It has a place too!")),
            Step("discard", N_("An old shoe is garbage. Throw it away, and your turn is over.")),
            *_others("draw discard"),
            Step("take", N_("The snail threw away a 5, and you need it. Take it!")),
            Step("place:5", N_("Put the 5 in its place.")),
            Step(f"place:{first}", N_("A frog! It can sit on any face-down card.")),
            Step("discard", N_("Garbage! Throw it away.")),
            *_others("draw discard"),
            Step("draw", N_("Draw a card.")),
            Step(f"place:{first}", N_("The frog is keeping a place for this card. Swap them.")),
            Step(f"place:{second}", N_("The frog is free again. Let it hop to another face-down card.")),
            Step("discard", N_("Garbage! Throw it away.")),
            *_others("draw place:1 place:2 discard"),
            Step("draw", N_("The snail's row is full, so this is your last turn.")),
            Step("discard", N_("You already have a 2. Throw it away, and watch your last card!")),
            Step(None, N_("Your last card was right: that is the last chance! Your frog hops on.")),
        ),
    )


LESSON = (Chapter(0, tuple(_script(*slots) for slots in permutations((1, 3, 6)))),)
