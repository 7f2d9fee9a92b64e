"""Where the face-down cards come from: a seed, or scripted decks.

Saved games depend on every detail here. SHAKE-256 gives the same bytes on every platform and Python
version, and the cards seen so far tell nothing about the rest.
"""

from __future__ import annotations

import hashlib
import re
import secrets
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache

from frogpond.core.errors import N_, OptionError, quoted
from frogpond.frogiz.cards import COPIES, DECK, Card
from frogpond.frogiz.rules import Slot, Tableau

_SEED_DIGITS = 100


@dataclass(frozen=True, slots=True)
class Shuffle:
    # Neither is in the repr, which could reach a log.
    seed: int = field(repr=False)
    decks: tuple[tuple[Card, ...], ...] = field(repr=False)
    cards: tuple[Card, ...] = field(default=DECK, repr=False)

    def reveal(self, tableau: Tableau, slot: Slot | None) -> Card:
        if slot is None and tableau.reshuffled:
            # Drawing at random from the pile is the same as shuffling it and drawing from the top.
            label = f"reshuffle:{tableau.round}:{tableau.reshuffles}:{tableau.draw_pile}"
            return tableau.reshuffled[_random_number(self.seed, label) % tableau.draw_pile]
        deck = self.deck(tableau.round)
        if slot is None:
            return deck[-tableau.draw_pile]
        return deck[sum(map(len, tableau.rows[: slot.seat])) + slot.number - 1]

    def deck(self, round: int) -> tuple[Card, ...]:
        """The order of a round's cards: each seat's slots in turn, then the draw pile from its top."""
        return self.decks[round - 1] if round <= len(self.decks) else _shuffled(self.seed, round, self.cards)

    def climb_seed(self) -> int:
        return _random_number(self.seed, "climb") % 2**128


def _random_number(seed: int, label: str, size: int = 64) -> int:
    return int.from_bytes(hashlib.shake_256(f"frogiz:{seed}:{label}".encode()).digest(size), "big")


@lru_cache(maxsize=4096)
def _shuffled(seed: int, round: int, deck: tuple[Card, ...]) -> tuple[Card, ...]:
    # At least a byte for each card: 512 bits against the 272 of 60!, so no order is measurably likelier.
    number = _random_number(seed, f"round:{round}", max(64, len(deck)))
    cards = list(deck)
    for last in range(len(cards) - 1, 0, -1):
        number, other = divmod(number, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def checked(seed: object, decks: object, cards: tuple[Card, ...]) -> Shuffle:
    if decks is None:
        decks = ()
    if not isinstance(decks, list | tuple):
        raise OptionError("decks_type", N_("decks must be a list with one deck for each round"))
    return Shuffle(
        _seed(seed), tuple(_deck(number, deck, cards) for number, deck in enumerate(decks, 1)), cards
    )


def _seed(seed: object) -> int:
    if seed is None:
        return secrets.randbits(128)
    if isinstance(seed, str) and re.fullmatch(rf"-?[0-9]{{1,{_SEED_DIGITS}}}", seed):
        return int(seed)
    if isinstance(seed, int) and not isinstance(seed, bool) and abs(seed) < 10**_SEED_DIGITS:
        return seed
    raise OptionError(
        "bad_seed",
        N_("seed must be a whole number of up to {digits} digits, not {value}"),
        digits=_SEED_DIGITS,
        value=quoted(seed),
    )


def _deck(number: int, deck: object, whole: tuple[Card, ...]) -> tuple[Card, ...]:
    cards = deck.split() if isinstance(deck, str) else deck
    if not isinstance(cards, list | tuple):
        raise _wrong_size(number, whole)
    # Names come first, since a stray word is a likelier cause of a wrong count than a card too many.
    for card in cards:
        if not isinstance(card, str) or card not in COPIES:
            raise OptionError(
                "deck_card",
                N_("deck {number} holds {card}, which is no card's name"),
                number=number,
                card=quoted(card),
            )
    if len(cards) != len(whole):
        raise _wrong_size(number, whole)
    for card, found in Counter(cards).items():
        if found != whole.count(card):
            raise OptionError(
                "deck_copies",
                N_("deck {number} holds {found} of {card}, and the game has {copies}"),
                number=number,
                found=found,
                card=quoted(card),
                copies=whole.count(card),
            )
    return tuple(cards)


def _wrong_size(number: int, whole: tuple[Card, ...]) -> OptionError:
    template = N_("deck {number} must be a list of exactly {cards} cards")
    return OptionError("deck_size", template, number=number, cards=len(whole))
