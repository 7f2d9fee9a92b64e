"""What a page or a program may ask. Each call is declared here once, by its address.

A server makes a route of each, and the static site's worker answers the same addresses. A call's parameters
come from its path, and from its query or its body. Its docstring and its answer's type go into the schema.
"""

from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypedDict, Unpack, cast

from frogpond import games
from frogpond.core.errors import N_, Translate
from frogpond.core.game import Opponent
from frogpond.core.move_tree import MoveTree
from frogpond.core.state import Json
from frogpond.service import Service
from frogpond.service.learning import challenges
from frogpond.service.learning.puzzles import Answer
from frogpond.service.tables.history import History
from frogpond.service.tables.replays import GameInFile, PastMoment
from frogpond.service.tables.use_cases import Hint
from frogpond.tables.errors import NotAllowedError, not_found
from frogpond.tables.snapshot import ListedSummary, Moment, Snapshot

Function: TypeAlias = Callable[..., Coroutine[Any, Any, object]]
# A server gives up slow work once its caller has gone. A search also counts against the caller's allowance.
Cost: TypeAlias = Literal["quick", "slow", "search"]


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


class Call(NamedTuple):
    address: str
    """A method and a path."""
    function: Function
    body: str
    """The model in `server/routes/bodies.py` by which a server checks the fields, if there are any."""
    cost: Cost


class Problem(TypedDict):
    detail: Annotated[str, "The cause, in the caller's language."]
    code: str
    params: Json


class Verdict(TypedDict):
    refusal: Problem | None


class GameLine(TypedDict):
    options: Json
    actions: list[str]


class Written(TypedDict):
    text: str


CALLS: list[Call] = []
_, _COACH = games.coached()


def call(address: str, body: str = "", cost: Cost = "quick") -> Callable[[Function], Function]:
    def declare(function: Function) -> Function:
        CALLS.append(Call(address, function, body, cost))
        return function

    return declare


@call("POST /api/tables/{table_id}/actions", "Act")
async def act(caller: Caller, table_id: str, **move: Any) -> Snapshot:
    """Play an action in answer to `version`. A repeated `request_id` changes nothing."""
    return await caller.service.tables.act(table_id, caller.device, **move)


@call("GET /api/tables")
async def list_tables(caller: Caller, offset: int = 0) -> list[ListedSummary]:
    """Up to 100 of the caller's tables, after the first `offset`. Those where it is to move come first."""
    return await caller.service.tables.list_for(caller.device, offset)


@call("GET /api/tables/{table_id}")
async def look(caller: Caller, table_id: str) -> Snapshot:
    """The table as the caller may see it. Anyone with its id may watch."""
    return await caller.service.tables.look(table_id, caller.device)


@call("DELETE /api/tables/{table_id}")
async def leave(caller: Caller, table_id: str) -> None:
    """Give up the caller's seats and take the table off its list. The last to leave deletes the table."""
    await caller.service.tables.leave(table_id, caller.device)


@call("GET /api/tables/{table_id}/check")
async def check(caller: Caller, table_id: str, action: str) -> Verdict:
    """Why an action would be refused, without playing it."""
    refusal = await caller.service.tables.check(table_id, caller.device, action)
    return {"refusal": cast("Problem | None", refusal and refusal.to_json(caller.translate))}


@call("GET /api/tables/{table_id}/hint", cost="search")
async def hint(caller: Caller, table_id: str) -> Hint:
    """A good action for the caller, whose turn it must be."""
    return await caller.service.tables.hint(table_id, caller.device)


@call("POST /api/tables/{table_id}/claim", "Claim")
async def claim(caller: Caller, table_id: str, seat: int, request_id: str | None = None) -> Snapshot:
    """Ask those at the table for a seat back."""
    return await caller.service.seats.claim(table_id, caller.known_device, seat, request_id)


@call("POST /api/tables/{table_id}/return", "Return")
async def return_to_seat(caller: Caller, table_id: str, key: str) -> Snapshot:
    """Move a seat to the caller, by the key in its private link."""
    return await caller.service.seats.use_key(table_id, caller.known_device, key)


@call("GET /api/tables/{table_id}/history", cost="search")
async def history(caller: Caller, table_id: str, start: int = 0) -> History:
    """Up to 200 moments of a game, in play or over, each as everyone saw it then."""
    return await caller.service.history.window(table_id, caller.device, start)


