"""From Frogpond's views to OpenSpiel's states, so that OpenSpiel's algorithms can be Frogpond's bots."""

import random

import pyspiel

from frogpond import frogiz, pifrog
from frogpond.adapters.openspiel import common, dealer
from frogpond.adapters.openspiel.frogiz import FrogizState
from frogpond.adapters.openspiel.pifrog import PiFroGState
from frogpond.core.errors import OptionError, quoted


def from_view(view: frogiz.View | pifrog.View, seed: int | None = None) -> FrogizState | PiFroGState:
    """An OpenSpiel state that looks like `view`. `seed` fixes the guess at Frogiz's face-down cards."""
    if isinstance(view, pifrog.View):
        return PiFroGState(
            pyspiel.load_game("pifrog", common.parameters("pifrog", view.options)), view.state()
        )
    if not isinstance(view, frogiz.View):
        raise OptionError("not_a_view", "from_view takes state.view(seat), not {value}", value=quoted(view))
    # The tableau carries its own options, handicaps included, which OpenSpiel's parameters cannot express.
    game = pyspiel.load_game("frogiz", {"players": view.options.players})
    state, chance = FrogizState(game, dealer.begin(view.tableau, view.outcome)), random.Random(seed)
    while state.is_chance_node():
        cards, odds = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(chance.choices(cards, odds)[0])
    return state
