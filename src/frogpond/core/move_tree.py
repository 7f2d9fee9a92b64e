"""A game with its variations and comments, as plain data. It is flat, so that no depth troubles a reader."""

from typing import Annotated, TypedDict

from frogpond.core.state import Json


class Move(TypedDict):
    parent: Annotated[int | None, "The index of the earlier move that it follows, or null at the start."]
    action: str
    marks: Annotated[str, "Such as `!?` or `$1`."]
    comment: str


class MoveTree(TypedDict):
    options: Annotated[Json, "The rules, and perhaps a `position`."]
    tags: dict[str, str]
    comment: Annotated[str, "On the position at the start."]
    moves: Annotated[list[Move], "Of those with one parent, the first goes on with its line."]
    ending: Annotated[Json | None, "An outcome that no action brought about, such as a resignation."]
