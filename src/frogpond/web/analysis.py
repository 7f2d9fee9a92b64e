"""PiFroG away from a table: the analysis board and the review. Each request brings its whole game."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from frogpond import bots, games, pifrog
from frogpond.core.errors import N_, OptionError
from frogpond.core.state import AnyState, Json
from frogpond.pifrog import engine, typed
from frogpond.pifrog.coach import chances, review
from frogpond.reading import read_game
from frogpond.web import languages, limits, models, moments, pages, problems, replays
from frogpond.web.api import pond_of
from frogpond.web.problems import JsonResponse

MOST_ACTIONS = 4000
_LINES = 3
_LINE_LENGTH = 8
_NODES = 1_500_000
_GAME = games.find("pifrog")

Action = Annotated[str, Field(max_length=64, examples=["d1-d2"])]

router = APIRouter(responses=problems.DOCUMENTED)


class Line(models.Body):
    options: dict[str, Any] = Field({"setup": "forward"}, description="The rules, and perhaps a `position`.")
    actions: list[Action] = Field([], max_length=MOST_ACTIONS)

    def state(self) -> pifrog.State:
        state = moments.after(_GAME.new_game(self.options), self.actions)
        assert isinstance(state, pifrog.State)
        return state


class Stretch(Line):
    judge: list[Action] = Field(max_length=10, description="The actions to judge, which follow `actions`.")


class Chances(BaseModel):
    pigs: float
    frogs: float


class Suggestion(BaseModel):
    actions: list[str]
    win_in: int | None
    chances: Chances


class Fault(BaseModel):
    kind: Literal["mistake", "blunder"]
    better: str
    code: str
    reason: str = Field(description="In the caller's language.")


class Judgement(BaseModel):
    side: int
    before: Chances | None
    after: Chances | None
    fault: Fault | None


@router.post("/api/analysis/moment", response_model=replays.Moment)
async def moment(body: Line, request: Request) -> Response:
    """The board after these actions, or the reason against one of them."""
    state = await asyncio.to_thread(body.state)
    return JsonResponse(moments.moment(state))


@router.post("/api/analysis/lines", response_model=list[Suggestion], dependencies=[limits.SEARCH])
async def lines(body: Line, request: Request) -> Response:
    """The engine's three best lines after these actions."""

    def search() -> list[Json]:
        state = body.state()
        return [
            {
                "actions": list(map(str, line.actions[:_LINE_LENGTH])),
                "win_in": line.win_in,
                "chances": chances.of_line(line, state.to_move or 0)._asdict(),
            }
            for line in engine.analyse(state.view(), nodes=_NODES, lines=_LINES)
        ]

    return await _answer(request, search)


@router.post("/api/analysis/review", response_model=list[Judgement], dependencies=[limits.SEARCH])
async def judge(body: Stretch, request: Request) -> Response:
    """Judge up to ten actions. A whole game takes several requests, so that others' searches get a turn."""
    translate = languages.of(request).gettext
    return await _answer(
        request, lambda: [_judgement(each, translate) for each in review.review(body.state(), body.judge)]
    )


@router.post(
    "/api/analysis/read", response_model=Line, dependencies=[limits.SEARCH], openapi_extra=replays.FILE_BODY
)
async def read(request: Request) -> Response:
    """Read a typed position, a typed move list or a PiFroG record."""
    data = await request.body()
    return JsonResponse(_line(await asyncio.to_thread(read_game, data)))


@router.get("/analysis", include_in_schema=False)
async def page(request: Request) -> Response:
    query = request.query_params
    options = {name: typed.option_value(query[name]) for name in pifrog.Options().to_json() if name in query}
    text = f"{query.get('position', '')}\n{query.get('moves', '')}"

    def start() -> Json:
        if not text.strip():
            return _line(pifrog.new_game(**{"setup": "forward", **options}))
        return _line(pifrog.from_moves(text, **options))

    data = {
        "line": await asyncio.to_thread(start),
        "usual": pifrog.Options().to_json(),
        "bots": bots.names("pifrog"),
        "ready": _GAME.is_ready(),
    }
    return pages.render(request, "analysis.html", data, game=_GAME)


async def _answer(request: Request, work: Callable[[], list[Json]]) -> Response:
    return JsonResponse(await pond_of(request).thinkers.search(work))


def _line(state: AnyState) -> Json:
    if not isinstance(state, pifrog.State):
        raise OptionError("not_pifrog", N_("only PiFroG can be analysed; open this game from the home page"))
    if len(state.actions) > MOST_ACTIONS:
        raise OptionError(
            "line_length", N_("the analysis board holds at most {limit} actions"), limit=MOST_ACTIONS
        )
    options = state.options.to_json() | {"position": state.initial().position}
    return {"options": options, "actions": list(map(str, state.actions))}


def _judgement(judgement: review.Judgement, translate: Callable[[str], str]) -> Json:
    side, before, after, fault = judgement
    return {
        "side": side,
        "before": before and before._asdict(),
        "after": after and after._asdict(),
        "fault": fault
        and {
            "kind": fault.kind,
            "better": str(fault.better),
            "code": fault.reason.code,
            "reason": fault.reason.words(translate),
        },
    }
