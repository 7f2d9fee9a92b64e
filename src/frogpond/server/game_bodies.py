"""What requests say about a game's file and its tree."""

from typing import Annotated, Any, cast

from fastapi import Query
from pydantic import BaseModel, Field

from frogpond.core.move_tree import MoveTree
from frogpond.server.bodies import Action, Body
from frogpond.service.analysis import MOST_ACTIONS

GameNumber = Annotated[int | None, Query(description="Which game to take from a file of several, from 1.")]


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

    def tree(self) -> MoveTree:
        return cast(MoveTree, self.model_dump())


class Written(BaseModel):
    text: str
