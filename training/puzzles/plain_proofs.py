"""Full-width proofs by the plain rules alone, as a check on the engine's."""

from frogpond.pifrog import Action, State


def winners(state: State, moves: int) -> list[Action]:
    """Every action that wins within `moves` of the mover's own."""
    return [action for action in state.legal_actions() if _wins(state, action, moves)]


def _wins(state: State, action: Action, moves: int) -> bool:
    if moves == 1 and action.kind == "face":  # A turn captures nothing and goes nowhere.
        return False
    after = state.play(action)
    if after.outcome or moves == 1:
        return after.outcome is not None and after.outcome.winners == (state.to_move,)
    return all(can_win(after.play(reply), moves - 1) for reply in _liveliest_first(after))


def can_win(state: State, moves: int) -> bool:
    return any(_wins(state, action, moves) for action in _liveliest_first(state))


def _liveliest_first(state: State) -> list[Action]:
    return sorted(state.legal_actions(), key=lambda action: (action.kind != "capture", action.kind != "step"))
