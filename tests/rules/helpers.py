"""Scripted games, and other small tools for the tests of the rules."""

import json
import random
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest

from frogpond import IllegalActionError, bots, frogiz

TESTS = Path(__file__).parent.parent


def vectors(game):
    return json.loads((TESTS / "vectors" / f"{game}.json").read_text())


def legal(state):
    return [str(action) for action in state.legal_actions()]


def moves(state):
    """A PiFroG state's steps and captures."""
    return sorted(action for action in legal(state) if "=" not in action)


def play(state, actions):
    for action in actions.split():
        state = state.play(action)
    return state


def deck(top):
    """A whole deck that begins with these cards."""
    cards = top.split()
    return cards + list((Counter(frogiz.DECK) - Counter(cards)).elements())


def dealt(rows, pile, actions="", **options):
    """A Frogiz game with these face-down rows (split by `|`) and this top of the draw pile."""
    lengths = [len(row.split()) for row in rows.split("|")]
    decks = [deck(f"{rows.replace('|', ' ')} {pile}")]
    return play(frogiz.new_game(players=len(lengths), row=lengths, decks=decks, seed=0, **options), actions)


def finish(state, name="greedy", seed=0):
    bot = bots.create(state.game, name, seed=seed)
    while state.to_move is not None:
        state = state.play(bot.choose(state.view(state.to_move)))
    return state


def exhausted_draw_pile(seed=0):
    """Four players who never take have emptied the draw pile.

    Nobody could finish: seat 0 holds every 8, seat 1 every 7, and the frogs lie under the missing numbers.
    """
    rows = ["8 8 8 8 8 8 frog can", "7 7 7 7 7 7 can frog", "1 1 1 2 2 2 shoe frog", "3 3 3 4 4 4 shoe frog"]
    state = frogiz.new_game(players=4, decks=[deck(" ".join(rows))], seed=seed)
    while state.view().draw_pile or state.view().hand:
        state = state.play(state.legal_actions()[0])
    return state


def lively_action(state, chance: random.Random):
    """A random action. Uniform PiFroG almost never captures, so this favours captures, then steps."""
    actions = state.legal_actions()
    for kind, share in (("capture", 0.9), ("step", 0.7)):
        favoured = [action for action in actions if action.kind == kind]
        if favoured and chance.random() < share:
            return chance.choice(favoured)
    return chance.choice(actions)


@contextmanager
def refused(code, kind=IllegalActionError):
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.value.code == code


def hidden_cards_changed(state, chance: random.Random):
    """The same Frogiz game, replayed with this round's unseen cards shuffled among their places."""
    view = state.view()
    decks = [list(state.shuffle.deck(number)) for number in range(1, view.round + 1)]
    slots = [card for row in view.rows for card in row]
    hidden = [index for index, card in enumerate(slots) if card is None]
    if not view.to_json()["reshuffled"]:
        hidden += range(60 - view.draw_pile, 60)
    cards = [decks[-1][index] for index in hidden]
    chance.shuffle(cards)
    for index, card in zip(hidden, cards, strict=True):
        decks[-1][index] = card
    twin = frogiz.new_game(**state.options.to_json(), decks=decks, seed=state.shuffle.seed)
    return play(twin, " ".join(map(str, state.actions)))
