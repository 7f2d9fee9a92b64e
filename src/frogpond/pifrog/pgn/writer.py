"""Writing a game as PGN-style text, which `reader` reads back."""

import re
from collections.abc import Iterable, Iterator, Mapping

from frogpond.core.errors import N_, NotationError, quoted, wrong_type
from frogpond.core.state import Outcome
from frogpond.pifrog import rules
from frogpond.pifrog.options import Options
from frogpond.pifrog.pgn.escapes import write_comment, write_value
from frogpond.pifrog.pgn.header import only_describes
from frogpond.pifrog.pgn.reader import TERMINATIONS, TypedGame
from frogpond.pifrog.pgn.rule_lines import tag_looks_like_one
from frogpond.pifrog.pgn.tokens import MAX_HEAD_TOKENS, MAX_MOVE_TOKENS, plain_letter
from frogpond.pifrog.pgn.tree import Game, Node
from frogpond.pifrog.state import State

_WIDTH = 80
_RESULTS = {(): "1/2-1/2", (0,): "1-0", (1,): "0-1"}
# Without these, a reader would go by the first actions.
ALWAYS_WRITTEN = ("layout", "first", "setup")
_USUAL = Options().to_json()
_TAG_NAME = re.compile(r"[A-Za-z][\w-]*")
_MARKS = re.compile(r"(?>(?>[!?]++|\$[0-9]{1,3})(?> (?=.)|\Z))*+")


def write(game: Game, outcome: Outcome | None) -> str:
    """Raises a FrogpondError rather than write what could not be read again."""
    result = "*" if outcome is None or not outcome.counts else _RESULTS[outcome.winners]
    tags = [_describing(name, value) for name, value in _with_termination(game.tags, outcome).items()]
    tags += [f'[Result "{result}"]', *_rule_tags(game)]
    opening = f"{_comment(game)}\n" if game.comment else ""
    text = "\n".join(tags) + f"\n\n{opening}" + "\n".join(_wrapped([*_moves(game), result])) + "\n"
    if len(text) > MAX_MOVE_TOKENS or len(tags) >= MAX_HEAD_TOKENS - 1:
        TypedGame(text, {})  # It knows the limits, and no shorter text can reach them.
    return text


def _with_termination(tags: Mapping[str, str], outcome: Outcome | None) -> Mapping[str, str]:
    if outcome and outcome.reason in TERMINATIONS:
        return {**tags, "Termination": TERMINATIONS[outcome.reason]}
    return tags


def _describing(name: object, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(f"the tag {quoted(name)}", "text", value)
    if not (
        isinstance(name, str)
        and _TAG_NAME.fullmatch(name)
        and all(plain_letter(letter) == letter for letter in name)
        and only_describes(name)
    ):
        raise NotationError(
            "tag_name",
            N_("a tag cannot be named {name}; use one word that is not like a rule or the result"),
            name=quoted(name),
        )
    written = write_value(value)
    if tag_looks_like_one(name, "".join(map(plain_letter, written))):
        written = write_value(value, hide_first=True)
    return f'[{name} "{written}"]'


def _rule_tags(game: Game) -> Iterator[str]:
    start = game.state
    for name, value in start.options.to_json().items():
        if name in ALWAYS_WRITTEN or value != _USUAL[name]:
            text = ",".join(map(str, value)) if isinstance(value, list) else str(value).lower()
            yield f'[{name.title().replace("_", "")} "{text}"]'
    # With neither a position nor a move, a text would not be a game.
    if not game.variations or start.position != str(rules.opening(start.options)):
        yield f'[Position "{start.position}"]'


def _moves(game: Game) -> Iterator[str]:
    """Moves are numbered in pairs, from the end of the set-up."""
    # Each is a bracket, or a node with its count of actions and whether its alternatives follow it.
    waiting: list[str | tuple[Node, int, bool]] = [
        (node, -placements(game.state), True) for node in game.variations[:1]
    ]
    interrupted = True
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            yield item
            interrupted = True
            continue
        node, count, is_first = item
        yield f"{move_number(count) if interrupted or count % 2 == 0 else ''}{node.action}{_marks(node)}"
        if interrupted := bool(node.comment):
            yield _comment(node)
        waiting += [(next_node, count + 1, True) for next_node in node.variations[:1]]
        if is_first and node.parent:
            for other in node.parent.variations[:0:-1]:
                waiting += [")", (other, count, False), "("]


def move_number(count: int) -> str:
    """What stands before the action that follows `count` others since the set-up."""
    return "" if count < 0 else f"{count // 2 + 1}{'...' if count % 2 else '.'} "


def placements(start: State) -> int:
    """How many actions of set-up come before move 1."""
    placed = sum(map(len, start.board.pieces))
    return sum(start.options.pieces) - placed if start.in_setup else 0


def _marks(node: Node) -> str:
    if not (isinstance(node.marks, str) and _MARKS.fullmatch(node.marks)):
        raise wrong_type("marks", "like '!?' or '$1', with a space between two", node.marks)
    return f" {node.marks}" if node.marks.startswith("$") else node.marks


def _comment(node: Node) -> str:
    if not isinstance(node.comment, str):
        raise wrong_type("a comment", "text", node.comment)
    return write_comment(node.comment)


def _wrapped(words: Iterable[str]) -> Iterator[str]:
    """A comment is never broken, since its line breaks are its own."""
    line = ""
    for word in words:
        gap = "" if not line or line.endswith("(") or word == ")" else " "
        if line and not line.endswith("(") and len(line) + len(gap) + len(word) > _WIDTH:
            yield line
            line = gap = ""
        line += gap + word
    yield line
