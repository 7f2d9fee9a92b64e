"""What a review says of a whole game: how well each side played, and where the game was decided."""

from collections.abc import Sequence
from typing import Literal

from frogpond.core.errors import N_, Translate
from frogpond.pifrog.board import FROGS, PIGS
from frogpond.pifrog.coach.review.marks import MISTAKE
from frogpond.pifrog.coach_answers import Chances, GameVerdict, Judgement
from frogpond.pifrog.state import State

# Shares of a point. A side is still in the game above the first, and is winning above the last.
_IN_THE_GAME, _NEAR_LEVEL, _WINNING = 0.3, 0.42, 0.8
_DECIDED = 0.95

# Each pair is about Pigs, then about Frogs.
_TURNED = (
    N_("The game turned against the pigs at move {move}."),
    N_("The game turned against the frogs at move {move}."),
)
_SLIPPED = (
    N_("The game slipped away from the pigs little by little, from move {move} on."),
    N_("The game slipped away from the frogs little by little, from move {move} on."),
)
_UPHILL = (
    N_("It was uphill for the pigs from the start."),
    N_("It was uphill for the frogs from the start."),
)
_LET_GO = (
    N_("The pigs were winning until move {move}, and let it go."),
    N_("The frogs were winning until move {move}, and let it go."),
)
_CUT_SHORT = (
    N_("The game ended while the pigs still had good chances."),
    N_("The game ended while the frogs still had good chances."),
)

Story = tuple[Literal["turned", "slipped", "uphill", "let_go", "level", "cut_short", "no_moves"], int, str]


def verdict(final: State, judgements: Sequence[Judgement], translate: Translate) -> GameVerdict:
    moves = [each for each in judgements if each["before"] and each["after"]]
    story, at, template = _story(moves, final.outcome.winners if final.outcome else ())
    return GameVerdict(
        accuracy=[_accuracy(moves, side) for side in (PIGS, FROGS)],
        story=story,
        at=len(judgements) - len(moves) + at,
        words=translate(template).format(move=at // 2 + 1),
    )


def _points(chances: Chances | None, side: int) -> float:
    lead = chances["pigs"] - chances["frogs"] if chances else 0
    return (1 + (lead if side == PIGS else -lead)) / 2


def _cost(move: Judgement) -> float:
    return max(0, _points(move["before"], move["side"]) - _points(move["after"], move["side"]))


def _accuracy(moves: Sequence[Judgement], side: int) -> int | None:
    """A move counts 100, halved for each mistake's worth that it costs. A decided game's are left out."""
    own = [move for move in moves if move["side"] == side]
    counted = [
        move for move in own if _cost(move) or abs(_points(move["before"], side) - 0.5) < _DECIDED - 0.5
    ]
    scores = [100 * 0.5 ** (_cost(move) / MISTAKE) for move in counted or own]
    return round(sum(scores) / len(scores)) if scores else None


def _story(moves: Sequence[Judgement], winners: tuple[int, ...]) -> Story:
    if not moves:
        return "no_moves", 0, N_("The game ended before its first move.")
    chances = [moves[0]["before"], *(move["after"] for move in moves)]
    points = [[_points(each, side) for each in chances] for side in (PIGS, FROGS)]
    behind = 1 - winners[0] if winners else min((PIGS, FROGS), key=lambda side: points[side][-1])
    if points[behind][-1] < _IN_THE_GAME:
        return _defeat(moves, points[behind], behind)
    if winners:
        return "cut_short", len(moves), _CUT_SHORT[behind]
    for at in reversed(range(len(moves))):
        for side in PIGS, FROGS:
            if points[side][at] >= _WINNING:
                return "let_go", at, _LET_GO[side]
    return "level", len(moves), N_("Neither side got a winning position.")


def _defeat(moves: Sequence[Judgement], points: Sequence[float], side: int) -> Story:
    """It turned at the costliest mark that was never made good, if the side was still in the game there."""
    lasting = [
        at
        for at, move in enumerate(moves)
        if move["fault"] and move["side"] == side and points[at] >= max(_IN_THE_GAME, *points[at + 1 :])
    ]
    if lasting:
        return "turned", max(lasting, key=lambda at: _cost(moves[at])), _TURNED[side]
    level = [at for at, each in enumerate(points[:-1]) if each >= _NEAR_LEVEL]
    if not level:
        return "uphill", 0, _UPHILL[side]
    return "slipped", level[-1], _SLIPPED[side]
