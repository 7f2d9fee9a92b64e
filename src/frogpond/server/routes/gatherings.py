"""The routes for gatherings."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, Field

from frogpond import games
from frogpond.gatherings import commands
from frogpond.gatherings.gathering import Format
from frogpond.gatherings.snapshot import GatheringShown, GatheringSummary, RoundShown
from frogpond.records import MAX_ACTIONS
from frogpond.server.middleware import rate_limits
from frogpond.server.routes import answers, callers, invites
from frogpond.server.routes.answers import JsonResponse
from frogpond.server.routes.bodies import Body, Person, RequestId, plain_name
from frogpond.server.routes.callers import device_of, gatherings_of
from frogpond.server.routes.schema import describe_options, model
from frogpond.service import identity
from frogpond.tables.snapshot import Snapshot

NAME_LENGTH = 60


class NewGathering(Body):
    game: str = Field(examples=[*games.GAMES])
    name: Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(plain_name)] = ""
    options: dict[str, Any] = Field({}, json_schema_extra=describe_options)
    format: Format | None = Field(None, description="`swiss` for a game of two, and `mixed` for any other.")
    table_size: int | None = Field(None, description="The most players at a table, with `mixed`.")
    clock: dict[str, int] | None = Field(None, description="As for a table.")
    games_per_round: int = Field(1, description="With 2, each pair plays a game with each side.")
    hide_standings: bool | None = Field(None, description="Unless given, they are hidden only in a lesson.")
    lesson: str | None = Field(None, description="The class's step, to make it a lesson.")
    request_id: RequestId | None = None


class Try(Body):
    table: str = Field(max_length=64)
    seat: int
    actions: int = Field(ge=0, le=MAX_ACTIONS, description="How many had been played. A try counts once.")
    topic: str
    outcome: str


class JoinGathering(Person):
    another: bool = Field(False, description="Whether this is one more child on a device that has joined.")
    request_id: RequestId | None = None


class GatheringCommand(Body):
    command: Literal[commands.NAMES]  # type: ignore[valid-type]  # They are declared with their meanings.
    player: int | None = None
    newcomer: int | None = None
    round: int | None = None
    board: int | None = None
    winners: list[int] | None = Field(None, max_length=4, description="Seats. None of them means a draw.")
    bot: str | None = None
    step: str | None = None
    length: int | None = None
    request_id: RequestId | None = None

    def given(self) -> commands.Command:
        return commands.Command(self.command, **self.model_dump(exclude={"command", "request_id"}))


class OrganiserKey(Body):
    key: str = Field(max_length=64, description="What follows `#organiser=` in the private link.")


router = APIRouter(prefix="/api/gatherings", responses=answers.DOCUMENTED)
_CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}


@router.post("", status_code=201, response_model=answers.Created, dependencies=[rate_limits.NEW_TABLE])
async def create_gathering(body: NewGathering, request: Request) -> Response:
    """Make a gathering, with the caller as its organiser."""
    token = callers.token_for(request, body.request_id, dict(body))
    gathering_id = await gatherings_of(request).create(identity.device_of(token), **dict(body))
    return callers.remember(request, JsonResponse({"id": gathering_id, "token": token}, 201), token)


@router.get("", response_model=model(list[GatheringSummary]))
async def list_gatherings(request: Request) -> Response:
    """Those that the caller organises or plays in, newest first."""
    return JsonResponse(await gatherings_of(request).list_for(device_of(request)))


@router.get("/{gathering_id}", response_model=model(GatheringShown))
async def look_at_gathering(gathering_id: str, request: Request) -> Response:
    """The gathering as the caller may see it. Anyone with its id may look."""
    return JsonResponse(await gatherings_of(request).look(gathering_id, device_of(request)))


@router.delete("/{gathering_id}", status_code=204)
async def delete_gathering(gathering_id: str, request: Request) -> None:
    """End its games and delete it. The players keep their own tables."""
    await gatherings_of(request).delete(gathering_id, device_of(request))


@router.post("/{gathering_id}/join", response_model=answers.JoinedGathering)
async def join_gathering(gathering_id: str, body: JoinGathering, request: Request) -> Response:
    """Join with a name or an animal. A device that joins again is the same player."""
    token = callers.token_for(request, body.request_id, dict(body))
    shown = await gatherings_of(request).join(
        gathering_id, body.seat(identity.device_of(token)), body.another
    )
    player = max(shown["yours"]) if body.another else shown["you"]
    return callers.remember(request, JsonResponse({"player": player, "token": token}), token)


@router.post("/{gathering_id}/tries", status_code=204)
async def count_try(gathering_id: str, body: Try, request: Request) -> None:
    """In a lesson: how a child of the caller's got on with one card."""
    await gatherings_of(request).count_try(gathering_id, callers.caller_of(request).known_device, dict(body))


