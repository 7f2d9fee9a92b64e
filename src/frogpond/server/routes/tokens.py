"""The route that tells a device its own token."""

from fastapi import APIRouter, Request, Response

from frogpond.server import answers, callers
from frogpond.server.answers import JsonResponse
from frogpond.service import identity

router = APIRouter(prefix="/api", responses=answers.DOCUMENTED)


# A POST, because a browser then always names the asking site, and nothing on the way keeps the answer.
@router.post("/token", response_model=answers.Token)
async def own_token(request: Request) -> Response:
    """The caller's token, or a new one. The pages keep it, in case the cookie is lost."""
    token = callers.token_of(request) or identity.new_token()
    return callers.remember(request, JsonResponse({"token": token}), token)
