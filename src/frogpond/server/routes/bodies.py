"""The bodies of requests."""

import unicodedata
from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import Query
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from frogpond import games
from frogpond.core import coach
from frogpond.server.routes.schema import describe_options, model
from frogpond.service.learning.analysis import MOST_ACTIONS
from frogpond.tables import seating
from frogpond.tables.clock import MOST_INCREMENT, MOST_SECONDS
from frogpond.tables.table import LONGEST_NAME, PLAYER_ID, Animal, Help, Seat

FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}, "required": True}}
NEXT_GAMES = ("rematch", *filter(None, (game.follow_up_name for game in games.GAMES.values())))
_COMMANDS = ("resign", "draw", "undo", "decline", *seating.COMMANDS)
# These reorder the text around a name. Joiners and marks stay, since scripts and emoji need them.
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plain_name(name: str) -> str:
    if any(
        unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _REORDERING for letter in name
    ):
        raise ValueError("a name cannot hold control characters")
    return name.strip()


Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(plain_name)]
RequestId = Annotated[str, Field(min_length=1, max_length=128)]
PlayerId = Annotated[
    str,
    Field(
        pattern=f"^{PLAYER_ID}$",
        description="The caller's own id for this person, which is shown back to it.",
    ),
]
Action = Annotated[str, Field(max_length=64, examples=["d1-d2"])]
GameNumber = Annotated[int | None, Query(description="Which game to take from a file of several, from 1.")]
Picture = Literal["heart", "laugh", "wow", "clap", "think", "wave"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Person(Body):
    name: Name = ""
    animal: Animal = ""
    help: Help = "show"
    player: PlayerId = ""

    def seat(self, device: str = "") -> Seat:
        return Seat("person", self.name, self.animal, self.help, device=device, player=self.player)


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


class HeadStart(Body):
    seat: int = Field(description="Its player keeps the head start in the games that follow.")
    steps: int = Field(description="How large it is, from 1.")


class Clock(Body):
    seconds: int = Field(description=f"Each side's time, from 1 to {MOST_SECONDS}.")
    increment: int = Field(0, description=f"The seconds gained with each action, up to {MOST_INCREMENT}.")


class NewTable(Body):
    game: str = Field(examples=[*games.GAMES])
    options: dict[str, Any] = Field({}, json_schema_extra=describe_options)
    seats: list[Annotated[HereSeat | BotSeat | OpenSeat, Field(discriminator="kind")]] = Field(
        min_length=2, max_length=4
    )
    match: bool = Field(True, description="Whether the second game of a match, or the long game, is offered.")
    hints: bool = Field(False, description="Whether hints are on even when several devices play.")
    head_start: HeadStart | None = None
    clock: Clock | None = None
    request_id: RequestId | None = None


class Join(Person):
    place: int | None = Field(None, description="The open seat to take, if not the first.")
    request_id: RequestId | None = None


class Claim(Body):
    seat: int
    request_id: RequestId | None = None


class Restart(Body):
    seat: int
    player: PlayerId = ""
    request_id: RequestId | None = None


class Return(Body):
    key: str = Field(max_length=64, description="What follows `#seat=` in the private link.")


class Act(Body):
    action: str = Field(max_length=64, examples=["draw", "c1=ne"])
    version: int
    request_id: RequestId
    time_left: float | None = Field(
        None,
        allow_inf_nan=False,
        description="The seconds that the caller's own countdown showed. It gets network time back.",
    )


class Command(Body):
    command: Literal[(*_COMMANDS, *NEXT_GAMES)]  # type: ignore[valid-type]  # The games name some.
    seat: int | None = None
    bot: str | None = None
    version: int | None = None
    answering: bool = Field(False, description="Whether this answers an offer, and must not make a new one.")
    request_id: RequestId | None = None


class React(Body):
    type: Literal["react"]
    picture: Picture


class Ping(Body):
    type: Literal["ping"]


class Line(Body):
    options: dict[str, Any] = Field({"setup": "forward"}, description="The rules, and perhaps a `position`.")
    actions: list[Action] = Field([], max_length=MOST_ACTIONS)


class Stretch(Line):
    judge: list[Action] = Field(max_length=10, description="The actions to judge, which follow `actions`.")


_JUDGEMENTS = Field(max_length=MOST_ACTIONS, description="What the review gave for each action.")
if TYPE_CHECKING:
    Judgement = BaseModel
    PuzzleResult = BaseModel
else:
    Judgement, PuzzleResult = model(games.coached()[1].answers.judgement), model(coach.PuzzleResult)


class ReviewedLine(Line):
    judgements: Annotated[list[Judgement], _JUDGEMENTS]
    ending: dict[str, Any] | None = Field(None, description="An outcome that no action brought about.")


class Solver(Body):
    preset: str = "rulebook"
    theme: str | None = Field(None, description="That of the next puzzle, if it is not to be any.")
    results: list[PuzzleResult] = Field([], max_length=200, description="The latest, oldest first.")
    solved: list[str] = Field([], description="Puzzles' ids.")
    day: int = Field(0, description="Days since 1970, for the puzzle of the day.")


class Attempt(Body):
    actions: list[Action] = Field(max_length=15, description="Both sides', ending with the one to judge.")


class ChallengeActions(Body):
    actions: list[Action] = Field(description="The player's, from the start.")


class Results(Body):
    results: list[dict[str, Any]] = Field(max_length=100, description="Snapshots' `rated`, oldest first.")
    options: dict[str, Any] | None = Field(
        None, description="The rules to play. Null for the latest result's."
    )
    match: bool = True


class Experiment(Body):
    options: dict[str, Any] = Field({}, json_schema_extra=describe_options)
    bots: list[str] = Field(max_length=4, description="One for each seat.")
    seed: int
    games: int


class TreeMove(Body):
    parent: int | None = Field(description="The index of the earlier move that it follows, or null.")
    action: Action
    marks: str = ""
    comment: str = ""


class Tree(Body):
    options: dict[str, Any] = Field({"setup": "forward"}, description="The rules, and perhaps a `position`.")
    tags: dict[str, str] = Field({}, max_length=200)
    comment: str = ""
    moves: list[TreeMove] = Field([], max_length=MOST_ACTIONS)
    ending: dict[str, Any] | None = None


class ReviewedTree(Tree):
    judgements: Annotated[list[Judgement], _JUDGEMENTS] | None = None
