"""The rules of Frogiz, from the deal to the last round.

They work on a `Table`, which holds only what everyone can see. Whenever a card is turned over they ask
`reveal` what it is. That is chance's only way in: a seeded game answers from its shuffle, and a tool may
answer with any card of `candidates`.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from frogpond.core.state import Outcome
from frogpond.frogiz.actions import DEAL, DISCARD, DRAW, PLACE, TAKE, Action
from frogpond.frogiz.cards import COPIES, DECK, FROG, NUMBERS, Card
from frogpond.frogiz.options import Options

Row: TypeAlias = tuple[Card | None, ...]  # None is a face-down card.


class Table(NamedTuple):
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
Reveal: TypeAlias = Callable[[Table, Slot | None], Card]


def deal(options: Options, round: int, lengths: tuple[int, ...], first: int) -> Table:
    rows = tuple((None,) * length for length in lengths)
    return Table(options, round, rows, turn=first, draw_pile=len(DECK) - sum(lengths))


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


def legal_actions(table: Table) -> tuple[Action, ...]:
    """What may be done in a game that has not ended."""
    if table.advanced is not None:
        return (DEAL,)
    row = table.rows[table.turn]
    if table.hand is None:
        # Ruling: only a card that can be placed may be taken, or players could pass for ever.
        return (DRAW, TAKE) if table.garbage and slots_for(table.garbage[-1], row) else (DRAW,)
    slots = slots_for(table.hand, row)
    if not slots:
        return (DISCARD,)
    # Ruling: a card must be placed, except that a frog may be left to stand in for a number not taken.
    if row[slots[0] - 1] == FROG and not table.taken:
        return (PLACE[slots[0]], DISCARD)
    return tuple(PLACE[slot] for slot in slots)


def play(table: Table, action: Action, reveal: Reveal) -> Table:
    """The table after a legal action."""
    match action.kind:
        case "draw":
            return _draw(table, reveal)
        case "take":
            return table._replace(hand=table.garbage[-1], garbage=table.garbage[:-1], taken=True)
        case "place":
            return _place(table, Slot(table.turn, action.slot), reveal)
        case "discard":
            return _discard(table, reveal)
        case "deal":
            return deal(table.options, table.round + 1, next_lengths(table), table.turn)


def _draw(table: Table, reveal: Reveal) -> Table:
    if table.draw_pile == 0:
        # Ruling: the garbage pile, less its top card, becomes the new draw pile.
        table = table._replace(
            draw_pile=len(table.garbage) - 1,
            reshuffled=tuple(sorted(table.garbage[:-1])),
            reshuffles=table.reshuffles + 1,
            garbage=table.garbage[-1:],
        )
    card = reveal(table, None)
    left = list(table.reshuffled)
    if left:
        left.remove(card)
    return table._replace(hand=card, draw_pile=table.draw_pile - 1, reshuffled=tuple(left))


def _place(table: Table, slot: Slot, reveal: Reveal) -> Table:
    lifted = table.rows[slot.seat][slot.number - 1] or reveal(table, slot)
    rows = _showing(table.rows, slot, table.hand)
    winner = table.round_winner
    if winner is None and None not in rows[slot.seat]:
        winner = slot.seat
    return table._replace(rows=rows, hand=lifted, taken=False, round_winner=winner)


def _discard(table: Table, reveal: Reveal) -> Table:
    assert table.hand is not None
    following = (table.turn + 1) % table.options.players
    table = table._replace(garbage=(*table.garbage, table.hand), hand=None, turn=following)
    # Once the turn is back with the round's winner, everyone else has had their one more turn.
    return _end_round(table, reveal) if following == table.round_winner else table


def _end_round(table: Table, reveal: Reveal) -> Table:
    advanced = []
    for seat, row in enumerate(table.rows):
        face_down = [Slot(seat, number) for number in slots_for(FROG, row)]
        for slot in face_down:
            table = table._replace(rows=_showing(table.rows, slot, reveal(table, slot)))
        lucky = all(is_right(card, number) for number, card in enumerate(table.rows[seat], 1))
        if not face_down or (table.options.last_chance and lucky):
            advanced.append(seat)
    return table._replace(advanced=tuple(advanced))


def is_right(card: Card | None, slot: int) -> bool:
    """Whether a card counts at last chance. Ruling: a frog is right in any slot."""
    return card in (str(slot), FROG)


def next_lengths(table: Table) -> tuple[int, ...]:
    """Each seat's row length, once those who advanced in this round have taken their step."""
    step = 1 if table.options.climb_to else -1
    return tuple(len(row) + step * (seat in (table.advanced or ())) for seat, row in enumerate(table.rows))


def outcome(table: Table) -> Outcome | None:
    if table.advanced is None:
        return None
    goal = table.options.goal
    winners = tuple(seat for seat in table.advanced if len(table.rows[seat]) == goal[seat])
    return Outcome(winners, "row") if winners else None


def candidates(table: Table, slot: Slot | None) -> Counter[Card]:
    """The cards that `reveal` could name for `slot`, each copy as likely as any other."""
    if slot is None and table.reshuffled:
        return Counter(table.reshuffled)
    seen = [*table.garbage, *table.reshuffled, table.hand, *(card for row in table.rows for card in row)]
    return Counter(COPIES) - Counter(card for card in seen if card is not None)


def _showing(rows: tuple[Row, ...], slot: Slot, card: Card | None) -> tuple[Row, ...]:
    row = rows[slot.seat]
    row = (*row[: slot.number - 1], card, *row[slot.number :])
    return (*rows[: slot.seat], row, *rows[slot.seat + 1 :])
