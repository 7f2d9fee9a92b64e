"""Reviewing a game: the chances around each action, and the actions that threw some away."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from frogpond.pifrog.actions import Action
from frogpond.pifrog.coach import chances, reasons
from frogpond.pifrog.coach.chances import Chances
from frogpond.pifrog.engine import Line
from frogpond.pifrog.engine.analysis import find_lines
from frogpond.pifrog.state import State

# The share of a point that an action must cost its player.
MISTAKE, BLUNDER = 0.12, 0.28
# Chances hardly move for a side that is well behind, so this much score, most of a piece, counts as well.
_COSTLY_SCORE, _DECIDED_SCORE = 150, 700
# A win this near should not be let go, however good the position stays.
_PLAIN_WIN = 2


class Fault(NamedTuple):
    kind: Literal["mistake", "blunder"]
    better: Action
    reason: reasons.Reason


class Judgement(NamedTuple):
    """Set-up is not judged, and has no chances."""

    side: int
    before: Chances | None
    after: Chances | None
    fault: Fault | None


async def review(state: State, actions: Iterable[Action | str]) -> list[Judgement]:
    """Judge each of the actions that follow `state`. The result is the same on every machine."""
    judgements = []
    line, before = await _assess(state)
    for text in actions:
        following = state.play(text)
        answer, after = await _assess(following)
        side, action, fault = state.board.side, following.actions[-1], None
        if line and before and after and action != line.best:
            cost = before.points(side) - after.points(side)
            if (
                cost >= MISTAKE
                or _costs_a_piece(line, answer)
                or _lets_a_win_go(line, answer, after.points(side))
            ):
                kind: Literal["mistake", "blunder"] = "blunder" if cost >= BLUNDER else "mistake"
                fault = Fault(kind, line.best, reasons.explain(state, action, line, answer))
        judgements.append(Judgement(side, before, after, fault))
        state, line, before = following, answer, after
    return judgements


async def _assess(state: State) -> tuple[Line | None, Chances | None]:
    if state.outcome:
        return None, chances.of_outcome(state.outcome)
    if state.view().quiet is None:
        return None, None
    (line,) = await find_lines(state.view(), nodes=chances.NODES)
    return line, chances.of_line(line, state.board.side)


def _costs_a_piece(best: Line, answer: Line | None) -> bool:
    open_game = abs(best.score) < _DECIDED_SCORE
    return open_game and answer is not None and best.score + answer.score >= _COSTLY_SCORE


def _lets_a_win_go(best: Line, answer: Line | None, points: float) -> bool:
    if not best.win_in or not 0 < best.win_in <= _PLAIN_WIN:
        return False
    return points < 1 if answer is None else not -best.win_in < (answer.win_in or 0) < 0
