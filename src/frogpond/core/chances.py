"""What a game of chance can tell of its luck."""

from collections.abc import Sequence
from typing import Annotated, Any, Protocol, TypedDict


class Forecast(TypedDict):
    scores: Annotated[list[float], "Each seat's expected share of the game's point."]
    margin: float


class TurnChances(TypedDict):
    at: Annotated[int, "The number of actions before it."]
    scores: list[float]


class Swing(TypedDict):
    at: Annotated[int, "The number of actions before it."]
    seat: int
    change: Annotated[float, "In that seat's expected share."]
    card: Annotated[str, "The card that was overlooked. Empty for a lucky turn."]


class Account(TypedDict):
    """A seat's share of the point: `start`, `luck` and `choice` add up to `end`."""

    start: float
    luck: float
    choice: Annotated[float, "What its own slips cost, and the others' gave it."]
    end: float


class LuckReview(TypedDict):
    turns: Annotated[list[TurnChances], "At the start, and after each turn."]
    luckiest: list[Swing]
    overlooked: list[Swing]
    accounts: Annotated[list[Account], "By seat."]


class Trials(TypedDict):
    points: Annotated[list[int], "The games that the first seat lost, shared and won alone."]
    turns: Annotated[list[int], "How many games took each number of turns, from 0."]


class Chances(Protocol):
    async def forecast(self, view: Any) -> Forecast: ...

    async def review(self, final: Any) -> LuckReview: ...

    async def trials(self, start: Any, bots: Sequence[str], seed: int, games: int) -> Trials: ...
