"""The chances around each action of a game, and the actions that threw some away."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from frogpond.pifrog.actions import Action
from frogpond.pifrog.coach import chances, motifs
from frogpond.pifrog.coach.chances import Chances
from frogpond.pifrog.coach.review import reasons
from frogpond.pifrog.coach.review.reasons import Sequel
from frogpond.pifrog.engine import Line
from frogpond.pifrog.engine.analysis import find_lines
from frogpond.pifrog.engine.constants import WIN
from frogpond.pifrog.state import State

# The share of a point that an action must cost its player.
MISTAKE, BLUNDER = 0.12, 0.28
# Chances hardly move for a side that is well behind, so this much score, most of a piece, counts as well.
_COSTLY_SCORE, _DECIDED_SCORE = 150, 500
# A deeper search mostly finds a forced win behind a score like this, so a forced win counts for no more.
_WON_SCORE = 900
# A win this near should not be let go, however good the position stays.
_PLAIN_WIN = 2
# To confirm a mark: choosing the better action, searching after each of the two, and playing their lines on.
_CHOOSING_NODES, _CONFIRMING_NODES, _FOLLOWING_NODES = 300_000, 800_000, 20_000
_LINE_LENGTH = max(reasons.HORIZONS) + 2


class Mark(NamedTuple):
    kind: Literal["mistake", "blunder"]
    better: Action
    reason: reasons.Reason


class Judged(NamedTuple):
    """Set-up is not judged, and has no chances."""

    side: int
    before: Chances | None
    after: Chances | None
    mark: Mark | None


async def review(state: State, actions: Iterable[Action | str]) -> list[Judged]:
    """Judge each of the actions that follow `state`. The result is the same on every machine."""
    judged = []
    line = await search(state, chances.NODES)
    for action in actions:
        following = state.play(action)
        answer, mark = await search(following, chances.NODES), None
        is_other = line is not None and following.actions[-1] != line.best
        if line and is_other and weight(state, line.score, score_after(following, answer)) >= 1:
            mark = await _confirmed(state, following, line.score)
        judged.append(Judged(state.board.side, _chances(state, line), _chances(following, answer), mark))
        state, line = following, answer
    return judged


async def search(state: State, nodes: int) -> Line | None:
    """None during set-up, and once the game is over."""
    return None if state.outcome or state.in_setup else (await find_lines(state.view(), nodes=nodes))[0]


def score_after(state: State, answer: Line | None) -> int:
    """For the side that has just moved, as a search from before that move would give it."""
    if answer:
        return -answer.score + (0 if answer.win_in is None else 1 if answer.win_in > 0 else -1)
    winners = state.outcome.winners if state.outcome else ()
    return 0 if not winners else 1 - WIN if state.board.side in winners else WIN - 1


def weight(state: State, best: int, played: int) -> float:
    """What it costs to take the second score for the first. A mistake weighs 1 or more."""
    if best > WIN - 2 * _PLAIN_WIN and played < best:
        return max(1, _cost(state, best, played) / MISTAKE)
    lost = _capped(best) - _capped(played) if abs(best) < _DECIDED_SCORE else 0
    return max(_cost(state, best, played) / MISTAKE, lost / _COSTLY_SCORE)


def _capped(score: int) -> int:
    return max(-_WON_SCORE, min(score, _WON_SCORE))


def _cost(state: State, best: int, played: int) -> float:
    side = state.board.side
    kept, left = (
        chances.of_score(_capped(each), side, state.options).points(side) for each in (best, played)
    )
    return kept - left


def _chances(state: State, line: Line | None) -> Chances | None:
    if state.outcome:
        return chances.of_outcome(state.outcome)
    return chances.of_line(line, state.board.side, state.options) if line else None


async def _confirmed(before: State, after: State, promised: int) -> Mark | None:
    """Both actions are searched equally deep, or a loss that neither avoids would be blamed on one."""
    answer = await search(after, _CONFIRMING_NODES)
    played = score_after(after, answer)
    if weight(before, promised, played) < 1:
        return None
    best = await search(before, _CHOOSING_NODES)
    if best is None or best.best == after.actions[-1] or weight(before, best.score, played) < 1:
        return None
    instead = before.play(best.best)
    reply = await search(instead, _CONFIRMING_NODES)
    if weight(before, kept := min(best.score, score_after(instead, reply)), played) < 1:
        return None
    reason = reasons.explain(await _sequel(before, after, answer), await _sequel(before, instead, reply))
    return Mark("blunder" if _cost(before, kept, played) >= BLUNDER else "mistake", best.best, reason)


async def _sequel(before: State, after: State, answer: Line | None) -> Sequel:
    """A search that is cut short leaves a short line, so it is played on."""
    if answer is None:
        return Sequel([before, after], 1 if score_after(after, None) > 0 else None)
    states = [before, *motifs.along(after, answer.actions)]
    nodes = chances.NODES if answer.win_in else _FOLLOWING_NODES
    length = max(_LINE_LENGTH, 2 * abs(answer.win_in or 0) + 1)
    while len(states) <= length and (line := await search(states[-1], nodes)):
        states += motifs.along(states[-1], line.actions)[1:]
    win_in = answer.win_in and (-answer.win_in if answer.win_in > 0 else 1 - answer.win_in)
    return Sequel(states, win_in)
