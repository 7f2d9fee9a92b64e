"""What PiFroG tells the lab."""

import math
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from frogpond.core.jit import Array
from frogpond.core.simulation import Ladder, Simulator
from frogpond.core.state import Json
from frogpond.pifrog.actions import Action
from frogpond.pifrog.options import Options
from frogpond.pifrog.simulation import openings
from frogpond.pifrog.state import State

_TOO_MANY_TO_REPEAT = 2**40  # Ways for a random game to go.


class PiFroGSimulator(Simulator):
    ending_names: Mapping[str, str] = {
        "captures": "Captures",
        "home": "Home",
        "repetition": "Repetition",
        "quiet": "Quiet limit",
    }
    colours = ("#e8869b", "#5aa846")
    kernel_endings = ("unfinished", "captures", "home", "repetition", "quiet")

    def ladder(self) -> Ladder:
        from frogpond.pifrog.simulation.ladder import LADDER  # Only the lab needs it.

        return LADDER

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

    def repeatable_in_kernel(
        self, start: State, words: Array, results: Array
    ) -> Iterator[tuple[int, object]]:
        from frogpond.pifrog.engine import random_games

        # The kernel keeps only its last game's actions, so the few short games are played again.
        longest = int(math.log(_TOO_MANY_TO_REPEAT, max(2, len(start.legal_actions()))))
        for place in (results["actions"] <= longest).nonzero()[0].tolist():
            actions = random_games.play(start, words[place : place + 1], longest + 1)[1]
            yield place, actions[: results["actions"][place]].tolist()
