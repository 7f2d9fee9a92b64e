"""A finished game's chances from turn to turn, and how much of their change was luck."""

from frogpond.core.chances import Account, LuckReview, Swing, TurnChances
from frogpond.frogiz.actions import DISCARD, DRAW
from frogpond.frogiz.chances import host
from frogpond.frogiz.chances.odds import Forecaster
from frogpond.frogiz.state import State

_LUCKIEST = 3
# A very long game gets fewer for each turn, so that its review takes no longer than these allow.
_ROUNDS_A_TURN, _ROUNDS_IN_ALL, _GAMES = 4000, 800_000, 1500


async def review(final: State) -> LuckReview:
    """A slip is drawing past a useful garbage card, or discarding the number that frees a frog.

    It costs what it was expected to cost, whatever the cards then did. All other change is luck.
    """
    rounds = max(1, min(_ROUNDS_A_TURN, _ROUNDS_IN_ALL // (1 + final.actions.count(DISCARD))))
    forecaster, state = Forecaster(await host.kernels(), rounds, _GAMES), final.initial()
    start = before = (await forecaster.scores(state.view()))[0]
    turns, lucky, overlooked = [TurnChances(at=0, scores=list(start))], [], []
    seats, turn_began = range(final.players), 0
    choice, choice_before = [0.0] * final.players, [0.0] * final.players
    for at, action in enumerate(final.actions):
        view, seat = state.view(), state.tableau.turn
        if action in (DRAW, DISCARD) and len(state.legal_actions()) > 1:
            (kept, _), (left, _) = await forecaster.scores(view), await forecaster.scores(view, action)
            choice = [choice[each] + left[each] - kept[each] for each in seats]
            card = view.hand or view.garbage[-1]
            overlooked.append(Swing(at=at, seat=seat, change=left[seat] - kept[seat], card=card))
        state = state.play(action)
        if action == DISCARD:
            after = (await forecaster.scores(state.view()))[0]
            luck = [after[each] - before[each] - choice[each] + choice_before[each] for each in seats]
            luckiest = max(seats, key=luck.__getitem__)
            lucky.append(Swing(at=turn_began, seat=luckiest, change=luck[luckiest], card=""))
            turns.append(TurnChances(at=at + 1, scores=list(after)))
            before, choice_before, turn_began = after, choice, at + 1
    accounts = [
        Account(
            start=start[each],
            luck=before[each] - start[each] - choice_before[each],
            choice=choice_before[each],
            end=before[each],
        )
        for each in seats
    ]
    best = sorted(lucky, key=lambda each: -each["change"])[:_LUCKIEST]
    return LuckReview(
        turns=turns,
        luckiest=sorted(best, key=lambda each: each["at"]),
        overlooked=overlooked,
        accounts=accounts,
    )
