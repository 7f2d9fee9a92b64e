"""What the tags and the lines above a typed game say: its rules, its position, its result and its story."""

import difflib
import re
from dataclasses import dataclass, field
from functools import lru_cache

from frogpond.core.errors import N_, NotationError, quoted
from frogpond.core.options import Choice, Flag, Number, Option
from frogpond.core.state import Json
from frogpond.pifrog.board import SIDES
from frogpond.pifrog.options import Options
from frogpond.pifrog.pgn.escapes import read_tag
from frogpond.pifrog.pgn.tokens import DRAWN_LAYOUT, RESULT, SQUARE_LIST, Token
from frogpond.pifrog.presets import PRESETS

_PRESET = Option("preset", Choice(dict.fromkeys(PRESETS, "")), None, "")
_PRESET_NAME = "|".join(PRESETS)
# An option is known by its letters alone, so max_jumps, max-jumps, MaxJumps and "max jumps" are one.
_OPTIONS = {option.name.replace("_", ""): option for option in (*Options.declared(), _PRESET)}
# These names are common in titles, so without a sign they count only before such a value.
_PLAIN_WORDS = {"first": "|".join(SIDES), "pieces": r"\W*\d.*", "preset": _PRESET_NAME}
_NAME = "|".join("[-_ ]?".join(letters) for letters in _OPTIONS)
_LONG_NAME = "|".join(each.name.replace("_", "[-_ ]?") for each in _OPTIONS.values() if "_" in each.name)
_QUOTE = "[\"'\u201c\u201d\u201e]?"
_PAIR = r"\d++\s*+,\s*+\d++"
_VALUE = rf"{SQUARE_LIST} | {_PAIR} | \[\s*+{_PAIR}\s*+\] | \(\s*+{_PAIR}\s*+\) | \w++"
_SETTING = re.compile(
    rf"""[-*•\s,;\[(]*+ {_QUOTE} (?P<name>{_NAME}) \b {_QUOTE} \s*+ (?P<sign>[=:])? \s*+
         (?: {_QUOTE} (?!{_NAME}) (?P<value>{_VALUE}) {_QUOTE} )? [\s,;.\])]*+""",
    re.VERBOSE,
)
_RULES_LABEL = re.compile(r"(?:house )?(?:rules?|options?|variant)\s*+[=:]\s*+")
_USUAL_RULES = ("", "standard", "default", "normal", "pifrog")
_RULE_AMONG_WORDS = re.compile(
    rf"\b(?:{_LONG_NAME}|(?!first\s*+:)(?:{_NAME})\s*+[=:])|(?<![^\s,;])[\w-]++=\S"
    r"|\b\d\s*+(?:pieces?|captures?|home|puddles?|waterlil(?:y|ies))\b"
    r"|(?:^|\b(?:with|only) )\d\s*+(?:pigs|frogs)\b"
)
_NAME_AND_VALUE = re.compile(r"([^=:]++)[=:]\s*+(\S++|[\d\s,()\[\]]++)")
_RULE_WORD = re.compile("layout|jump|repetition|quiet|crush|towin|puddle|waterlil|homesquare")
# These are rules only before a number: "Home: Mia" is none.
_COUNTED_WORD = re.compile("captur|piece|home|target|headstart|handicap|^(?:pigs|frogs)$")
_HALF_A_PAIR = re.compile(r"\W*+\d\W*+")
# "Even" is a common word, so it names the preset only with no other words, or beside one such as "variant".
_PRESET_IN_A_TITLE = re.compile(
    rf"""^ \W*+ ({_PRESET_NAME}) (?:\ game)? \W*+ $
       | \b the \s++ ({_PRESET_NAME}) \s++ game \b
       | \b ({_PRESET_NAME}) \W++ (?:variant|preset|rules|pifrog) \b
       | \b (?:variant|preset|rules|pifrog) \W++ ({_PRESET_NAME}) \b""",
    re.VERBOSE,
)
_NUMBERS = re.compile(r"[\s(\[]*+\d[\d\s,)\]]*+")
_TWO_LISTS_OF_SQUARES = re.compile(r"(?:[a-g][1-7][ ,;]*+){3}/ *+[a-g][1-7]\b")
_TAG = re.compile(r"\[\s*+([\w-]++)\s*+.(.*)\S\s*+\]")
_SWITCH = dict.fromkeys(("", "yes", "on", "1"), "true") | dict.fromkeys(("no", "off", "0"), "false")


