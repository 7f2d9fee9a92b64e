"""One game between two levels, for the measurements behind the suggested opponent."""

from typing import NamedTuple

from frogpond import bots, pifrog
from frogpond.pifrog import head_starts
from frogpond.pifrog.board import FROGS, PIGS, SIDES
from frogpond.pifrog.state import State

# At its usual second an action, one game would take a minute.
_LEVEL8_SECONDS = 0.04


class Pairing(NamedTuple):
    preset: str
    pigs: int
    frogs: int
    head_start: int
    """The steps that Pigs has, or, below zero, that Frogs has."""


def play(pairing: Pairing, seed: int) -> State:
    """The finished game. Pieces start facing forward, since the set-up matters little and costs much."""
    options = pifrog.PRESETS[pairing.preset] | {"setup": "forward", "first": SIDES[seed % 2]}
    if steps := pairing.head_start:
        level = pifrog.new_game(**options).options
        options |= head_starts.targets(level, PIGS if steps > 0 else FROGS, abs(steps))
    state = pifrog.new_game(**options)
    players = [
        bots.create(
            "pifrog", f"level{level}", seed=2 * seed + side, seconds=_LEVEL8_SECONDS if level == 8 else None
        )
        for side, level in enumerate((pairing.pigs, pairing.frogs))
    ]
    while (side := state.to_move) is not None:
        state = state.play(players[side].choose(state.view(side)))
    return state


def score(state: State, side: int) -> float:
    assert state.outcome
    return float(side in state.outcome.winners) if state.outcome.winners else 0.5
