"""What the tags and the lines above a typed game say: its rules, its position, its result and its story."""

import re
from dataclasses import dataclass, field

from frogpond.core.errors import N_, NotationError
from frogpond.core.state import Json
from frogpond.pifrog.board import SIDES
from frogpond.pifrog.options import PRESETS
from frogpond.pifrog.pgn import rule_lines
from frogpond.pifrog.pgn.escapes import read_tag
from frogpond.pifrog.pgn.rule_lines import letters, not_options
from frogpond.pifrog.pgn.tokens import RESULT, RESULT_LABEL, Token

PLAYER_TAGS = tuple(side.title() for side in SIDES)

_TAG = re.compile(r"\[\s*+([\w-]++)\s*+.(.*)\S\s*+\]")
_RESULT_LINE = re.compile(rf"\W*+({RESULT_LABEL})({RESULT}|\*)\W*+|{RESULT}|\*")
_POSITION_TAGS = ("fen", "position")


@dataclass(slots=True)
class Header:
    settings: Json = field(default_factory=dict)
    """The options that it gives, and perhaps a `preset`."""
    position: Token | None = None
    says_startpos: bool = False
    """Tournament managers give that word for a position, where a game began in the usual way."""
    result: Token | None = None
    mentions: dict[str, Token] = field(default_factory=dict)
    """The presets and layouts that titles speak of, without setting them."""
    tags: dict[str, str] = field(default_factory=dict)
    """Those that only describe the game."""
    titles: list[str] = field(default_factory=list)

    @property
    def options(self) -> Json:
        given = dict(self.settings)
        return {**PRESETS.get(given.pop("preset", ""), {}), **given}

    def read(self, token: Token) -> None:
        """Take in a tag, a heading or a position. Raises NotationError or OptionError."""
        text = token.text.strip().lower()
        if token.kind == "position":
            self._set_position(token)
        elif token.kind == "tag" and (tag := _TAG.fullmatch(text)):
            self._read_tag(letters(tag[1]), token._replace(text=tag[2].strip()))
        elif result := _RESULT_LINE.fullmatch(text):
            if result[1]:  # With no label, it closes a game that has no moves.
                self._set_result(token._replace(text=result[2]))
        elif (settings := rule_lines.read(text)) is not None:
            self._set(settings)
        elif rule_lines.looks_like_one(text) or (self.settings and re.fullmatch(r"\W*+\d\W*+", text)):
            raise not_options(text)  # A digit alone may be the second of a pair, on a wrapped line.
        else:
            self.titles.append(token.typed.strip())
            self.mentions |= dict.fromkeys(rule_lines.presets_in(text), token)
        if "staggered" in text:
            self.mentions["staggered"] = token

    def check_titles(self, given: Json, layout: str) -> None:
        """Raises NotationError if a title speaks of rules that are neither `given` nor in force."""
        for name, title in self.mentions.items():
            if name != layout and not all(option in given for option in PRESETS.get(name, ["layout"])):
                raise title.locate(not_options(name))

    def _read_tag(self, name: str, value: Token) -> None:
        if name in _POSITION_TAGS and value.text == "startpos":
            self.says_startpos = True
        elif name in _POSITION_TAGS:
            self._set_position(value)
        elif name == "result":
            self._set_result(value)
        elif name == "setup" and value.text in ("0", "1"):
            pass  # In PGN, this only tells whether a position follows.
        elif (settings := rule_lines.read_tag(name, value.text)) is not None:
            self._set(settings)
        elif not only_describes(name) or rule_lines.tag_looks_like_one(name, value.text):
            raise not_options(name)
        else:
            name, text = read_tag(value.typed)
            known = self.tags.get(name, text)
            self.tags[name] = text if known == text else f"{known}; {text}"

    def _set(self, settings: rule_lines.Settings) -> None:
        for name, text in settings:
            value = rule_lines.value_of(name, text)
            if self.settings.setdefault(name, value) != value:
                raise NotationError("moves_options", N_("{option} is given two values"), option=name)

    def _set_position(self, token: Token) -> None:
        if self.position:
            raise second_game()
        self.position = token

    def _set_result(self, token: Token) -> None:
        if self.result:
            raise second_game()
        self.result = token


def name_players(tags: dict[str, str]) -> None:
    """Programs made for chess call the first seat White."""
    for side, colour in zip(PLAYER_TAGS, ("White", "Black"), strict=True):
        if colour in tags:
            tags.setdefault(side, tags[colour])


def only_describes(name: str) -> bool:
    """Whether a tag of this name may hold any text."""
    name = letters(name)
    return name not in (*_POSITION_TAGS, "result") and not rule_lines.is_named_like_one(name)


def second_game() -> NotationError:
    return NotationError("moves_two_games", N_("a second game seems to begin here; give one game at a time"))
