"""A PiFroG game with its variations, comments and tags. Nothing here recurses, so a tree may be any depth."""

# ruff: noqa: SLF001  # Nodes look into one another.

from __future__ import annotations

from collections.abc import Iterator, Mapping

from frogpond.core.endings import ended_as, unforced
from frogpond.core.errors import OptionError, wrong_type
from frogpond.core.state import DECISIONS, Outcome
from frogpond.pifrog import actions
from frogpond.pifrog.actions import Action
from frogpond.pifrog.state import State


class Node:
    """An action, and all that may follow it. Made by `add_variation`."""

    __slots__ = ("_state", "action", "comment", "marks", "parent", "variations")

    def __init__(self, parent: Node | None, action: Action | None, state: State | None = None) -> None:
        self.parent = parent
        self.action = action
        self.comment = ""
        self.marks = ""
        self.variations: list[Node] = []
        """The first goes on with this line."""
        self._state = state

    @property
    def state(self) -> State:
        """The game after this action. A line that came from a state is played only when this is asked for."""
        unplayed, node = [], self
        while node._state is None:
            assert node.parent
            unplayed.append(node)
            node = node.parent
        state = node._state
        for node in reversed(unplayed):
            assert node.action
            state = node._state = state.play(node.action)
        return state

    def add_variation(self, action: Action | str, comment: str = "") -> Node:
        """The node after `action`, which is made unless it is there. Raises the errors of `State.play`."""
        action = actions.parse(action)
        node = next((each for each in self.variations if each.action == action), None)
        if node is None:
            node = Node(self, action, self.state.play(action))
            self.variations.append(node)
        node.comment = comment or node.comment
        return node

    def promote(self) -> None:
        """Make the line that leads here the main line."""
        node = self
        while node.parent:
            node._siblings().remove(node)
            node.parent.variations.insert(0, node)
            node = node.parent

    def remove(self) -> None:
        """Take this action out of the tree, with all that follows it."""
        self._siblings().remove(self)

    def mainline(self) -> Iterator[Node]:
        """The nodes that follow this one, by the first variation of each."""
        node = self
        while node.variations:
            node = node.variations[0]
            yield node

    def end(self) -> Node:
        """The last node of `mainline`, or this one."""
        return [self, *self.mainline()][-1]

    def walk(self) -> Iterator[Node]:
        """Every node that follows this one, each before its own variations."""
        waiting = self.variations[::-1]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.variations)

    def _siblings(self) -> list[Node]:
        if self.parent is None or self not in self.parent.variations:
            raise OptionError("not_a_variation", "this node is the start of the game, or has been removed")
        return self.parent.variations

    def __repr__(self) -> str:
        return f"<pgn.Node {self.action}>"


class Game(Node):
    """The root of a tree. It begins with the actions of `state` as its main line."""

    __slots__ = ("ending", "tags")

    def __init__(self, state: State, tags: Mapping[str, str] | None = None) -> None:
        if not isinstance(state, State):
            raise wrong_type("state", "a PiFroG state", state)
        if not isinstance(tags, Mapping | None):
            raise wrong_type("tags", "a mapping", tags)
        super().__init__(None, None, state.initial())
        self.tags = dict(tags or {})
        self.ending = unforced(state.outcome)
        """How the main line ended, if that was not by an action."""
        node: Node = self
        for action in state.actions:
            following = Node(node, action)
            node.variations.append(following)
            node = following

    def final_state(self) -> State:
        """The game at the end of the main line, with its `ending`. Only a decision overrules the rules."""
        state, ending = self.end().state, self.ending
        if ending is None or (state.outcome and getattr(ending, "reason", None) not in DECISIONS):
            return state
        if isinstance(ending, Outcome) and (ended := ended_as(state, ending.to_json())):
            return ended
        raise wrong_type(
            "ending", "a resignation, a loss on time, an agreed draw, a decision or unfinished", ending
        )

    def __repr__(self) -> str:
        return f"<pgn.Game {self.tags}>"
