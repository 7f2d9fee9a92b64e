"""Reading a typed game into a tree, with nothing left out that its writer said."""

from collections import defaultdict
from dataclasses import dataclass, field

from frogpond.core.endings import unforced
from frogpond.pifrog import actions
from frogpond.pifrog.pgn.escapes import read_comment
from frogpond.pifrog.pgn.reader import TypedGame, proper_action
from frogpond.pifrog.pgn.tokens import EVALUATIONS, Token
from frogpond.pifrog.pgn.tree import Game, Node
from frogpond.pifrog.state import State


def read_tree(typed: TypedGame) -> Game:
    """Titles become the start of the game's own comment."""
    game = Game(typed.start, {})
    builder = _Builder(game, "\n".join(typed.header.titles))
    game.ending = unforced(typed.play(builder.follow).outcome)
    game.tags = typed.header.tags
    for node, comments in builder.comments.items():
        node.comment = "\n".join(filter(None, comments))
    for node, marks in builder.marks.items():
        node.marks = " ".join(marks)
    return game


@dataclass(slots=True)
class _Line:
    """The main line, or a variation that is still open."""

    start: Node
    place: int  # Among the variations of `start`. It comes before any that are typed inside it.
    last: Node | None = None
    opening: list[str] = field(default_factory=list)  # Comments that wait for its first action.


class _Builder:
    def __init__(self, game: Game, title: str) -> None:
        self.comments: dict[Node, list[str]] = defaultdict(list, {game: [title]})
        self.marks: dict[Node, list[str]] = defaultdict(list)
        self._lines = [_Line(game, 0)]

    def follow(self, token: Token, state: State) -> None:
        line = self._lines[-1]
        if token.kind in ("action", "word"):
            self._add(line, token, state)
        elif token.kind == "open":
            start = line.last.parent if line.last and line.last.parent else line.start
            self._lines.append(_Line(start, len(start.variations)))
        elif token.kind == "close":
            self._lines.pop()
            self._comment(self._lines[-1], line.opening)
        elif token.kind == "comment":
            self._comment(line, [read_comment(token.typed)])
        elif token.kind == "mark" and line.last:
            # Alone, the signs + and # say only what the position shows.
            mark = EVALUATIONS.get(token.text) or token.text.replace("+", "").replace("#", "")
            self.marks[line.last] += filter(None, [mark])

    def _add(self, line: _Line, token: Token, state: State) -> None:
        parent = line.last or line.start
        node = Node(parent, actions.parse(proper_action(token, parent.state)), state)
        parent.variations.insert(0 if line.last else line.place, node)
        if line.opening:
            self.comments[node], line.opening = line.opening, []
        line.last = node

    def _comment(self, line: _Line, texts: list[str]) -> None:
        if line.last or line is self._lines[0]:
            self.comments[line.last or line.start] += texts
        else:
            line.opening += texts