@dataclass(slots=True)
class Head:
    settings: Json = field(default_factory=dict)
    """The options that it gives, and perhaps a `preset`."""
    position: Token | None = None
    result: Token | None = None
    staggered_title: Token | None = None
    """A title or tag that speaks of the staggered layout without setting it."""
    preset_titles: dict[str, Token] = field(default_factory=dict)
    """The presets that titles speak of."""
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
            if not self._read_tag(_letters(tag[1]), token._replace(text=tag[2].strip())):
                name, value = read_tag(token.typed)
                known = self.tags.get(name, value)
                self.tags[name] = value if known == value else f"{known}; {value}"
        elif label := _RULES_LABEL.match(text):
            self._read_rules(text[label.end() :])
        elif not self._read_settings(text):
            self._read_title(text, token)
        if "staggered" in text:
            self.staggered_title = token

    def check_titles(self, given: Json, layout: str) -> None:
        """Raises NotationError if a title speaks of rules that are neither `given` nor in force."""
        if self.staggered_title and layout != "staggered" and "layout" not in given:
            raise self.staggered_title.locate(not_options("staggered"))
        for name, title in self.preset_titles.items():
            if not PRESETS[name].keys() <= given.keys():
                raise title.locate(not_options(name))

    def _read_title(self, text: str, token: Token) -> None:
        if _looks_like_a_rule(text) or (self.settings and _HALF_A_PAIR.fullmatch(text)):
            raise not_options(text)
        if found := _PRESET_IN_A_TITLE.search(text):
            self.preset_titles[next(filter(None, found.groups()))] = token
        if not re.fullmatch(rf"{RESULT}|\*", text):  # A game with no moves has its result up here.
            self.titles.append(token.typed.strip())

    def _read_tag(self, name: str, value: Token) -> bool:
        """Tell whether it was one that bears on the game."""
        if name == "setup" and value.text in ("0", "1"):
            return True  # In PGN, this only tells whether a position follows.
        if name in _OPTIONS:
            self._set(name, value.text)
        elif name in ("fen", "position"):
            self._set_position(value)
        elif name == "result":
            if self.result:
                raise second_game()
            self.result = value
        elif _RULES_LABEL.fullmatch(f"{name}:"):
            self._read_rules(value.text)
        elif _is_named_like_a_rule(name) or might_be_a_rule(name, value.text):
            raise not_options(name)
        else:
            return False
        return True

    def _read_rules(self, text: str) -> None:
        if text in PRESETS:
            self._set("preset", text)
        elif text not in _USUAL_RULES and not self._read_settings(text):
            raise not_options(text)

    def _read_settings(self, line: str) -> bool:
        """Read a line that holds options and nothing else, and tell whether it was one."""
        settings: dict[tuple[str, str], None] = {}  # In order, and each once.
        start = 0
        while start < len(line):
            found = _SETTING.match(line, start)
            if not found or (found["sign"] and not found["value"]):
                return False
            name, value = _letters(found["name"]), found["value"] or ""
            if not found["sign"] and not _may_follow(name, value):
                return False  # A title, such as "First game".
            settings[name, value] = None
            start = found.end()
        if settings and _is_half_a_pair(line, *next(reversed(settings))):
            raise not_options(line)
        for name, value in settings:
            self._set(name, value)
        return True

    def _set(self, letters: str, text: str) -> None:
        name, kind = _OPTIONS[letters].name, _OPTIONS[letters].kind
        if isinstance(kind, Flag):
            text = _SWITCH.get(text, text)
        elif text[:1] + text[-1:] in ("()", "[]"):
            text = text[1:-1]
        value = kind.check(name, kind.read(text), 2)
        if self.settings.setdefault(name, value) != value:
            raise NotationError("moves_options", N_("{option} is given two values"), option=name)

    def _set_position(self, token: Token) -> None:
        if self.position:
            raise second_game()
        self.position = token


def only_describes(name: str) -> bool:
    """Whether a tag of this name may hold any text."""
    name = _letters(name.lower())
    bears = name in (*_OPTIONS, "fen", "position", "result") or _RULES_LABEL.fullmatch(f"{name}:")
    return not (bears or _is_named_like_a_rule(name))


def might_be_a_rule(name: str, value: str) -> bool:
    """Whether a tag's value makes it look like a rule. One that starts with an escape is meant as text."""
    name, value = _letters(name.lower()), value.strip().lower()
    return not value.startswith("\\u") and bool(
        _names_a_rule(name, value) or _TWO_LISTS_OF_SQUARES.search(value) or _is_misspelt(f"{name} {value}")
    )


def _is_named_like_a_rule(name: str) -> bool:
    return bool(_RULE_WORD.search(name)) or _is_misspelt(name)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", name)


def _may_follow(name: str, value: str) -> bool:
    return name not in _PLAIN_WORDS or bool(re.fullmatch(_PLAIN_WORDS[name], value))


def _is_half_a_pair(line: str, name: str, value: str) -> bool:
    """Whether a line ends like `pieces=6,`, as it does when its other number was wrapped onto the next."""
    kind = _OPTIONS[name].kind
    return (
        isinstance(kind, Number) and kind.per_seat and value.isdigit() and line.rstrip("\"'])").endswith(",")
    )


def _names_a_rule(name: str, value: str) -> bool:
    return bool(_RULE_WORD.search(name) or (_COUNTED_WORD.search(name) and _NUMBERS.fullmatch(value)))


def _looks_like_a_rule(line: str) -> bool:
    pair = _NAME_AND_VALUE.fullmatch(line)
    return bool(
        (pair and _names_a_rule(_letters(pair[1]), pair[2]))
        or _RULE_AMONG_WORDS.search(line)
        or DRAWN_LAYOUT.search(line)
        or _is_misspelt(line)
    )


def _is_misspelt(line: str) -> bool:
    """Whether a line is nearly an option's name, with or without a value."""
    return _is_near_an_option(line[:60])


@lru_cache(maxsize=1024)  # The games of one file have much the same tags.
def _is_near_an_option(words: str) -> bool:
    *name, value = re.findall(r"[^\W_]+", words) or [""]
    names = [each for each in _OPTIONS if _may_follow(each, value)]
    whole = "".join(name) + value
    spellings = {"".join(name), whole, whole.rstrip("0123456789")}
    return any(difflib.get_close_matches(each, names, cutoff=0.8) for each in spellings)


def not_options(text: str) -> NotationError:
    return NotationError(
        "moves_options", N_("{text} is not a line of options, like layout=staggered"), text=quoted(text)
    )


def second_game() -> NotationError:
    return NotationError("moves_two_games", N_("a second game seems to begin here; give one game at a time"))
