"""A moment is the part of a snapshot that a state alone gives, for boards that are not at a live table."""

from collections.abc import Sequence

from frogpond import games
from frogpond.core.state import AnyState, Json

WINDOW = 100


def moment(state: AnyState) -> Json:
    return {
        "to_move": state.to_move,
        "outcome": state.outcome and state.outcome.to_json(),
        "legal_actions": [str(action) for action in state.legal_actions()],
        "view": state.view().to_json(),
        "events": state.events,
    }


def after(state: AnyState, actions: Sequence[object]) -> AnyState:
    for action in actions:
        state = state.play(action)
    return state


def window(final: AnyState, start: int) -> list[Json]:
    """Up to `WINDOW` moments of a finished game, from after `start` actions, with what was hidden in each."""
    actions, game = final.actions, games.find(final.game)
    if start > len(actions):
        return []
    states = [after(final.initial(), actions[:start])]
    for action in actions[start : start + WINDOW - 1]:
        states.append(states[-1].play(action))
    shown: list[Json] = [
        moment(state) | {"legal_actions": [], "hidden": game.hidden(state)} for state in states
    ]
    if start + len(shown) > len(actions):
        shown[-1] |= {"to_move": None, "outcome": moment(final)["outcome"]}  # A resignation is no action.
    return shown
