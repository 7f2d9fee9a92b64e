"""The rules and the built-in bots in one kernel. Tests replay its log through the plain rules and bots.

Numba's cache notices only changes in a kernel's own file, so this one imports nothing from the package.

A card is its place in `cards.COPIES`, and so a number is also its slot, counted from 0. Sets of slots, cards
and seats are bit masks. Nothing is dealt ahead: a card is picked from the unseen ones when it is turned
over, which gives the same chances as a shuffle and skips the cards that a round never reaches.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])
Table: TypeAlias = Any  # A NumPy record, whose fields types cannot name.
Array: TypeAlias = Any

SEATS, SLOTS, CARDS = 4, 8, 60
FROG = 8
RANDOM, SLEEPY, GREEDY, COUNTER = range(4)
# The log's codes: an action's place in `actions.ACTIONS`, or SEEN plus a card that was turned over.
DRAW, TAKE, DISCARD, DEAL, PLACE = range(5)
SEEN = 16
_LOG_SIZE = 1 << 13  # It wraps around, but no game comes near this.

_RULES = ("players", "first", "step", "last_chance", "long")
_COUNTS = ("unseen_count", "draw_count", "garbage_count", "reshuffled", "starter", "logged", "actions")
TABLE = np.dtype(
    [
        ("dice", np.uint64),
        *((name, np.int64) for name in (*_RULES, *_COUNTS)),
        *((name, np.int64, SEATS) for name in ("bots", "row", "goal", "length", "face_down", "frogs")),
        *((name, np.uint8, CARDS) for name in ("deck", "unseen", "new_pile", "garbage")),
        ("log", np.uint8, _LOG_SIZE),
    ],
    align=True,
)
# In a long game `winners` are the climb's, and the counts cover both legs.
RESULT = np.dtype([(name, np.int64) for name in ("winners", "first_winners", "actions", "rounds", "turns")])


def _compiled(function: Function, **options: bool) -> Function:
    # Nothing here allocates, so it can do without reference counts (`_nrt`).
    jit = cast(Any, numba.njit)(nogil=True, error_model="numpy", no_cfunc_wrapper=True, _nrt=False, **options)
    return cast(Function, jit(function))


def _inlined(function: Function) -> Function:
    return _compiled(function, forceinline=True, no_cpython_wrapper=True)


def _rare(function: Function) -> Function:
    return _compiled(function, no_cpython_wrapper=True)


def _cached(function: Function) -> Function:
    try:
        return _compiled(function, cache=True)
    except RuntimeError:  # Numba found no folder that it may write to.
        return _compiled(function)


@_inlined
def _roll(table: Table, sides: int) -> Any:
    """A number below `sides`, by SplitMix64. It is unsigned, so an index needs no test of its sign."""
    table.dice += np.uint64(0x9E3779B97F4A7C15)
    bits = (table.dice ^ table.dice >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return (bits >> np.uint64(8)) * np.uint64(sides) >> np.uint64(56)


@_inlined
def _note(table: Table, code: int) -> None:
    table.log[table.logged & _LOG_SIZE - 1] = code
    table.logged += 1


@_inlined
def _act(table: Table, action: int) -> None:
    _note(table, action)
    table.actions += 1


@_inlined
def _pick(table: Table, cards: Array, count: int) -> int:
    """One of the first `count` cards, which moves to the last of those places."""
    place, last = _roll(table, count), np.uint64(count - 1)
    card: int = cards[place]
    cards[place], cards[last] = cards[last], card
    _note(table, SEEN + card)
    return card


@_inlined
def _turn_over(table: Table) -> int:
    table.unseen_count -= 1
    return _pick(table, table.unseen, table.unseen_count + 1)


@_rare
def _draw_from_old_garbage(table: Table) -> int:
    if table.draw_count == 0:
        table.draw_count = table.garbage_count - 1
        for place in range(table.draw_count):
            table.new_pile[place] = table.garbage[place]
        table.garbage[0] = table.garbage[table.draw_count]
        table.garbage_count = table.reshuffled = 1
    table.draw_count -= 1
    return _pick(table, table.new_pile, table.draw_count + 1)


@_inlined
def _draw(table: Table) -> int:
    if table.reshuffled or table.draw_count == 0:
        return _draw_from_old_garbage(table)
    table.draw_count -= 1
    return _turn_over(table)


@_inlined
def _copies(cards: Array, count: int, card: int) -> int:
    found = 0
    for place in range(count):
        found += cards[place] == card
    return found


@_rare
def _scarcest_slot(table: Table, seat: int, face_down: int) -> int:
    """Where `bots.Counter` puts a frog."""
    feeder = (seat or table.players) - 1
    needed = table.face_down[feeder] | table.frogs[feeder]
    best, least = 0, 4 * CARDS
    for slot in range(SLOTS):
        if face_down >> slot & 1:
            copies = _copies(table.unseen, table.unseen_count, slot)
            if table.draw_count == 0:
                copies = max(copies, _copies(table.garbage, table.garbage_count - 1, slot))
            elif table.reshuffled:
                copies = max(copies, _copies(table.new_pile, table.draw_count, slot))
            supply = 2 * copies if needed >> slot & 1 else 4 * copies + 1
            if supply < least:
                best, least = slot, supply
    return best


@_inlined
def _slot_for_frog(table: Table, seat: int, face_down: int) -> int:
    if table.bots[seat] == COUNTER:
        return _scarcest_slot(table, seat, face_down)
    if table.bots[seat] == RANDOM:
        while True:
            slot = int(np.int64(_roll(table, SLOTS)))
            if face_down >> slot & 1:
                return slot
    # Counting the slots below the lowest has no branch to mispredict.
    below, slot = (face_down & -face_down) - 1, 0
    for place in range(SLOTS):
        slot += below >> place & 1
    return slot


@_inlined
def _play_turn(table: Table, seat: int) -> None:
    """A turn of a seat that still has a face-down card."""
    bot, face_down, frogs = table.bots[seat], table.face_down[seat], table.frogs[seat]
    hand = table.garbage[np.uint64(max(table.garbage_count - 1, 0))]
    fits = table.garbage_count > 0 and (face_down | frogs | 1 << FROG) >> hand & 1
    taken = fits and (bot >= GREEDY or _roll(table, 2) == 0)
    if taken:
        _act(table, TAKE)
        table.garbage_count -= 1
    else:
        _act(table, DRAW)
        hand = _draw(table)
    while face_down:
        if face_down >> hand & 1:
            _act(table, PLACE + hand)
            face_down ^= 1 << hand
            hand = _turn_over(table)
        elif not (frogs | 1 << FROG) >> hand & 1:
            break
        elif hand == FROG:
            slot = _slot_for_frog(table, seat, face_down)
            _act(table, PLACE + slot)
            face_down ^= 1 << slot
            frogs |= 1 << slot
            hand = _turn_over(table)
        elif bot == RANDOM and not taken and _roll(table, 2) == 0:
            break
        else:
            _act(table, PLACE + hand)
            frogs ^= 1 << hand
            hand = FROG
        taken = False
    _act(table, DISCARD)
    table.garbage[np.uint64(table.garbage_count)] = hand
    table.garbage_count += 1
    table.face_down[seat], table.frogs[seat] = face_down, frogs


@_inlined
def _advancing(table: Table) -> int:
    """Turn the face-down cards over, and name the seats that advance."""
    seats = 0
    for seat in range(table.players):
        face_down = table.face_down[seat]
        advances = face_down == 0 or table.last_chance != 0
        while face_down:
            lowest = face_down & -face_down
            face_down ^= lowest
            advances &= (lowest | 1 << FROG) >> _turn_over(table) & 1 != 0
        seats |= advances << seat
    return seats


@_inlined
def _play_round(table: Table, result: Table) -> int:
    """Returns the seats that advance, and leaves the round's winner in `starter`."""
    table.unseen_count = table.draw_count = CARDS
    table.garbage_count = table.reshuffled = 0
    for seat in range(table.players):
        table.face_down[seat], table.frogs[seat] = (1 << table.length[seat]) - 1, 0
        table.draw_count -= table.length[seat]
    seat, winner = table.starter, -1
    while seat != winner:
        _play_turn(table, seat & SEATS - 1)
        result.turns += 1
        if winner < 0 and table.face_down[seat & SEATS - 1] == 0:
            winner = seat
        seat = seat + 1 if seat + 1 < table.players else 0
    table.starter = winner
    result.rounds += 1
    return _advancing(table)


@_rare
def _play_leg(table: Table, result: Table, goal: Array, step: int) -> int:
    """Returns the winners, and leaves the last round's lengths in `length`."""
    while True:
        advancing, winners = _play_round(table, result), 0
        for seat in range(table.players):
            winners |= (table.length[seat] == goal[seat]) << seat & advancing
        if winners:
            return winners
        for seat in range(table.players):
            table.length[seat] += step * (advancing >> seat & 1)
        _act(table, DEAL)


@_cached
def play_games(table: Table, seeds: Array, results: Array) -> None:
    """Play a game from each seed. `results` must start as zeros."""
    for game in range(len(seeds)):
        table.dice, table.starter, table.logged, table.actions = seeds[game], table.first, 0, 0
        for place in range(CARDS):
            table.unseen[place] = table.deck[place]
        for seat in range(SEATS):
            table.length[seat] = table.row[seat]
        result = results[game]
        result.winners = result.first_winners = _play_leg(table, result, table.goal, table.step)
        if table.long:
            result.winners = _play_leg(table, result, table.row, -table.step)
        result.actions = table.actions
