"""A game's lesson: short scripted games, with words for each step."""

from typing import NamedTuple

from frogpond.core.state import Json


class Step(NamedTuple):
    """One idea. The other player's steps need no words, and a chapter's last step has no action."""

    action: str | None
    words: str = ""
    once_picked: str = ""  # What is said instead, once the piece has been picked up.
    marks: tuple[str, ...] = ()  # Squares to look at.


class Script(NamedTuple):
    options: Json
    steps: tuple[Step, ...]


class Chapter(NamedTuple):
    """Where the words leave the learner a choice, there is a script for each answer.

    Scripts may differ in what is hidden, but must look the same for as long as their actions are the same.
    """

    seat: int  # The learner's.
    scripts: tuple[Script, ...]
