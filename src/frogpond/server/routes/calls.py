"""A route for each of the service's calls."""

import asyncio
import inspect
from collections.abc import Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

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


def router_for(service: Service) -> APIRouter:
    router = APIRouter(responses=answers.DOCUMENTED)
    for call in calls(service):
        _add_route(router, call)
    return router


def _add_route(router: APIRouter, call: Call) -> None:
    method, path = call.address.split()
    takes_file, answer = "file" in call.parameters, call.answer

    async def route(request: Request, body: bodies.Body | None = None, **given: Any) -> Response:
        given |= {"file": await request.body()} if takes_file else body.model_dump() if body else {}
        work = call(callers.caller_of(request), **given)
        if call.cost != "quick":
            return await answer_unless_gone(request, work)
        found = await work
        return Response(status_code=204) if answer is None else JsonResponse(found)

    # FastAPI reads what a route takes from its signature.
    takes: dict[str, object] = {"request": Request} | (
        {"body": getattr(bodies, call.body)} if call.body else {}
    )
    parameters = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=takes[name]) for name in takes
    ]
    for name, each in call.parameters.items():
        in_path = f"{{{name}}}" in path
        if in_path or (name in _QUERIES and not call.body):
            parameters.append(
                each.replace(kind=each.KEYWORD_ONLY, annotation=str if in_path else _QUERIES[name])
            )
    vars(route)["__signature__"] = inspect.Signature(parameters)
    router.add_api_route(
        path,
        route,
        methods=[method],
        name=call.use_case.__name__,
        description=inspect.getdoc(call.use_case),
        status_code=204 if answer is None else 200,
        response_model=model(answer),
        dependencies=[rate_limits.SEARCH] if call.cost == "search" else [],
        openapi_extra=bodies.FILE if takes_file else None,
    )
