"""A route for each of the service's calls."""

import asyncio
import inspect
import re
from collections.abc import Awaitable, Callable, Coroutine
from typing import Annotated, Any, cast

from fastapi import APIRouter, FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError, create_model

from frogpond.server.middleware import rate_limits
from frogpond.server.routes import answers, bodies, callers
from frogpond.server.routes.answers import JsonResponse
from frogpond.server.routes.schema import model
from frogpond.service import Service
from frogpond.service.calls import Call, calls

_GONE = 499  # nginx's status for this. Nobody receives it.


async def answer_unless_gone(request: Request, work: Coroutine[Any, Any, object]) -> Response:
    """What `work` returns, as JSON. If the connection closes first, `work` is cancelled."""

    async def departure() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    answer, gone = asyncio.create_task(work), asyncio.create_task(departure())
    try:
        await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
        return JsonResponse(answer.result()) if answer.done() else Response(status_code=_GONE)
    finally:
        answer.cancel()
        gone.cancel()


# How each parameter that may stand in a query is checked.
_QUERIES = {
    "offset": Annotated[int, Query(ge=0, le=10**9)],
    "start": Annotated[int, Query(ge=0)],
    "action": Annotated[str, Query(max_length=64)],
    "game": bodies.GameNumber,
}


def add_routes(app: FastAPI, service: Service) -> None:
    """FastAPI's way into a route would add a sixth to an action's cost, so it only describes these."""
    described = APIRouter(responses=answers.DOCUMENTED)
    for call in calls(service):
        method, path = call.address.split()
        body = getattr(bodies, call.body) if call.body else None
        queried = {
            name: (_QUERIES[name], ... if each.default is each.empty else each.default)
            for name, each in call.parameters.items()
            if name in _QUERIES and not body and f"{{{name}}}" not in path
        }
        query = create_model("Query", **cast(Any, queried)) if queried else None
        app.add_route(path, _route(call, body, query), [method], include_in_schema=False)
        described.add_api_route(
            path,
            _taking(
                dict.fromkeys(re.findall(r"{(\w+)}", path), str)
                | {"body": body, "query": query and Annotated[query, Query()]}
            ),
            methods=[method],
            name=call.use_case.__name__,
            description=inspect.getdoc(call.use_case),
            status_code=204 if call.answer is None else 200,
            response_model=model(call.answer),
            openapi_extra=bodies.FILE if "file" in call.parameters else None,
        )
    app.include_router(described)


def _route(
    call: Call, body: type[BaseModel] | None, query: type[BaseModel] | None
) -> Callable[[Request], Awaitable[Response]]:
    async def route(request: Request) -> Response:
        if call.cost == "search":
            await rate_limits.spend("searches", request)
        given = dict(request.path_params)
        try:
            if query:
                given |= query.model_validate(dict(request.query_params)).model_dump()
            if body:
                if not request.headers.get("content-type", "").lower().startswith("application/json"):
                    return answers.refusal(request, answers.not_json())
                given |= body.model_validate_json(await request.body()).model_dump()
        except ValidationError as error:
            first = error.errors()[0]
            raise RequestValidationError([{**first, "loc": ("body", *first["loc"]), "input": None}]) from None
        if "file" in call.parameters:
            given["file"] = await request.body()
        work = call(callers.caller_of(request), **given)
        if call.cost != "quick":
            return await answer_unless_gone(request, work)
        found = await work
        return Response(status_code=204) if call.answer is None else JsonResponse(found)

    return route


def _taking(annotations: dict[str, object]) -> Callable[[], None]:
    def endpoint() -> None:
        """FastAPI reads what a route takes from a function's signature."""

    kind = inspect.Parameter.KEYWORD_ONLY
    taken = [inspect.Parameter(name, kind, annotation=each) for name, each in annotations.items() if each]
    vars(endpoint)["__signature__"] = inspect.Signature(taken)
    return endpoint
