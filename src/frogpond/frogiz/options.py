"""The options of a Frogiz game."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from frogpond.core import options as core
from frogpond.core.errors import N_, OptionError
from frogpond.core.options import Counts, Flag, Number, Option, Text, option
from frogpond.frogiz.cards import COPIES, DECK, FROG, LONGEST_ROW, MOST_COPIES, NUMBERS, Card

_CARD_LABELS = dict.fromkeys(NUMBERS, "") | {
    FROG: N_("Frogs"),
    "shoe": N_("Shoes"),
    "can": N_("Cans"),
    "bottle": N_("Bottles"),
    "apple": N_("Apple cores"),
}


@dataclass(frozen=True, slots=True)
class Options(core.Options):
    """Those that everyone may know. `row` and `climb_to` hold one length for each seat."""

    players: int = option(2, Number(2, 4), "2 to 4. Unless given, one for each seat or bot named, or 2.")
    first: int = option(0, Number(0, 3, is_seat=True), "The seat that starts, from 0.")
    row: tuple[int, ...] = option(
        LONGEST_ROW, Number(1, LONGEST_ROW, per_seat=True), "The starting length, or one for each seat."
    )
    climb_to: tuple[int, ...] | None = option(
        None, Number(1, LONGEST_ROW, optional=True, per_seat=True), "Climb up to this length instead."
    )
    last_chance: bool = option(
        True,
        Flag(),
        "Lucky face-down cards advance; on unless given.",
        label=N_("Last chance at the end of a round"),
    )
    copies: tuple[tuple[Card, int], ...] | None = option(
        None,
        Counts(COPIES, _CARD_LABELS, MOST_COPIES),
        "How many of a card the deck holds, like frog=6,shoe=0. A card left out keeps its number.",
        label=N_("The deck"),
    )

    def __post_init__(self) -> None:
        core.Options.__post_init__(self)
        if self.climb_to and any(top < start for top, start in zip(self.climb_to, self.row, strict=True)):
            raise OptionError("climb_below_row", N_("climb_to cannot be below row"))
        if self.copies:
            _check_deck(Counter(self.deck), list(map(max, self.row, self.goal)))

    @property
    def deck(self) -> tuple[Card, ...]:
        """All the cards, in the order from which a seeded shuffle starts."""
        return _deck(self.copies) if self.copies else DECK

    @property
    def goal(self) -> tuple[int, ...]:
        """The length of the row that wins the game, for each seat."""
        return self.climb_to or (1,) * self.players


@lru_cache(maxsize=256)
def _deck(copies: tuple[tuple[Card, int], ...]) -> tuple[Card, ...]:
    return tuple(Counter(COPIES | dict(copies)).elements())


def _check_deck(deck: Counter[Card], longest: list[int]) -> None:
    """Raises OptionError unless every round can be dealt and finished, with each row at its `longest`."""
    # A reshuffle leaves the garbage pile's top card, and there must be another to draw.
    if deck.total() < (needed := sum(longest) + 2):
        template = N_("these rows need a deck of at least {needed} cards, and this one has {cards}")
        raise OptionError("deck_too_small", template, needed=needed, cards=deck.total())
    # Play is stuck if everyone needs one of some numbers, and their slots can hide all of them and the frogs.
    spare = {
        card: deck[card] - sum(length >= int(card) for length in longest) for card in NUMBERS[: max(longest)]
    }
    needed_by_all = min(NUMBERS[: min(longest)], key=spare.__getitem__)
    stuck = [card for card in spare if spare[card] < 0 or card == needed_by_all]
    if deck[FROG] + sum(spare[card] for card in stuck) <= 0:
        template = N_(
            "with this deck a round might never end, since every frog and every {numbers} could be stuck in "
            "the rows; add more of them"
        )
        raise OptionError("deck_stuck", template, numbers=", ".join(stuck))


SECRETS = (
    Option("seed", Text("N"), None, "Fixes every shuffle.", secret=True),
    Option(
        "decks", Text("CARDS", many=True), None, "A round's whole deck, once for each round.", secret=True
    ),
)
