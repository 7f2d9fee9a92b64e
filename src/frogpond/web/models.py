"""The bodies of requests and answers."""

import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from frogpond.tables.table import Seat

NAME_LENGTH = 24
# These reorder the text around a name. Joiners and marks stay, since scripts and emoji need them.
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def _plain(name: str) -> str:
    if any(
        unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _REORDERING for letter in name
    ):
        raise ValueError("a name cannot hold control characters")
    return name.strip()


Name = Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(_plain)]
RequestId = Annotated[str, Field(min_length=1, max_length=128)]
Animal = Literal["", "frog", "pig", "duck", "rabbit", "turtle", "fox", "cat", "hedgehog"]
Help = Literal["show", "look", "quick"]
Picture = Literal["heart", "laugh", "wow", "clap", "think", "wave"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Person(Body):
    name: Name = ""
    animal: Animal = ""
    help: Help = "show"

    def seat(self, device: str = "") -> Seat:
        return Seat("person", self.name, self.animal, self.help, device=device)


class HereSeat(Person):
    kind: Literal["here"]


class BotSeat(Body):
    kind: Literal["bot"]
    bot: str

    def seat(self) -> Seat:
        return Seat("bot", bot=self.bot)


class OpenSeat(Body):
    kind: Literal["open"]

    def seat(self) -> Seat:
        return Seat("open")


class NewTable(Body):
    game: str = Field(examples=["frogiz", "pifrog"])
    options: dict[str, Any] = {}
    seats: list[Annotated[HereSeat | BotSeat | OpenSeat, Field(discriminator="kind")]] = Field(
        min_length=2, max_length=4
    )
    match: bool = Field(True, description="Whether the second game of a match, or the long game, is offered.")
    hints: bool = Field(False, description="Whether hints are on even when several devices play.")
    request_id: RequestId | None = None


class Join(Person):
    request_id: RequestId | None = None


class Act(Body):
    action: str = Field(max_length=64, examples=["draw", "c1=ne"])
    version: int
    request_id: RequestId


class Command(Body):
    command: Literal[
        "resign", "draw", "undo", "rematch", "second_game", "long_game", "decline", "give_to_bot", "free_seat"
    ]
    seat: int | None = None
    bot: str | None = None
    version: int | None = None
    request_id: RequestId | None = None


class React(Body):
    type: Literal["react"]
    picture: Picture


class Ping(Body):
    type: Literal["ping"]


class Invite(BaseModel):
    url: str
    reachable: bool = Field(description="False when only the server's own machine can open the link.")


class Created(BaseModel):
    id: str
    token: str


class Joined(BaseModel):
    seat: int
    token: str


class Hint(BaseModel):
    action: str
    version: int


class Problem(BaseModel):
    detail: str = Field(description="The cause, in the caller's language.")
    code: str
    params: dict[str, Any]


class Verdict(BaseModel):
    refusal: Problem | None


class Ending(BaseModel):
    winners: list[int]
    reason: str


class SeatShown(BaseModel):
    kind: Literal["person", "bot", "open"]
    name: str
    animal: Animal
    help: Help
    bot: str
    yours: bool
    connected: bool


class Summary(BaseModel):
    id: str
    game: str
    version: int
    actions: int = Field(description="The number of actions that stand.")
    to_move: int | None
    outcome: Ending | None
    seats: list[SeatShown]
    next: str | None = Field(description="The table of the rematch or follow-up game.")


class OfferShown(BaseModel):
    command: str
    seat: int
    accepted: list[int]


class Snapshot(Summary):
    legal_actions: list[str] = Field(description="Empty unless it is the caller's turn.")
    view: dict[str, Any]
    events: list[dict[str, Any]] = Field(description="What the last action did.")
    commands: list[str] = Field(description="The commands that the caller may give.")
    offer: OfferShown | None
    score: dict[str, Any] | None
    host: bool
    hints: bool
    bots_ready: bool
