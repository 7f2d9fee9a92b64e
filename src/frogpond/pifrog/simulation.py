"""What PiFroG tells the lab."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random

from frogpond.core.jit import Array
from frogpond.core.simulation import Ladder, Rung, Simulator
from frogpond.core.state import Json
from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import RAYS, Square, steps_between
from frogpond.pifrog.engine.levels import LEVELS
from frogpond.pifrog.engine.player import Player
from frogpond.pifrog.options import PRESETS, Options
from frogpond.pifrog.state import State

_TOP_NODES = 250_000  # Ten times level7's. A second's worth would make a rating take hours.


def _level8(seed: int) -> Player:
    return Player(LEVELS["level8"]._replace(nodes=_TOP_NODES), seed)


LADDER = Ladder(
    rungs=(
        Rung("level1", 1000),
        Rung("level2", 1300),
        Rung("level3", 1590),
        Rung("level4", 1960),
        Rung("level5", 2390),
        Rung("level6", 3030),
        Rung("level7", 3610),
        Rung("level8", 4160, _level8),
    ),
    # Under the rulebook, Pigs wins nearly every game between strong players, whichever of them is better.
    options=PRESETS["even"],
    opening=4,
    ends=(0, 5000),
)


def random_action(state: State, random: Random) -> Action:
    """A placement, turn or step toward the opponent's home. Failing that, any that keeps the game going."""
    goal = state.options.homes[1 - state.board.side]

    @cache
    def distance(square: Square) -> int:
        return min(steps_between(square, at) for at in goal)

    def leads_on(action: Action) -> bool:
        ahead = action.path or RAYS[action.origin][action.facing]
        return action.kind != "capture" and bool(ahead) and distance(ahead[0]) < distance(action.origin)

    actions = list(state.legal_actions())
    random.shuffle(actions)
    actions.sort(key=leads_on, reverse=True)
    return next((action for action in actions if state.play(action).outcome is None), actions[0])


_TOO_MANY_TO_REPEAT = 2**40  # Ways for a random game to go.


class PiFroGSimulator(Simulator):
    ending_names: Mapping[str, str] = {
        "captures": "Captures",
        "home": "Home",
        "repetition": "Repetition",
        "quiet": "Quiet limit",
    }
    within: Mapping[str, str] = {"pieces_captured": "Pieces captured", "double_jumps": "Double jumps"}
    colours = ("#e8869b", "#5aa846")
    kernel_endings = ("unfinished", "captures", "home", "repetition", "quiet")

    def ladder(self) -> Ladder:

        return LADDER

    def happened(self, legs: Sequence[Sequence[State]]) -> tuple[int, ...]:
        taken = [len(action.path) for action in legs[0][-1].actions if action.kind == "capture"]
        return sum(taken), sum(pieces > 1 for pieces in taken)

    def in_setup(self, state: State) -> bool:
        return state.in_setup

    def opening_action(self, state: State, random: Random) -> Action:
        return random_action(state, random)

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
