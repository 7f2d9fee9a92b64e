"""How a match's games start. Each opener takes the rules, and lets either side move first."""

import json
import random
from collections.abc import Callable
from typing import TypeAlias

from frogpond import bots, pifrog
from frogpond.core.state import Json
from frogpond.pifrog import engine
from frogpond.pifrog.board import PIGS, SIDES
from frogpond.pifrog.engine.constants import NETWORKS
from frogpond.pifrog.engine.setup import onward_facings
from frogpond.pifrog.rules import finish_forward
from training import variants

Opener: TypeAlias = Callable[[random.Random, Json], pifrog.State]

_LATEST_START = 40  # Plies.
_LEVEL = range(-80, 0)  # Scores for Pigs, whose chances a short search underrates.


def named_rules(name: str) -> Json:
    """A preset, a variant that is held out of training, or options as JSON."""
    known: dict[str, Json] = {**pifrog.PRESETS, **variants.HELD_OUT}
    return known[name] if name in known else dict(json.loads(name))


def own_set_up(rng: random.Random, rules: Json) -> pifrog.State:
    """The players place their own pieces."""
    return pifrog.new_game(**{"first": rng.choice(SIDES)} | rules)


def usual_start(rng: random.Random, rules: Json) -> pifrog.State:
    """Every piece faces onward in some way, and most often straight ahead."""
    state = own_set_up(rng, rules)
    for side, squares in enumerate(finish_forward(state.board, state.options).pieces):
        for square in squares:
            onward = onward_facings(state.options, side, square)
            state = state.play(f"{square}={rng.choice([onward[0], *onward])}")
    return state


def mixed_rules(rng: random.Random, rules: Json) -> pifrog.State:
    """Likewise, in a variant that is drawn at random."""
    limits = {
        "repetition_limit": rng.choice((2, 3, None)),
        "quiet_limit": rng.choice((50, 100)),
        "frogs_win_draws": rng.random() < 0.25,
    }
    return usual_start(rng, variants.draw(rng, rng.choice(NETWORKS)) | limits | rules)


def level_middle_game(rng: random.Random, rules: Json) -> pifrog.State:
    """A position from weak play that the engine finds about level.

    Pigs wins nearly every rulebook game between strong players, so the usual start tells them apart slowly.
    """
    while True:
        state, bot = usual_start(rng, rules), bots.create("pifrog", "level4", seed=rng.getrandbits(32))
        for ply in range(_LATEST_START):
            if state.to_move is None:
                break
            view = state.view(state.to_move)
            sign = 1 if state.to_move == PIGS else -1
            if ply % 3 == 0 and ply > 8 and sign * engine.analyse(view, nodes=1000)[0].score in _LEVEL:
                return pifrog.from_position(state.position.rpartition("/")[0] + "/0", **rules)
            state = state.play(bot.choose(view))


OPENERS: dict[str, Opener] = {
    "usual": usual_start,
    "mixed": mixed_rules,
    "own": own_set_up,
    "level": level_middle_game,
}
