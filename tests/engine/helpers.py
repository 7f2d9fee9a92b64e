"""Random games under every rule option, and a slow prover that uses only the plain rules."""

import itertools
import random

from frogpond import pifrog
from frogpond.pifrog.board import DIRECTIONS, SQUARES
from frogpond.pifrog.engine.native import NativeSearcher

START = "a1n,b1n,c1n,d1n,e1n,f1n,g1n/a7s,b7s,c7s,d7s,e7s,f7s,g7s/pigs/0"
MELEE = "a2ne,b4n,c3n,d4ne,e2n,f4nw,g6n/a6se,b5se,c5s,d6s,e5sw,f5s,g3sw/frogs/0"

_CHOICES = {
    "layout": ("row", "staggered"),
    "crush_needs_gap": (False, True),
    "max_jumps": (2, 3),
    "repetition_limit": (2, 3, None),
    "quiet_limit": (12, 100, None),
    "frogs_win_draws": (False, True),
}
EVERY_RULE_SET = [
    dict(zip(_CHOICES, values, strict=True)) for values in itertools.product(*_CHOICES.values())
]


def any_variant(rng: random.Random):
    """Home squares anywhere, with any numbers of pieces and targets that go with them."""
    squares, room = iter(rng.sample(SQUARES, 28)), [rng.randint(3, 14) for _ in range(2)]
    pieces = [rng.randint(3, min(size, 7)) for size in room]
    return rng.choice(EVERY_RULE_SET) | {
        "layout": "/".join(",".join(itertools.islice(squares, size)) for size in room),
        "pieces": pieces,
        "captures_to_win": [rng.randint(1, count) for count in pieces[::-1]],
        "home_to_win": [rng.randint(1, min(pieces[side], room[1 - side])) for side in range(2)],
    }


VARIANTS = [any_variant(random.Random(seed)) for seed in range(40)]


def scattered(rng: random.Random, sizes=(3, 7), **options):
    """A game in play, with its pieces anywhere. A side has more than `sizes` if it would else have lost."""
    pieces, targets = options.get("pieces", (7, 7)), options.get("captures_to_win", (5, 5))
    for _ in range(1000):
        squares = iter(rng.sample(SQUARES, 14))
        sides = [
            ",".join(
                next(squares) + rng.choice(list(DIRECTIONS))
                for _ in range(max(min(rng.randint(*sizes), most), most - fatal + 1))
            )
            for most, fatal in zip(pieces, targets[::-1], strict=True)
        ]
        state = pifrog.from_position(f"{sides[0]}/{sides[1]}/{rng.choice(('pigs', 'frogs'))}/0", **options)
        if state.outcome is None:
            return state
    raise AssertionError(f"every scattered game was already over, under {options}")


def lively_action(state, rng: random.Random):
    """Favours captures, then steps, then turning back: uniform play ends only by the quiet limit."""
    actions = state.legal_actions()
    for kind, share in (("capture", 0.9), ("step", 0.5)):
        favoured = [action for action in actions if action.kind == kind]
        if favoured and rng.random() < share:
            return rng.choice(favoured)
    again = [action for action in state.actions[-4:-3] if action in actions]
    return rng.choice(again or actions)


def searcher_at(state, **settings):
    searcher, view = NativeSearcher(nodes=20_000, **settings), state.view()
    searcher.set_position(view.board, view.options, view.history)
    return searcher


def wins_within(state, action, moves):
    """Whether `action` forces a win on the board within `moves` of the mover's actions."""
    mover, after = state.to_move, state.play(action)
    if after.outcome or moves == 1:
        return bool(
            after.outcome and after.outcome.reason in ("captures", "home") and mover in after.outcome.winners
        )
    return all(
        not reply.outcome
        and any(
            wins_within(reply, then, moves - 1)
            for then in reply.legal_actions()
            if moves > 2 or then.kind != "face"
        )
        for reply in map(after.play, after.legal_actions())
    )