@router.get("/{gathering_id}/lesson.csv", response_class=Response, responses=_CSV)
async def lesson_file(gathering_id: str, request: Request) -> Response:
    """Each child's tries, for an organiser."""
    text = await gatherings_of(request).lesson_file(gathering_id, device_of(request))
    return answers.download("lesson.csv", text.encode("utf-8-sig"), "text/csv")


@router.post("/{gathering_id}/commands", response_model=model(GatheringShown))
async def command_gathering(gathering_id: str, body: GatheringCommand, request: Request) -> Response:
    """The organiser's commands. A player may also withdraw themselves."""
    if starting := body.command == "start_round":
        await rate_limits.spend("tables", request)
    device = device_of(request)
    shown = await gatherings_of(request).command(gathering_id, device, body.given(), body.request_id)
    if starting and shown["round"]:
        rate_limits.owe("tables", request, len(shown["round"]["boards"]) - 1)
    return JsonResponse(shown)


@router.get("/{gathering_id}/rounds/{number}", response_model=model(RoundShown))
async def look_at_round(gathering_id: str, number: int, request: Request) -> Response:
    """Any round's pairings and results."""
    return JsonResponse(await gatherings_of(request).round(gathering_id, device_of(request), number))


@router.get("/{gathering_id}/boards", response_model=model(list[Snapshot]))
async def live_boards(gathering_id: str, request: Request) -> Response:
    """The latest round's tables, as a spectator sees them."""
    return JsonResponse(await gatherings_of(request).boards(gathering_id))


@router.get(
    "/{gathering_id}/standings.csv",
    response_class=Response,
    responses=_CSV,
    dependencies=[rate_limits.SEARCH],
)
async def standings_file(gathering_id: str, request: Request) -> Response:
    """It starts with a byte order mark, without which Excel misreads names."""
    text = await gatherings_of(request).standings_file(gathering_id, device_of(request))
    return answers.download("standings.csv", text.encode("utf-8-sig"), "text/csv")


@router.get(
    "/{gathering_id}/games",
    response_class=Response,
    responses=answers.TEXT,
    dependencies=[rate_limits.SEARCH],
)
async def games_file(gathering_id: str, request: Request) -> Response:
    """Every game that has ended, in one file."""
    suffix, text = await gatherings_of(request).games_file(gathering_id, device_of(request))
    return answers.download(f"games{suffix}", text.encode(), "text/plain")


@router.get("/{gathering_id}/invite")
async def gathering_invite(gathering_id: str, request: Request) -> answers.Invite:
    """The link by which people join."""
    shown = await gatherings_of(request).look(gathering_id, None)
    server = await invites.address(request)
    return answers.Invite(url=f"{server.url}/g/{shown['id']}", reachable=server.reachable)


@router.get("/{gathering_id}/qr.svg", response_class=Response, responses=invites.PICTURE)
async def gathering_qr_code(gathering_id: str, request: Request) -> Response:
    """The same link as a QR code."""
    return await invites.as_qr_code((await gathering_invite(gathering_id, request)).url, request)


@router.get("/{gathering_id}/organiser/invite")
async def organiser_link(gathering_id: str, request: Request) -> answers.Invite:
    """The private link that makes another device an organiser too."""
    key = await gatherings_of(request).organiser_key(gathering_id, device_of(request))
    public = await gathering_invite(gathering_id, request)
    return answers.Invite(url=f"{public.url}#organiser={key}", reachable=public.reachable)


@router.get("/{gathering_id}/organiser/qr.svg", response_class=Response, responses=invites.PICTURE)
async def organiser_qr_code(gathering_id: str, request: Request) -> Response:
    """The same link as a QR code."""
    return await invites.as_qr_code((await organiser_link(gathering_id, request)).url, request)


@router.post("/{gathering_id}/organiser", response_model=model(GatheringShown))
async def become_organiser(gathering_id: str, body: OrganiserKey, request: Request) -> Response:
    """Become an organiser, by the key in the private link."""
    device = callers.caller_of(request).known_device
    return JsonResponse(await gatherings_of(request).use_key(gathering_id, device, body.key))
