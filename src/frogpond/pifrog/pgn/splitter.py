"""Finding the games in a text that holds several, without playing any."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from frogpond.core.details import Details, Part
from frogpond.core.errors import FrogpondError
from frogpond.pifrog.pgn import rule_lines
from frogpond.pifrog.pgn.escapes import read_tag
from frogpond.pifrog.pgn.header import PLAYER_TAGS, name_players
from frogpond.pifrog.pgn.reader import winners_of
from frogpond.pifrog.pgn.tokens import LANDMARKS, MAX_HEAD_TOKENS, Source, head, too_long
from frogpond.pifrog.pgn.writer import ALWAYS_WRITTEN

_MOST_TITLES = 25_000  # In a whole file. Each is compared with every option's name.
_LONGEST_RULES = 1000  # They are copied into each game below them.
_TOLD_BY_THE_MOVES = {"first", "setup"}

_REST_OF_LINE = re.compile(r"(?>[ \t]++|\{[^{}]*+\}|[#;%].*+)*+")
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
        elif kind == "result" and landmark["label"] and not game.has_actions:
            game.tags["Result"] = landmark["result"]
        elif kind == "result" and (game.has_actions or (game.has_position and _starts_a_line(landmark))):
            game.result, game.end = landmark["result"], _after(_REST_OF_LINE, plain, landmark.end())

    starts = [0, *(_after(_SPACE, plain, game.start) for game in found[1:])]
    parts, line = [], 1
    for game, start, end in zip(found, starts, [*starts[1:], len(plain)], strict=True):
        claimed = game.tags.pop("Result", "")
        name_players(game.tags)
        details = Details.from_tags(game.tags, PLAYER_TAGS)
        parts.append(Part(source.as_typed(start, end), line, details, winners_of(game.result or claimed)))
        line += plain.count("\n", start, end)
    return parts if len(parts) == 1 or len(parts) > most else list(_under_their_rules(parts))


def _under_their_rules(parts: list[Part]) -> Iterator[Part]:
    """Lines of rules hold for every game below them, until another game has such lines."""
    standing: list[tuple[int, str]] = []
    titles = 0
    for part in parts:
        try:
            above, _ = head(Source(part.text))
        except FrogpondError:
            above = []  # Its fault is told when it is chosen.
        headings = [token for token in above if token.kind == "heading"]
        titles += len(headings)
        if titles > _MOST_TITLES:
            raise too_long(_MOST_TITLES)
        own = [(each, rules) for each in headings if (rules := _lasting_rules(each.text.strip().lower()))]
        if own:
            standing = [(part.line + each.line() - 1, rules) for each, rules in own]
        # A game that Frogpond wrote has all of its rules in its tags.
        tagged = {rule_lines.letters(name) for name in part.details.tags}
        if own or tagged.issuperset(ALWAYS_WRITTEN):
            yield part
            continue
        rules = "".join(f"{text}\n" for _, text in standing)
        if len(rules) > _LONGEST_RULES:
            raise too_long(_LONGEST_RULES)
        yield part._replace(text=rules + part.text, borrowed=tuple(line for line, _ in standing))


def _lasting_rules(line: str) -> str:
    """What a line says that holds for later games too. A mistyped rule stays, so that they are refused."""
    try:
        settings = rule_lines.read(line)
    except FrogpondError:
        return line
    if settings is None:
        return line if rule_lines.looks_like_one(line) else ""
    lasting = [f"{name}={value or 'true'}" for name, value in settings if name not in _TOLD_BY_THE_MOVES]
    return " ".join(lasting) if settings else line


def _starts_a_line(found: re.Match[str]) -> bool:
    return found.string[found.start() - 1] == "\n"


def _after(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start
