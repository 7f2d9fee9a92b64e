"""What PiFroG tells the lab."""

from collections.abc import Mapping, Sequence
from random import Random

from frogpond.core.jit import Array
from frogpond.core.simulation import Simulator
from frogpond.core.state import Json
from frogpond.pifrog import openings
from frogpond.pifrog.actions import Action
from frogpond.pifrog.options import Options
from frogpond.pifrog.state import State


class PiFroGSimulator(Simulator):
    ending_names: Mapping[str, str] = {
        "captures": "Captures",
        "home": "Home",
        "repetition": "Repetition",
        "quiet": "Quiet limit",
    }
    colours = ("#e8869b", "#5aa846")
    kernel_endings = ("unfinished", "captures", "home", "repetition", "quiet")

    def in_setup(self, state: State) -> bool:
        return state.in_setup

    def opening_action(self, state: State, random: Random) -> Action:
        return openings.random_action(state, random)

    def has_kernel(self, options: Json, bots: Sequence[str]) -> bool:
        if set(bots) != {"random"}:
            return False
        # The kernel's set-up picks facings, but not squares.
        chosen = Options.checked({name: value for name, value in options.items() if name != "position"})
        return chosen.setup == "forward" or chosen.pieces == tuple(map(len, chosen.homes))

    def play_in_kernel(
        self, start: State, bots: Sequence[str], words: Array, limit: int, long: bool
    ) -> Array:
        from frogpond.pifrog.engine import random_games  # It loads Numba.

        return random_games.play(start, words, limit)[0]
