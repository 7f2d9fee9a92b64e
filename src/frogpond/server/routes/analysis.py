"""The routes for the analysis board, the review and puzzles."""

from types import GenericAlias

from fastapi import APIRouter, Request, Response

from frogpond import games
from frogpond.core.move_tree import MoveTree
from frogpond.server import answers, bodies
from frogpond.server.callers import client_of, language_of, service_of
from frogpond.server.departures import answer_unless_gone
from frogpond.server.game_bodies import GameNumber, Tree, Written
from frogpond.server.rate_limits import SEARCH
from frogpond.server.schema import model
from frogpond.service.puzzles import Answer
from frogpond.tables.snapshot import Moment

_, _COACH = games.coached()
_SUGGESTIONS, _JUDGEMENTS = (
    model(GenericAlias(list, shape)) for shape in (_COACH.suggestion, _COACH.judgement)
)

router = APIRouter(prefix="/api", responses=answers.DOCUMENTED)


@router.post("/analysis/moment", response_model=model(Moment))
async def moment(body: bodies.Line, request: Request) -> Response:
    """The board after these actions, or the reason against one of them."""
    work = service_of(request).analysis.moment(body.options, body.actions, client_of(request))
    return await answer_unless_gone(request, work)


@router.post("/analysis/lines", response_model=_SUGGESTIONS, dependencies=[SEARCH])
async def lines(body: bodies.Line, request: Request) -> Response:
    """The engine's three best lines after these actions."""
    work = service_of(request).analysis.lines(body.options, body.actions, client_of(request))
    return await answer_unless_gone(request, work)


@router.post("/analysis/review", response_model=_JUDGEMENTS, dependencies=[SEARCH])
async def judge(body: bodies.Stretch, request: Request) -> Response:
    """Judge up to ten actions. A whole game takes several requests, so that others' searches get a turn."""
    analysis, translate = service_of(request).analysis, language_of(request).gettext
    work = analysis.review(body.options, body.actions, body.judge, translate, client_of(request))
    return await answer_unless_gone(request, work)


@router.post("/analysis/read", response_model=bodies.Line, dependencies=[SEARCH], openapi_extra=bodies.FILE)
async def read(request: Request, game: GameNumber = None) -> Response:
    """Read a typed position, a typed move list or a record."""
    work = service_of(request).analysis.read(await request.body(), client_of(request), game)
    return await answer_unless_gone(request, work)


@router.post(
    "/analysis/tree", response_model=model(MoveTree), dependencies=[SEARCH], openapi_extra=bodies.FILE
)
async def read_tree(request: Request, game: GameNumber = None) -> Response:
    """Read a game with its variations, comments and tags."""
    work = service_of(request).analysis.read_tree(await request.body(), client_of(request), game)
    return await answer_unless_gone(request, work)


@router.post("/analysis/tree/text", response_model=Written, dependencies=[SEARCH])
async def write_tree(body: Tree, request: Request) -> Response:
    """A tree as PGN-style text."""

    async def write() -> object:
        return {"text": await service_of(request).analysis.write_tree(body.tree(), client_of(request))}

    return await answer_unless_gone(request, write())


@router.post("/analysis/tree/refused", response_model=list[int], dependencies=[SEARCH])
async def refused(body: Tree, request: Request) -> Response:
    """The index of each of a tree's moves that its rules refuse, though they allow the moves before it."""
    work = service_of(request).analysis.refused(body.tree(), client_of(request))
    return await answer_unless_gone(request, work)


@router.post("/puzzles/{puzzle_id}", response_model=model(Answer), dependencies=[SEARCH])
async def attempt(puzzle_id: str, body: bodies.Attempt, request: Request) -> Response:
    """Whether an action still wins in time, and the best defence to it."""
    work = service_of(request).puzzles.attempt(puzzle_id, body.actions, client_of(request))
    return await answer_unless_gone(request, work)
