"""The puzzles' pages, and the route that judges an attempt."""

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel, Field

from frogpond import games
from frogpond.core.state import Json
from frogpond.pifrog.coach import puzzles
from frogpond.web import analysis, limits, models, moments, pages, problems, replays
from frogpond.web.api import pond_of
from frogpond.web.problems import JsonResponse

router = APIRouter(responses=problems.DOCUMENTED)


class Attempt(models.Body):
    actions: list[analysis.Action] = Field(
        max_length=7, description="Both sides', ending with the one to judge."
    )


class Answer(BaseModel):
    right: bool
    reply: str | None
    hint: str | None = Field(description="An action that goes on to win after the reply.")
    moments: list[replays.Moment] = Field(
        description="After the action, and after the reply if there is one."
    )


@router.post("/api/puzzles/{puzzle_id}", response_model=Answer, dependencies=[limits.SEARCH])
async def attempt(puzzle_id: str, body: Attempt, request: Request) -> Response:
    """Whether an action still wins in time, and the best defence to it."""
    puzzle = _puzzle(puzzle_id)

    def judge() -> Json:
        answer = puzzles.attempt(puzzle, body.actions)
        state = moments.after(puzzle.start(), body.actions)
        states = [state, state.play(answer.reply)] if answer.reply else [state]
        return answer._asdict() | {"moments": list(map(moments.moment, states))}

    return JsonResponse(await pond_of(request).thinkers.search(judge))


@router.get("/puzzles", include_in_schema=False)
async def index(request: Request) -> Response:
    return pages.render(request, "puzzles.html", {"puzzles": _listing()})


@router.get("/puzzles/{puzzle_id}", include_in_schema=False)
async def page(puzzle_id: str, request: Request) -> Response:
    puzzle = _puzzle(puzzle_id)
    data = {"puzzle": puzzle.to_json(), "start": moments.moment(puzzle.start()), "puzzles": _listing()}
    return pages.render(request, "puzzle.html", data, game=games.find("pifrog"))


def _listing() -> list[tuple[str, int, int]]:
    return [(puzzle.id, puzzle.moves, puzzle.side) for puzzle in puzzles.collection().values()]


def _puzzle(puzzle_id: str) -> puzzles.Puzzle:
    if puzzle_id not in puzzles.collection():
        raise HTTPException(404)
    return puzzles.collection()[puzzle_id]