@call("GET /api/tables/{table_id}/replay", cost="search")
async def replay(caller: Caller, table_id: str, start: int = 0) -> list[PastMoment]:
    """Up to 100 moments of a finished game, beginning with the one after `start` actions."""
    return await caller.service.replays.window(table_id, start)


@call("POST /api/records/games", cost="search")
async def list_games(caller: Caller, file: bytes) -> list[GameInFile]:
    """The games in a file, none of which is checked yet."""
    return await caller.service.replays.games_in(file, caller.client)


@call("POST /api/analysis/moment", "Line", "slow")
async def moment(caller: Caller, options: Json, actions: Sequence[str]) -> Moment:
    """The board after these actions, or the reason against one of them."""
    return await caller.service.analysis.moment(options, actions, caller.client)


@call("POST /api/analysis/lines", "Line", "search")
async def lines(caller: Caller, options: Json, actions: Sequence[str]) -> list[_COACH.suggestion]:  # type: ignore[name-defined]
    """The engine's three best lines after these actions."""
    return list(await caller.service.analysis.lines(options, actions, caller.client))


@call("POST /api/analysis/review", "Stretch", "search")
async def review(
    caller: Caller, options: Json, actions: Sequence[str], judge: Sequence[str]
) -> list[_COACH.judgement]:  # type: ignore[name-defined]
    """Judge up to ten actions. A whole game takes several requests, so that others' searches get a turn."""
    return list(
        await caller.service.analysis.review(options, actions, judge, caller.translate, caller.client)
    )


@call("POST /api/analysis/read", cost="search")
async def read(caller: Caller, file: bytes, game: int | None = None) -> GameLine:
    """Read a typed position, a typed move list or a record."""
    return cast(GameLine, await caller.service.analysis.read(file, caller.client, game))


@call("POST /api/analysis/tree", cost="search")
async def read_tree(caller: Caller, file: bytes, game: int | None = None) -> MoveTree:
    """Read a game with its variations, comments and tags."""
    return await caller.service.analysis.read_tree(file, caller.client, game)


@call("POST /api/analysis/tree/text", "Tree", "search")
async def write_tree(caller: Caller, **tree: Unpack[MoveTree]) -> Written:
    """A tree as PGN-style text."""
    return {"text": await caller.service.analysis.write_tree(tree, caller.client)}


@call("POST /api/analysis/tree/refused", "Tree", "search")
async def refused(caller: Caller, **tree: Unpack[MoveTree]) -> list[int]:
    """The index of each of a tree's moves that its rules refuse, though they allow the moves before it."""
    return await caller.service.analysis.refused(tree, caller.client)


@call("POST /api/puzzles/{puzzle_id}", "Attempt", "search")
async def attempt(caller: Caller, puzzle_id: str, actions: Sequence[str]) -> Answer:
    """Whether an action still wins in time, and the best defence to it."""
    return await caller.service.puzzles.attempt(puzzle_id, actions, caller.client)


@call("POST /api/challenges/{game}/{challenge_id}", "ChallengeActions")
async def attempt_challenge(
    caller: Caller, game: str, challenge_id: str, actions: Sequence[str]
) -> challenges.ChallengeAnswer:
    """What the last of these actions leads to, or the reason against one of them."""
    return challenges.attempt(game, challenge_id, actions)


@call("POST /api/challenges/{game}/{challenge_id}/hint", "ChallengeActions", "search")
async def challenge_hint(
    caller: Caller, game: str, challenge_id: str, actions: Sequence[str]
) -> challenges.ChallengeHint:
    """The action to play after these."""
    return await challenges.hint(caller.service.runner, game, challenge_id, actions, caller.client)


@call("POST /api/opponents/{game}", "Results", "search")
async def even_opponent(
    caller: Caller, game: str, results: Sequence[Json], options: Json | None, match: bool
) -> Opponent | None:
    """The bot and head start that should give a player an even game. Null if these rules are not rated."""
    if game not in games.GAMES:
        raise not_found()
    suggest = partial(games.GAMES[game].even_opponent, results, options, match)
    return await caller.service.runner.run("rules", suggest, caller.client)
