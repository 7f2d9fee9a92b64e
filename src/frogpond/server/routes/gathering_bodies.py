"""The bodies of requests about gatherings."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from frogpond import games
from frogpond.gatherings import commands
from frogpond.gatherings.gathering import Format
from frogpond.server.routes.bodies import Body, Person, RequestId, plain_name
from frogpond.server.routes.schema import describe_options

NAME_LENGTH = 60


class NewGathering(Body):
    game: str = Field(examples=[*games.GAMES])
    name: Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(plain_name)] = ""
    options: dict[str, Any] = Field({}, json_schema_extra=describe_options)
    format: Format | None = Field(None, description="`swiss` for a game of two, and `mixed` for any other.")
    table_size: int | None = Field(None, description="The most players at a table, with `mixed`.")
    clock: dict[str, int] | None = Field(None, description="As for a table.")
    games_per_round: int = Field(1, description="With 2, each pair plays a game with each side.")
    hide_standings: bool = False
    request_id: RequestId | None = None


class JoinGathering(Person):
    request_id: RequestId | None = None


class GatheringCommand(Body):
    command: Literal[commands.NAMES]  # type: ignore[valid-type]  # They are declared with their meanings.
    player: int | None = None
    newcomer: int | None = None
    round: int | None = None
    board: int | None = None
    winners: list[int] | None = Field(None, max_length=4, description="Seats. None of them means a draw.")
    bot: str | None = None
    request_id: RequestId | None = None

    def given(self) -> commands.Command:
        return commands.Command(self.command, **self.model_dump(exclude={"command", "request_id"}))


class OrganiserKey(Body):
    key: str = Field(max_length=64, description="What follows `#organiser=` in the private link.")
