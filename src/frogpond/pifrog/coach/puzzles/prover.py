"""Full-width proofs of short wins."""

from frogpond.pifrog.actions import Action
from frogpond.pifrog.engine import host
from frogpond.pifrog.state import State


class Prover:
    """One thread may use it at a time."""

    def __init__(self) -> None:
        self._searcher = host.current().searcher(None, 1)

    async def shortest(
        self, state: State, moves: int, first: Action | None = None
    ) -> tuple[Action, int] | None:
        """An action, or `first` alone, that wins soonest, and in how many moves; None if not in `moves`."""
        if state.outcome:
            return None
        self._searcher.set_position(state.board, state.options, state.history)
        return await self._searcher.shortest_win(moves, first)

    async def winners(self, state: State, moves: int) -> list[Action]:
        """Every action that wins within `moves`."""
        return [action for action in state.legal_actions() if await self.shortest(state, moves, action)]

    async def defence(self, state: State, moves: int) -> Action:
        """The loser's action that holds out longest against a win in `moves`; of those, the liveliest."""

        async def merit(action: Action) -> tuple[int, int]:
            win = await self.shortest(state.play(action), moves)
            return win[1] if win else moves + 1, ("face", "step", "capture").index(action.kind)

        merits = {action: await merit(action) for action in state.legal_actions()}
        return max(merits, key=merits.__getitem__)

    async def winning_line(self, state: State, moves: int) -> list[Action]:
        """Both sides' actions in a shortest win against the longest defence. Empty if there is none."""
        line: list[Action] = []
        while win := await self.shortest(state, moves):
            state, moves = state.play(win[0]), win[1] - 1
            line.append(win[0])
            if moves:
                line.append(await self.defence(state, moves))
                state = state.play(line[-1])
        return line
