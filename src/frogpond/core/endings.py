"""The endings that no action brings about."""

from contextlib import suppress
from typing import TypeVar

from frogpond.core.errors import OptionError
from frogpond.core.state import DECISIONS, GENERAL_ENDINGS, AnyState, Outcome

StateT = TypeVar("StateT", bound=AnyState)


def unforced(outcome: Outcome | None) -> Outcome | None:
    """The outcome, unless the rules brought it about."""
    return outcome if outcome and outcome.reason in (*GENERAL_ENDINGS, "time", *DECISIONS) else None


def ended_as(state: StateT, claimed: object) -> StateT | None:
    """The game with the outcome that `claimed` gives as JSON, or None if it cannot have ended so."""
    endings = [state]
    match claimed:
        case {"winners": [*winners], "reason": reason} if reason in DECISIONS:
            with suppress(OptionError):
                endings.append(state.decide(Outcome(tuple(winners), reason)))
    if state.outcome is None:
        endings += [state.agree_draw(), state.abandon()]
        endings += [end(seat) for end in (state.resign, state.lose_on_time) for seat in range(state.players)]
    return next((each for each in endings if claimed == (each.outcome and each.outcome.to_json())), None)
