"""Giving up the work for a request whose caller has gone."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from fastapi import Request, Response

from frogpond.server.routes.answers import JsonResponse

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
