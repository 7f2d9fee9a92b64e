"""The routes for challenges."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from frogpond.server import answers, bodies
from frogpond.server.callers import client_of, service_of
from frogpond.server.departures import answer_unless_gone
from frogpond.server.rate_limits import SEARCH
from frogpond.server.schema import model
from frogpond.service import challenges

router = APIRouter(prefix="/api/challenges/{game}/{challenge_id}", responses=answers.DOCUMENTED)


class ChallengeActions(bodies.Body):
    actions: list[bodies.Action] = Field(description="The player's, from the start.")


@router.post("", response_model=model(challenges.ChallengeAnswer))
async def attempt_challenge(game: str, challenge_id: str, body: ChallengeActions) -> Response:
    """What the last of these actions leads to, or the reason against one of them."""
    return answers.JsonResponse(challenges.attempt(game, challenge_id, body.actions))


@router.post("/hint", response_model=model(challenges.ChallengeHint), dependencies=[SEARCH])
async def challenge_hint(game: str, challenge_id: str, body: ChallengeActions, request: Request) -> Response:
    """The action to play after these."""
    work = challenges.hint(service_of(request).runner, game, challenge_id, body.actions, client_of(request))
    return await answer_unless_gone(request, work)
