"""What a game tells the terminal. The defaults suit a plain game whose actions are short texts."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from frogpond.core.state import Json

_MOST_IN_A_QUESTION = 9


class Phrase(NamedTuple):
    """What a seat did, in the past tense, which suits "You" and a name alike. With no seat, a sentence."""

    seat: int | None
    words: str
    verb: str = ""
    """Goes before the words at the start of a sentence, and is not repeated within it."""


class Presenter:
    """`view` is that of the seat to move, and `names` says what to call each seat."""

    short_entries: Mapping[str, str] = {}
    """For `help`: what may be typed in this game, and what it does."""
    command_aliases: Mapping[str, str] = {}
    """Other words for the terminal's commands."""
    follow_up_question = "Go on to the next game?"
    undo_refusal = "there is nothing to take back"

    def draw(self, view: Any, names: Sequence[str], events: Sequence[Json], ascii_only: bool) -> Any:
        """Text, or anything else that Rich can print. `events` are those of the last action."""
        return "\n".join(f"{name}: {json.dumps(value)}" for name, value in view.to_json().items())

    def question(self, view: Any) -> str:
        actions = view.legal_actions()
        if len(actions) == 1:
            return f"{actions[0]} (Enter)"
        return " or ".join(map(str, actions)) if len(actions) <= _MOST_IN_A_QUESTION else "move"

    def actions_meant(self, view: Any, entry: str) -> list[Any]:
        """The actions, or their texts, that an entry stands for. The rules check each in turn."""
        return [entry]

    def rules(self, view: Any) -> list[str]:
        """In short, with the options of this game."""
        return ["This game has no summary of its rules. Type moves to see what you can do."]

    def moves(self, view: Any) -> list[str]:
        return [" ".join(map(str, view.legal_actions()))]

    def narrate(self, seat: int, action: Any, events: Sequence[Json], names: Sequence[str]) -> list[Phrase]:
        """What happened when `seat` played `action`."""
        return [Phrase(seat, f"played {action}")]

    def ends_round(self, events: Sequence[Json]) -> bool:
        """Whether to draw the game after these events, whoever is to move."""
        return False

    def always_asks(self, action: Any) -> bool:
        """Whether this action waits for its player even when forced actions play themselves."""
        return False

    def standing(self, score: Json, names: Sequence[str]) -> str:
        """A sentence on the game's `score`, after its follow-up."""
        return f"The score: {json.dumps(score)}."
