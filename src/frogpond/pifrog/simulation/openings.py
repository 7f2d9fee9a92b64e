"""Random openings that still lead to a game: uniformly random actions would mostly turn pieces away."""

from functools import cache
from random import Random

from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import RAYS, Square, steps_between
from frogpond.pifrog.state import State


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
