"""What each goal claims, and checking that a puzzle keeps it."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import Protocol

from frogpond.core.coroutines import run_now
from frogpond.pifrog import Action, State, engine
from frogpond.pifrog.coach import motifs
from frogpond.pifrog.coach.puzzles import Puzzle
from frogpond.pifrog.coach.puzzles.prover import Prover
from frogpond.pifrog.coach.puzzles.puzzle import HELD_FOR, LOST_IN

DEEP_NODES = 1_000_000
_MARGIN = 150  # By this much score, most of a piece, each move of a gain beats the next best.
_KEPT_FOR = 6  # A gain must still stand after this many more actions.


class Proofs(Protocol):
    """The engine's full-width search, or `plain_proofs`."""

    def winners(self, state: State, moves: int) -> list[Action]: ...

    def can_win(self, state: State, moves: int) -> bool: ...


class ByEngine:
    def __init__(self) -> None:
        self.prover = Prover()

    def winners(self, state: State, moves: int) -> list[Action]:
        return run_now(self.prover.winners(state, moves))

    def can_win(self, state: State, moves: int) -> bool:
        return run_now(self.prover.shortest(state, moves)) is not None


by_engine = cache(ByEngine)


def only_defence(state: State, proofs: Proofs) -> Action | None:
    """The one action that does not lose within LOST_IN moves, if there is just one and the game goes on."""
    holders = (action for action in state.legal_actions() if not proofs.can_win(state.play(action), LOST_IN))
    found = list(islice(holders, 2))
    return found[0] if len(found) == 1 and not state.play(found[0]).outcome else None


def clearly_best(states: Sequence[State], nodes: int = DEEP_NODES) -> engine.Line | None:
    """The best line after these, if nothing is forced and no other comes near it.

    A trapped piece can be taken at leisure, so it is enough for a gain's later move to be the only capture.
    """
    best, other = engine.analyse(states[-1].view(), nodes=nodes, lines=2)
    captures = [action for action in states[-1].legal_actions() if action.kind == "capture"]
    collects = len(states) > 1 and captures == [best.best] and keeps_gain(states, best)
    return best if best.win_in is None and (collects or best.score - other.score >= _MARGIN) else None


def keeps_gain(states: Sequence[State], line: engine.Line) -> bool:
    """Whether the side that starts `states` is a piece ahead after `line`'s first action, and stays so."""
    following = motifs.along(states[-1], line.actions[: _KEPT_FOR + 1])
    gains = [motifs.gain([states[0], state], states[0].board.side) for state in following[1:]]
    return len(gains) > _KEPT_FOR and min(gains) > 0


def fault(puzzle: Puzzle, proofs: Proofs | None = None) -> str | None:
    """What is wrong with a puzzle."""
    states = motifs.along(puzzle.start(), puzzle.solution)
    if len(states) != 2 * puzzle.moves:
        return "the solution has the wrong length"
    check = {"win": _win, "defend": _defence, "gain": _gain, "hold": _hold}[puzzle.goal]
    return check(states, proofs or by_engine())


def _win(states: Sequence[State], proofs: Proofs) -> str | None:
    moves, actions = len(states) // 2, states[-1].actions
    if moves > 1 and proofs.can_win(states[0], moves - 1):
        return "there is a shorter win"
    if (firsts := proofs.winners(states[0], moves)) != [actions[0]]:
        return f"the winning first actions are {list(map(str, firsts))}"
    for at in range(2, len(states), 2):
        if actions[at] not in proofs.winners(states[at], moves - at // 2):
            return f"{actions[at]} lets the win go"
    return None


def _defence(states: Sequence[State], proofs: Proofs) -> str | None:
    for at in range(0, len(states), 2):
        if only_defence(states[at], proofs) != (action := states[at + 1].actions[-1]):
            return f"{action} is not the only action that holds"
    return "it loses all the same" if by_engine().can_win(states[-1], HELD_FOR) else None


def _gain(states: Sequence[State], _: Proofs) -> str | None:
    for at in range(0, len(states), 2):
        line, action = clearly_best(states[: at + 1]), states[at + 1].actions[-1]
        if line is None or line.best != action:
            return f"{action} is not clearly the best"
    return None if line and keeps_gain(states[:-1], line) else "no piece is won"


def _hold(states: Sequence[State], _: Proofs) -> str | None:
    """A deep search finds no win after any of the solver's moves, and does if the first move is wasted."""

    def is_lost(state: State) -> bool:
        return (engine.analyse(state.view(), nodes=4 * DEEP_NODES)[0].win_in or 0) > 0

    if any(map(is_lost, states[1::2])):
        return "it loses all the same"
    turns = (action for action in states[0].legal_actions() if action.kind == "face")
    return None if any(is_lost(states[0].play(action)) for action in turns) else "nothing is threatened"
