"""A route for each of the service's calls."""

import inspect
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from frogpond.server.middleware import rate_limits
from frogpond.server.middleware.disconnects import answer_unless_gone
from frogpond.server.routes import answers, bodies, callers
from frogpond.server.routes.answers import JsonResponse
from frogpond.server.routes.schema import model
from frogpond.service.calls import CALLS, Call

# How each parameter that may stand in a query is checked.
_QUERIES = {
    "offset": Annotated[int, Query(ge=0, le=10**9)],
    "start": Annotated[int, Query(ge=0)],
    "action": Annotated[str, Query(max_length=64)],
    "game": bodies.GameNumber,
}

router = APIRouter(responses=answers.DOCUMENTED)


def _add_route(call: Call) -> None:
    method, path = call.address.split()
    declared = inspect.signature(call.function)
    takes_file, answer = "file" in declared.parameters, declared.return_annotation

    async def route(request: Request, body: bodies.Body | None = None, **given: Any) -> Response:
        given |= {"file": await request.body()} if takes_file else body.model_dump() if body else {}
        work = call.function(callers.caller_of(request), **given)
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
    for name, each in declared.parameters.items():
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
        name=call.function.__name__,
        description=call.function.__doc__,
        status_code=204 if answer is None else 200,
        response_model=model(answer),
        dependencies=[rate_limits.SEARCH] if call.cost == "search" else [],
        openapi_extra=bodies.FILE if takes_file else None,
    )


for _call in CALLS:
    _add_route(_call)
