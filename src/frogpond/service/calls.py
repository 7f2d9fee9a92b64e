"""What a page or a program may ask: each use case, by its address.

A server makes a route of each, and the static site's worker answers the same addresses. A use case takes
what it names of a `Caller`'s fields, and the rest from the path, and from the query or the body. Its
docstring and its answer's type go into the schema.
"""

import inspect
from collections.abc import Callable, Coroutine
from functools import partial
from types import GenericAlias
from typing import Annotated, Any, Literal, NamedTuple, TypedDict

from frogpond import games
from frogpond.core.errors import N_, Translate
from frogpond.core.state import Json
from frogpond.service import Service
from frogpond.service.learning import challenges, chances
from frogpond.tables.errors import NotAllowedError


class Caller(NamedTuple):
    service: Service
    device: str | None
    client: str
    """Who takes a turn when searches are shared out."""
    translate: Translate

    @property
    def known_device(self) -> str:
        if self.device:
            return self.device
        raise NotAllowedError("no_token", N_("this needs a cookie or a token, to know the device by"))


class Call:
    def __init__(
        self,
        address: str,
        use_case: Callable[..., Coroutine[Any, Any, object]],
        body: str = "",
        cost: Literal["quick", "slow", "search"] = "quick",
        answer: object = None,
    ) -> None:
        """`body` names the model in `server/routes/bodies.py` by which a server checks the fields.

        A server gives up what is not quick once its caller has gone, and rations each search.
        """
        self.address, self.use_case, self.body, self.cost = address, use_case, body, cost
        signature = inspect.signature(use_case)
        self.parameters, self.answer = signature.parameters, answer or signature.return_annotation

    def __call__(self, caller: Caller, **fields: object) -> Coroutine[Any, Any, object]:
        fields |= {name: getattr(caller, name) for name in Caller._fields if name in self.parameters}
        if "device" in fields and self.parameters["device"].annotation is str:
            fields["device"] = caller.known_device
        return self.use_case(**fields)


class Problem(TypedDict):
    detail: Annotated[str, "The cause, in the caller's language."]
    code: str
    params: Json


class Verdict(TypedDict):
    refusal: Problem | None


def calls(service: Service) -> list[Call]:
    tables, seats, replays, analysis = service.tables, service.seats, service.replays, service.analysis
    answers, several = games.coached()[1].answers, partial(GenericAlias, list)

    async def check(table_id: str, device: str | None, action: str, translate: Translate) -> Json:
        """Why an action would be refused, without playing it."""
        refusal = await tables.check(table_id, device, action)
        return {"refusal": refusal and refusal.to_json(translate)}

    return [
        Call("POST /api/tables/{table_id}/actions", tables.act, "Act"),
        Call("GET /api/tables", tables.list_for),
        Call("GET /api/tables/{table_id}", tables.look),
        Call("DELETE /api/tables/{table_id}", tables.leave),
        Call("GET /api/tables/{table_id}/check", check, answer=Verdict),
        Call("GET /api/tables/{table_id}/hint", tables.hint, cost="search"),
        Call("POST /api/tables/{table_id}/claim", seats.claim, "Claim"),
        Call("POST /api/tables/{table_id}/return", seats.use_key, "Return"),
        Call("GET /api/tables/{table_id}/history", service.history.window, cost="search"),
        Call("GET /api/tables/{table_id}/replay", replays.window, cost="search"),
        Call("GET /api/tables/{table_id}/odds", chances.forecast, cost="search"),
        Call("GET /api/tables/{table_id}/luck", chances.review, cost="search"),
        Call("POST /api/experiments/{game}", chances.trials, "Experiment", "search"),
        Call("POST /api/records/games", replays.games_in, cost="search"),
        Call("POST /api/analysis/moment", analysis.moment, "Line", "slow"),
        Call("POST /api/analysis/lines", analysis.lines, "Line", "search", several(answers.suggestion)),
        Call("POST /api/analysis/openings", analysis.openings, "Line", "slow", several(answers.opening)),
        Call("POST /api/analysis/review", analysis.review, "Stretch", "search", several(answers.judgement)),
        Call("POST /api/analysis/verdict", analysis.verdict, "ReviewedLine", "search", answers.verdict),
        Call("POST /api/analysis/read", analysis.read, cost="search"),
        Call("POST /api/analysis/tree", analysis.read_tree, cost="search"),
        Call("POST /api/analysis/tree/text", analysis.write_tree, "ReviewedTree", "search"),
        Call("POST /api/analysis/tree/refused", analysis.refused, "Tree", "search"),
        Call("POST /api/puzzles", service.puzzles.choose, "Solver", "slow"),
        Call("POST /api/puzzles/{puzzle_id}", service.puzzles.attempt, "Attempt", "search"),
        Call("POST /api/challenges/{game}/{challenge_id}", challenges.attempt, "ChallengeActions"),
        Call(
            "POST /api/challenges/{game}/{challenge_id}/hint", challenges.hint, "ChallengeActions", "search"
        ),
        Call("POST /api/opponents/{game}", analysis.even_opponent, "Results", "search"),
    ]
