"""Judging a try at a puzzle, and answering it."""

from collections.abc import Sequence

from frogpond.core.coach import Tried
from frogpond.core.errors import N_, IllegalActionError
from frogpond.pifrog.coach import motifs
from frogpond.pifrog.coach.puzzles.prover import Prover
from frogpond.pifrog.coach.puzzles.puzzle import LOST_IN, Puzzle
from frogpond.pifrog.engine import Line
from frogpond.pifrog.engine.analysis import find_lines
from frogpond.pifrog.state import State

_ANSWERING_NODES, _HOLDING_NODES = 60_000, 400_000


async def attempt(puzzle: Puzzle, actions: Sequence[str]) -> Tried:
    """After a win's first action, any that still wins in time is right."""
    before, after, left = _played(puzzle, actions)
    played = tuple(map(str, after.actions))
    if played == puzzle.solution[: len(played)]:
        return Tried(True, *puzzle.solution[len(played) : len(played) + 2])
    if puzzle.goal == "hold":
        return await _holding(after, left)
    if after.outcome or len(played) == 1 or left == 1 or puzzle.goal != "win":
        return Tried(after.outcome is not None and after.outcome.winners == (before.to_move,))
    prover = Prover()
    if not await prover.shortest(before, left, after.actions[-1]):
        return Tried(False)
    reply = await prover.defence(after, left - 1)
    hint = await prover.shortest(after.play(reply), left - 1)
    return Tried(True, str(reply), hint and str(hint[0]))


async def refutation(puzzle: Puzzle, actions: Sequence[str]) -> list[str]:
    """The opponent's win, if it has a short one. Otherwise its best answer, and any capture that follows."""
    _, after, left = _played(puzzle, actions)
    if after.outcome:
        return []
    line = await _best(after, _HOLDING_NODES if puzzle.goal == "hold" else _ANSWERING_NODES)
    prover = Prover()
    if won := await prover.winning_line(after, LOST_IN):
        return list(map(str, won))
    if puzzle.goal == "win" and await prover.shortest(after.play(line.best), left - 1):
        return [str(await prover.defence(after, left - 1))]
    states = motifs.along(after, line.actions)
    if puzzle.goal == "hold":
        return list(map(str, line.actions))
    wins_later = len(states) > 3 and motifs.prey(states[3]) and motifs.gain(states[:4], after.board.side) > 0
    return list(map(str, line.actions[: 3 if wins_later else 1]))


def _played(puzzle: Puzzle, actions: Sequence[str]) -> tuple[State, State, int]:
    """The game before and after the last action, and how many moves the solver had left for it."""
    left = puzzle.moves - len(actions) // 2
    if len(actions) % 2 == 0 or left < 1:
        raise IllegalActionError("puzzle_turn", N_("an attempt ends with one of the solver's own moves"))
    before = after = puzzle.start()
    for action in actions:
        before, after = after, after.play(action)
    return before, after, left


async def _holding(state: State, left: int) -> Tried:
    if state.outcome:
        return Tried(state.board.side not in state.outcome.winners)
    line = await _best(state, _HOLDING_NODES)
    if line.win_in and line.win_in > 0:
        return Tried(False)
    following = state.play(line.best)
    if left == 1 or following.outcome:
        return Tried(True)
    return Tried(True, str(line.best), str((await _best(following, _HOLDING_NODES)).best))


async def _best(state: State, nodes: int) -> Line:
    return (await find_lines(state.view(), nodes=nodes))[0]
