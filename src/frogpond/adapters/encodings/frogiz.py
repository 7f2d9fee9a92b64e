"""Frogiz as numbers. All of it is made from a view, so nothing can depend on a face-down card."""

import functools
import math
from collections import Counter

import numpy as np

from frogpond.adapters.encodings.common import Bytes, checked_index, mask
from frogpond.core.errors import wrong_type
from frogpond.frogiz import actions
from frogpond.frogiz.actions import ACTIONS, Action
from frogpond.frogiz.cards import COPIES, DECK, FROG, LONGEST_ROW, NUMBERS, Card
from frogpond.frogiz.view import View

__all__ = ["ACTION_COUNT", "CARDS", "action_at", "action_index", "action_mask", "fields", "observation"]

ACTION_COUNT = len(ACTIONS)
CARDS = tuple(COPIES)

_LARGEST = 127  # A larger draw pile, which only a changed deck has, is shown as this.
_INDICES = {action: index for index, action in enumerate(ACTIONS)}
_CARD_INDICES = {card: index for index, card in enumerate(CARDS)}
_FACE_DOWN, _OWN_NUMBER, _FROG, _OTHER = _SHOWS = range(4)
_SHOWN = [{None: _FACE_DOWN, number: _OWN_NUMBER, FROG: _FROG} for number in NUMBERS]


def action_index(action: Action | str) -> int:
    return _INDICES[actions.parse(action)]


def action_at(view: View, index: int) -> Action:
    """The action that `index` stands for, legal or not."""
    _check(view)
    return ACTIONS[checked_index(index, ACTION_COUNT)]


def legal_indices(view: View) -> list[int]:
    return sorted(_INDICES[action] for action in view.legal_actions())


def action_mask(view: View) -> Bytes:
    """1 for each action that is open to the view's seat."""
    _check(view)
    return mask(legal_indices(view), ACTION_COUNT)


def layout(players: int, deck: tuple[Card, ...] = DECK) -> dict[str, tuple[tuple[int, ...], int]]:
    """Each field of an observation, in order, with its shape and its highest value."""
    seats, cards, most = (players,), (len(CARDS),), max(Counter(deck).values())
    return {
        "rows": ((players, LONGEST_ROW, len(_SHOWS)), 1),
        "goal": (seats, LONGEST_ROW),
        "turn": (seats, 1),
        "round_winner": (seats, 1),
        "advanced": (seats, 1),
        "hand": (cards, 1),
        "taken": ((1,), 1),
        "garbage_top": (cards, 1),
        "garbage": (cards, most),
        "reshuffled": (cards, most),
        "draw_pile": ((1,), min(len(deck), _LARGEST)),
    }


@functools.cache
def _starts(players: int) -> tuple[dict[str, int], int]:
    starts, size = {}, 0
    for name, (shape, _) in layout(players).items():
        starts[name] = size
        size += math.prod(shape)
    return starts, size


def highest(players: int, view: View | None = None) -> Bytes:
    """The highest value of each number in an observation, with the deck of `view` or the box's."""
    deck = view.options.deck if view else DECK
    return np.concatenate(
        [np.full(math.prod(shape), top, np.int8) for shape, top in layout(players, deck).values()]
    )


def fields(observation: Bytes, players: int) -> dict[str, Bytes]:
    """An observation's parts by name, shaped, and sharing its memory."""
    if not isinstance(observation, np.ndarray):
        raise wrong_type("observation", "an array", observation)
    if not isinstance(players, int | np.integer):
        raise wrong_type("players", "a whole number", players)
    starts, _ = _starts(players)
    return {
        name: observation[starts[name] : starts[name] + math.prod(shape)].reshape(shape)
        for name, (shape, _) in layout(players).items()
    }


def observation(view: View) -> Bytes:
    """One flat array. Seats are counted clockwise from the view's own, or from seat 0 for a spectator."""
    _check(view)
    tableau = view.tableau
    players, goal = tableau.options.players, tableau.options.goal
    at, size = _starts(players)
    # Setting single items is several times faster in a bytearray than in an array.
    values = bytearray(size)
    for place in range(players):
        seat = ((view.seat or 0) + place) % players
        slot = at["rows"] + place * LONGEST_ROW * len(_SHOWS)
        for card, shown in zip(tableau.rows[seat], _SHOWN, strict=False):
            values[slot + shown.get(card, _OTHER)] = 1
            slot += len(_SHOWS)
        values[at["goal"] + place] = goal[seat]
        values[at["turn"] + place] = seat == view.to_move
        values[at["round_winner"] + place] = seat == tableau.round_winner
        values[at["advanced"] + place] = seat in (tableau.advanced or ())
    if tableau.hand is not None:
        values[at["hand"] + _CARD_INDICES[tableau.hand]] = 1
    values[at["taken"]] = tableau.taken
    if tableau.garbage:
        values[at["garbage_top"] + _CARD_INDICES[tableau.garbage[-1]]] = 1
    for start, pile in (at["garbage"], tableau.garbage), (at["reshuffled"], tableau.reshuffled):
        for card in pile:
            values[start + _CARD_INDICES[card]] += 1
    values[at["draw_pile"]] = min(tableau.draw_pile, _LARGEST)
    return np.frombuffer(values, np.int8)


def _check(view: object) -> None:
    if not isinstance(view, View):
        raise wrong_type("view", "a view of a Frogiz game", view)
