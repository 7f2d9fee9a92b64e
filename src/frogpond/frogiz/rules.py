"""The rules of Frogiz, from the deal to the last round.

They work on a `Tableau`, which holds only what everyone can see. Whenever a card is turned over they ask
`reveal` what it is. That is chance's only way in: a seeded game answers from its shuffle, and a tool may
answer with any card of `candidates`.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from frogpond.core.state import Outcome
from frogpond.frogiz.actions import DEAL, DISCARD, DRAW, PLACE, TAKE, Action
from frogpond.frogiz.cards import FROG, NUMBERS, Card
from frogpond.frogiz.options import Options

Row: TypeAlias = tuple[Card | None, ...]  # None is a face-down card.


class Tableau(NamedTuple):
    options: Options
    round: int
    rows: tuple[Row, ...]
    turn: int
    draw_pile: int
    garbage: tuple[Card, ...] = ()  # The top card is last.
    hand: Card | None = None
    taken: bool = False  # Whether the card in hand came from the garbage pile.
    round_winner: int | None = None
    advanced: tuple[int, ...] | None = None  # Set once the round is over.
    reshuffles: int = 0
    reshuffled: tuple[Card, ...] = ()  # The draw pile's cards, sorted, once it is made of old garbage.


class Slot(NamedTuple):
    seat: int
    number: int


# Names the face-down card in a slot, or for None the draw pile's top card.
Reveal: TypeAlias = Callable[[Tableau, Slot | None], Card]


def deal(options: Options, round: int, lengths: tuple[int, ...], first: int) -> Tableau:
    rows = tuple((None,) * length for length in lengths)
    return Tableau(options, round, rows, turn=first, draw_pile=len(options.deck) - sum(lengths))


def slots_for(card: Card, row: Row) -> list[int]:
    """Where `card` can be placed in `row`."""
    if None not in row:
        return []
    if card == FROG:
        return [slot for slot, shown in enumerate(row, 1) if shown is None]
    if card in NUMBERS and int(card) <= len(row) and row[int(card) - 1] in (None, FROG):
        return [int(card)]
    return []


def useful_cards(row: Row) -> list[Card]:
    """The cards that have a place in `row`."""
    if None not in row:
        return []
    return [*(number for number, shown in zip(NUMBERS, row, strict=False) if shown in (None, FROG)), FROG]


def legal_actions(tableau: Tableau) -> tuple[Action, ...]:
    """What may be done in a game that has not ended."""
    if tableau.advanced is not None:
        return (DEAL,)
    row = tableau.rows[tableau.turn]
    if tableau.hand is None:
        # Ruling: only a card that can be placed may be taken, or players could pass for ever.
        return (DRAW, TAKE) if tableau.garbage and slots_for(tableau.garbage[-1], row) else (DRAW,)
    slots = slots_for(tableau.hand, row)
    if not slots:
        return (DISCARD,)
    # Ruling: a card must be placed, except that a frog may be left to stand in for a number not taken.
    if row[slots[0] - 1] == FROG and not tableau.taken:
        return (PLACE[slots[0]], DISCARD)
    return tuple(PLACE[slot] for slot in slots)


def play(tableau: Tableau, action: Action, reveal: Reveal) -> Tableau:
    """The tableau after a legal action."""
    match action.kind:
        case "draw":
            return _draw(tableau, reveal)
        case "take":
            return tableau._replace(hand=tableau.garbage[-1], garbage=tableau.garbage[:-1], taken=True)
        case "place":
            return _place(tableau, Slot(tableau.turn, action.slot), reveal)
        case "discard":
            return _discard(tableau, reveal)
        case "deal":
            return deal(tableau.options, tableau.round + 1, next_lengths(tableau), tableau.turn)


def _draw(tableau: Tableau, reveal: Reveal) -> Tableau:
    if tableau.draw_pile == 0:
        # Ruling: the garbage pile, less its top card, becomes the new draw pile.
        tableau = tableau._replace(
            draw_pile=len(tableau.garbage) - 1,
            reshuffled=tuple(sorted(tableau.garbage[:-1])),
            reshuffles=tableau.reshuffles + 1,
            garbage=tableau.garbage[-1:],
        )
    card = reveal(tableau, None)
    left = list(tableau.reshuffled)
    if left:
        left.remove(card)
    return tableau._replace(hand=card, draw_pile=tableau.draw_pile - 1, reshuffled=tuple(left))


def _place(tableau: Tableau, slot: Slot, reveal: Reveal) -> Tableau:
    lifted = tableau.rows[slot.seat][slot.number - 1] or reveal(tableau, slot)
    rows = _showing(tableau.rows, slot, tableau.hand)
    winner = tableau.round_winner
    if winner is None and None not in rows[slot.seat]:
        winner = slot.seat
    return tableau._replace(rows=rows, hand=lifted, taken=False, round_winner=winner)


def _discard(tableau: Tableau, reveal: Reveal) -> Tableau:
    assert tableau.hand is not None
    following = (tableau.turn + 1) % tableau.options.players
    tableau = tableau._replace(garbage=(*tableau.garbage, tableau.hand), hand=None, turn=following)
    # Once the turn is back with the round's winner, everyone else has had their one more turn.
    return _end_round(tableau, reveal) if following == tableau.round_winner else tableau


def _end_round(tableau: Tableau, reveal: Reveal) -> Tableau:
    advanced = []
    for seat, row in enumerate(tableau.rows):
        face_down = [Slot(seat, number) for number in slots_for(FROG, row)]
        for slot in face_down:
            tableau = tableau._replace(rows=_showing(tableau.rows, slot, reveal(tableau, slot)))
        lucky = all(is_right(card, number) for number, card in enumerate(tableau.rows[seat], 1))
        if not face_down or (tableau.options.last_chance and lucky):
            advanced.append(seat)
    return tableau._replace(advanced=tuple(advanced))


def is_right(card: Card | None, slot: int) -> bool:
    """Whether a card counts at last chance. Ruling: a frog is right in any slot."""
    return card in (str(slot), FROG)


def next_lengths(tableau: Tableau) -> tuple[int, ...]:
    """Each seat's row length, once those who advanced in this round have taken their step."""
    step = 1 if tableau.options.climb_to else -1
    return tuple(
        len(row) + step * (seat in (tableau.advanced or ())) for seat, row in enumerate(tableau.rows)
    )


def outcome(tableau: Tableau) -> Outcome | None:
    if tableau.advanced is None:
        return None
    goal = tableau.options.goal
    winners = tuple(seat for seat in tableau.advanced if len(tableau.rows[seat]) == goal[seat])
    return Outcome(winners, "row") if winners else None


def candidates(tableau: Tableau, slot: Slot | None) -> Counter[Card]:
    """The cards that `reveal` could name for `slot`, each copy as likely as any other."""
    if slot is None and tableau.reshuffled:
        return Counter(tableau.reshuffled)
    seen = [
        *tableau.garbage,
        *tableau.reshuffled,
        tableau.hand,
        *(card for row in tableau.rows for card in row),
    ]
    return Counter(tableau.options.deck) - Counter(card for card in seen if card is not None)


def _showing(rows: tuple[Row, ...], slot: Slot, card: Card | None) -> tuple[Row, ...]:
    row = rows[slot.seat]
    row = (*row[: slot.number - 1], card, *row[slot.number :])
    return (*rows[: slot.seat], row, *rows[slot.seat + 1 :])
