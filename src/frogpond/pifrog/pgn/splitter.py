"""Finding the games in a text that holds several, without playing any."""

import re
from dataclasses import dataclass, field

from frogpond.core.details import Details, Part
from frogpond.pifrog.board import SIDES
from frogpond.pifrog.pgn.escapes import read_tag
from frogpond.pifrog.pgn.reader import winners_of
from frogpond.pifrog.pgn.tokens import LANDMARKS, MAX_HEAD_TOKENS, Source

PLAYER_TAGS = tuple(side.title() for side in SIDES)

_REST_OF_LINE = re.compile(r"(?>[ \t]++|\{[^{}]*+\}|\#.*+)*+")
_SPACE = re.compile(r"\s*+")


@dataclass(slots=True)
class _Found:
    start: int
    tags: dict[str, str] = field(default_factory=dict)
    has_position: bool = False
    has_actions: bool = False
    result: str = ""
    end: int = 0  # Known once it has a result.


def split(text: str, most: int) -> list[Part]:
    """A game ends with the result that closes a line, or else where a tag follows its moves."""
    source = Source(text)
    plain, found = source.plain, [_Found(0)]
    for landmark in LANDMARKS.finditer(plain):
        kind, game = landmark.lastgroup, found[-1]
        if kind == "comment":
            continue
        if kind == "action" and not game.has_actions:
            game.result, game.end = "", 0  # That was a bullet or a title, above the game's moves.
        if game.end or (kind == "tag" and game.has_actions):
            found.append(game := _Found(game.end or landmark.start()))
            if len(found) > most:
                break
        if kind == "action":
            game.has_actions = True
        elif kind == "position":
            game.has_position, game.has_actions = True, False  # Its pieces may have looked like actions.
        elif kind == "tag" and len(game.tags) < MAX_HEAD_TOKENS:
            name, value = read_tag(source.as_typed(*landmark.span()))
            game.tags[name] = value
            game.has_position |= name.lower() in ("position", "fen")
        elif kind == "result" and (game.has_actions or (game.has_position and _starts_a_line(landmark))):
            game.result, game.end = landmark["result"], _after(_REST_OF_LINE, plain, landmark.end())

    starts = [0, *(_after(_SPACE, plain, game.start) for game in found[1:])]
    parts, line = [], 1
    for game, start, end in zip(found, starts, [*starts[1:], len(plain)], strict=True):
        claimed = game.tags.pop("Result", "")
        details = Details.from_tags(game.tags, PLAYER_TAGS)
        parts.append(Part(source.as_typed(start, end), line, details, winners_of(game.result or claimed)))
        line += plain.count("\n", start, end)
    return parts


def _starts_a_line(found: re.Match[str]) -> bool:
    return found.string[found.start() - 1] == "\n"


def _after(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start
