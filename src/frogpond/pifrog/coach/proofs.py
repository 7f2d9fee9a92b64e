"""Forced wins in a game, by the engine's full-width search."""

from frogpond.pifrog import bots
from frogpond.pifrog.actions import Action
from frogpond.pifrog.state import State


class Prover:
    """One thread may use it at a time."""

    def __init__(self) -> None:
        bots.prepare()
        from frogpond.pifrog.engine.searcher import Searcher

        self._searcher = Searcher(nodes=1)

    def shortest(self, state: State, moves: int, first: Action | None = None) -> tuple[Action, int] | None:
        """An action, or `first` alone, that wins soonest, and in how many moves; None if not in `moves`."""
        if state.outcome:
            return None
        self._searcher.set_position(state._position, state.options, state._history)
        return self._searcher.shortest_win(moves, first)

    def winners(self, state: State, moves: int) -> list[Action]:
        """Every action that wins within `moves`."""
        return [action for action in state.legal_actions() if self.shortest(state, moves, action)]

    def defence(self, state: State, moves: int) -> Action:
        """The loser's action that holds out longest against a win in `moves`; of those, the liveliest."""

        def merit(action: Action) -> tuple[int, int]:
            win = self.shortest(state.play(action), moves)
            return win[1] if win else moves + 1, ("face", "step", "capture").index(action.kind)

        return max(state.legal_actions(), key=merit)
