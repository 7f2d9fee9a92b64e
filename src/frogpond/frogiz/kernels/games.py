"""The rules and the built-in bots in one kernel. Tests replay its log through the plain rules and bots.

A card is its place in `cards.COPIES`, and so a number is also its slot, counted from 0. Sets of slots, cards
and seats are bit masks. Nothing is dealt ahead: a card is picked from the unseen ones when it is turned
over, which gives the same chances as a shuffle and skips the cards that a round never reaches.
"""

from typing import Any

import numpy as np

from frogpond.core.jit import Array, Compiler, Record

jit = Compiler()  # These kernels use nothing from another file.

SEATS, SLOTS, CARDS = 4, 8, 260
FROG = 8
RANDOM, SLEEPY, GREEDY, COUNTER = range(4)
# The log's codes: an action's place in `actions.ACTIONS`, or SEEN plus a card that was turned over.
DRAW, TAKE, DISCARD, DEAL, PLACE = range(5)
SEEN = 16
_LOG_SIZE = 1 << 13  # It wraps around, but no game comes near this.

_RULES = ("cards", "players", "first", "step", "last_chance", "long")
_COUNTS = ("unseen_count", "draw_count", "garbage_count", "reshuffled", "starter", "logged", "actions")
GAME = np.dtype(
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
_WITHIN = ("longest_chain", "long_chains", "comeback", "last_chance_escapes")
RESULT = np.dtype(
    [(name, np.int64) for name in ("winners", "first_winners", "actions", "rounds", "turns", *_WITHIN)]
)
LONG_CHAIN, FAR_BEHIND = 3, 2  # Cards placed in one turn, and steps behind the leader.


@jit.inlined
def _roll(game: Record, sides: int) -> Any:
    """A number below `sides`, by SplitMix64. It is unsigned, which spares a check for a negative index."""
    game.dice += np.uint64(0x9E3779B97F4A7C15)
    bits = (game.dice ^ game.dice >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return (bits >> np.uint64(9)) * np.uint64(sides) >> np.uint64(55)


@jit.inlined
def _note(game: Record, code: int) -> None:
    game.log[game.logged & _LOG_SIZE - 1] = code
    game.logged += 1


@jit.inlined
def _act(game: Record, action: int) -> None:
    _note(game, action)
    game.actions += 1


@jit.inlined
def _pick(game: Record, cards: Array, count: int) -> int:
    """One of the first `count` cards, which moves to the last of those places."""
    place, last = _roll(game, count), np.uint64(count - 1)
    card: int = cards[place]
    cards[place], cards[last] = cards[last], card
    _note(game, SEEN + card)
    return card


@jit.inlined
def _turn_over(game: Record) -> int:
    game.unseen_count -= 1
    return _pick(game, game.unseen, game.unseen_count + 1)


@jit.kernel
def _draw_from_old_garbage(game: Record) -> int:
    if game.draw_count == 0:
        game.draw_count = game.garbage_count - 1
        for place in range(game.draw_count):
            game.new_pile[place] = game.garbage[place]
        game.garbage[0] = game.garbage[game.draw_count]
        game.garbage_count = game.reshuffled = 1
    game.draw_count -= 1
    return _pick(game, game.new_pile, game.draw_count + 1)


@jit.inlined
def _draw(game: Record) -> int:
    if game.reshuffled or game.draw_count == 0:
        return _draw_from_old_garbage(game)
    game.draw_count -= 1
    return _turn_over(game)


@jit.inlined
def _copies(cards: Array, count: int, card: int) -> int:
    found = 0
    for place in range(count):
        found += cards[place] == card
    return found


@jit.kernel
def _scarcest_slot(game: Record, seat: int, face_down: int) -> int:
    """Where `bots.Counter` puts a frog."""
    feeder = (seat or game.players) - 1
    needed = game.face_down[feeder] | game.frogs[feeder]
    best, least = 0, 4 * CARDS
    for slot in range(SLOTS):
        if face_down >> slot & 1:
            copies = _copies(game.unseen, game.unseen_count, slot)
            if game.draw_count == 0:
                copies = max(copies, _copies(game.garbage, game.garbage_count - 1, slot))
            elif game.reshuffled:
                copies = max(copies, _copies(game.new_pile, game.draw_count, slot))
            supply = 2 * copies if needed >> slot & 1 else 4 * copies + 1
            if supply < least:
                best, least = slot, supply
    return best


@jit.inlined
def _slot_for_frog(game: Record, seat: int, face_down: int) -> int:
    if game.bots[seat] == COUNTER:
        return _scarcest_slot(game, seat, face_down)
    if game.bots[seat] == RANDOM:
        while True:
            slot = int(np.int64(_roll(game, SLOTS)))
            if face_down >> slot & 1:
                return slot
    # Counting the slots below the lowest has no branch to mispredict.
    below, slot = (face_down & -face_down) - 1, 0
    for place in range(SLOTS):
        slot += below >> place & 1
    return slot


@jit.inlined
def draw_card(game: Record) -> int:
    _act(game, DRAW)
    return _draw(game)


@jit.inlined
def cover(game: Record, seat: int, slot: int) -> int:
    """Put a frog on a face-down slot. Returns the card that lay there."""
    _act(game, PLACE + slot)
    game.face_down[seat] ^= 1 << slot
    game.frogs[seat] |= 1 << slot
    return _turn_over(game)


@jit.inlined
def discard(game: Record, card: int) -> None:
    _act(game, DISCARD)
    game.garbage[np.uint64(game.garbage_count)] = card
    game.garbage_count += 1


@jit.inlined
def play_turn(game: Record, seat: int) -> None:
    """A turn of a seat that still has a face-down card."""
    bot, face_down, frogs = game.bots[seat], game.face_down[seat], game.frogs[seat]
    hand = game.garbage[np.uint64(max(game.garbage_count - 1, 0))]
    fits = game.garbage_count > 0 and (face_down | frogs | 1 << FROG) >> hand & 1
    taken = fits and (bot >= GREEDY or _roll(game, 2) == 0)
    if taken:
        _act(game, TAKE)
        game.garbage_count -= 1
    else:
        hand = draw_card(game)
    play_hand(game, seat, hand, taken)


@jit.inlined
def play_hand(game: Record, seat: int, hand: int, taken: bool) -> None:
    """The rest of a turn."""
    bot, face_down, frogs = game.bots[seat], game.face_down[seat], game.frogs[seat]
    while face_down:
        if face_down >> hand & 1:
            _act(game, PLACE + hand)
            face_down ^= 1 << hand
            hand = _turn_over(game)
        elif not (frogs | 1 << FROG) >> hand & 1:
            break
        elif hand == FROG:
            slot = _slot_for_frog(game, seat, face_down)
            _act(game, PLACE + slot)
            face_down ^= 1 << slot
            frogs |= 1 << slot
            hand = _turn_over(game)
        elif bot == RANDOM and not taken and _roll(game, 2) == 0:
            break
        else:
            _act(game, PLACE + hand)
            frogs ^= 1 << hand
            hand = FROG
        taken = False
    discard(game, hand)
    game.face_down[seat], game.frogs[seat] = face_down, frogs


@jit.inlined
def _advancing(game: Record, result: Record) -> int:
    """Turn the face-down cards over, and name the seats that advance."""
    seats = 0
    for seat in range(game.players):
        face_down = game.face_down[seat]
        advances = face_down == 0 or game.last_chance != 0
        while face_down:
            lowest = face_down & -face_down
            face_down ^= lowest
            advances &= (lowest | 1 << FROG) >> _turn_over(game) & 1 != 0
        seats |= advances << seat
        result.last_chance_escapes += advances and game.face_down[seat] != 0
    return seats


@jit.inlined
def _play_round(game: Record, result: Record) -> int:
    """Returns the seats that advance, and leaves the round's winner in `starter`."""
    game.unseen_count = game.draw_count = game.cards
    game.garbage_count = game.reshuffled = 0
    for seat in range(game.players):
        game.face_down[seat], game.frogs[seat] = (1 << game.length[seat]) - 1, 0
        game.draw_count -= game.length[seat]
    return finish_round(game, result, game.starter, -1)


@jit.inlined
def finish_round(game: Record, result: Record, seat: int, winner: int) -> int:
    """From the start of a seat's turn. `winner` is -1 while no row is complete."""
    while seat != winner:
        before = game.actions
        play_turn(game, seat & SEATS - 1)
        chain = game.actions - before - 2
        result.longest_chain = max(result.longest_chain, chain)
        result.long_chains += chain >= LONG_CHAIN
        result.turns += 1
        if winner < 0 and game.face_down[seat & SEATS - 1] == 0:
            winner = seat
        seat = seat + 1 if seat + 1 < game.players else 0
    game.starter = winner
    result.rounds += 1
    return _advancing(game, result)


@jit.kernel
def _play_leg(game: Record, result: Record, goal: Array, step: int) -> int:
    """Returns the winners, and leaves the last round's lengths in `length`."""
    were_behind = 0
    while True:
        advancing, winners, fewest = _play_round(game, result), 0, SLOTS
        for seat in range(game.players):
            fewest = min(fewest, abs(goal[seat] - game.length[seat]))
        for seat in range(game.players):
            were_behind |= (abs(goal[seat] - game.length[seat]) >= fewest + FAR_BEHIND) << seat
            winners |= (game.length[seat] == goal[seat]) << seat & advancing
        if winners:
            result.comeback = winners & were_behind != 0
            return winners
        for seat in range(game.players):
            game.length[seat] += step * (advancing >> seat & 1)
        _act(game, DEAL)


@jit.kernel
def play_game(game: Record, result: Record) -> None:
    """From `game.dice`. `result` must start as zeros."""
    game.starter, game.logged, game.actions = game.first, 0, 0
    for place in range(game.cards):
        game.unseen[place] = game.deck[place]
    for seat in range(SEATS):
        game.length[seat] = game.row[seat]
    result.winners = result.first_winners = _play_leg(game, result, game.goal, game.step)
    if game.long:
        result.winners = _play_leg(game, result, game.row, -game.step)
    result.actions = game.actions


@jit.kernel
def play_games(game: Record, seeds: Array, results: Array) -> None:
    for number in range(len(seeds)):
        game.dice = seeds[number]
        play_game(game, results[number])
