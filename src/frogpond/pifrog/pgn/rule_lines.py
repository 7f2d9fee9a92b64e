"""The rules above a typed game, such as `layout=staggered`, and words that may have been meant as rules.

A rule is never guessed. It is spelt as an option, or it is refused. All text here is in lower case.
"""

import difflib
import re
from functools import lru_cache
from typing import TypeAlias

from frogpond.core.errors import N_, NotationError, quoted
from frogpond.core.options import Choice, Flag, Number, Option
from frogpond.pifrog.board import SIDES
from frogpond.pifrog.options import PRESETS, Options
from frogpond.pifrog.pgn.tokens import DRAWN_LAYOUT, SQUARE_LIST, THREE_SQUARES

Settings: TypeAlias = list[tuple[str, str]]
"""Options' names, each with its value as it was typed."""

_PRESET = Option("preset", Choice(dict.fromkeys(PRESETS, "")), None, "")
# An option is known by its letters alone, so max_jumps, max-jumps, MaxJumps and "max jumps" are one.
_OPTIONS = {option.name.replace("_", ""): option for option in (*Options.declared(), _PRESET)}
# These names are common in titles, so without a sign they count only before such a value.
_PLAIN_WORDS = {"first": "|".join(SIDES), "pieces": r"\W*\d.*", "preset": "|".join(PRESETS)}
_LABELS = ("rules", "rule", "houserules", "houserule", "options", "option", "variant")
_USUAL_RULES = ("", "standard", "default", "normal", "pifrog")
_SWITCH = dict.fromkeys(("", "yes", "on", "1"), "true") | dict.fromkeys(("no", "off", "0"), "false")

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
_RULE_AMONG_WORDS = re.compile(
    rf"""\b (?: {_LONG_NAME} | (?!first\s*+:) (?:{_NAME}) \s*+ [=:] )        # We had max jumps 3
       | (?<![^\s,;]) [\w-]++ = \S                                           # jumps=3
       | \b \d \s*+ (?: pieces? | captures? | home | puddles? | waterlil(?:y|ies) ) \b
       | (?: ^ | \b (?:with|only) \s ) \d \s*+ (?: pigs | frogs ) \b         # But not "Game 3 Pigs win"
    """,
    re.VERBOSE,
)
# A name that has one of these in it is a rule's.
_RULE_WORDS = ("layout", "jump", "repetition", "quiet", "crush", "towin", "puddle", "waterlil", "homesquare")
# These are so only before a number: "Home: Mia" is no rule.
_COUNTED_WORDS = ("captur", "piece", "home", "target", "headstart", "handicap")


def letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.lower())


def read(line: str) -> Settings | None:
    """None for a line that is no line of rules. Raises NotationError for one that only starts as such."""
    label, text = _name_and_value(line)
    return _labelled(text) if label in _LABELS else _settings(line)


def read_tag(name: str, value: str) -> Settings | None:
    if name in _OPTIONS:
        return [(_OPTIONS[name].name, value)]
    return _labelled(value) if name in _LABELS else None


def value_of(name: str, text: str) -> object:
    """Raises OptionError."""
    kind = _OPTIONS[letters(name)].kind
    if isinstance(kind, Flag):
        text = _SWITCH.get(text, text)
    elif text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1]
    return kind.check(name, kind.read(text), 2)


def looks_like_one(line: str) -> bool:
    """Whether a line that `read` cannot read was perhaps meant as a rule."""
    name, value = _name_and_value(line)
    return bool(
        (_names_a_rule(name, value) and (len(value.split()) == 1 or _is_numbers(value)))
        or _RULE_AMONG_WORDS.search(line)
        or DRAWN_LAYOUT.search(line)
        or _is_near_an_option(line[:60])
    )


def tag_looks_like_one(name: str, value: str) -> bool:
    """A value that starts with an escape is meant as text."""
    name, value = letters(name), value.strip().lower()
    return not value.startswith("\\u") and bool(
        _names_a_rule(name, value)
        or re.search(rf"{THREE_SQUARES}/ *+[a-g][1-7]\b", value)
        or _is_near_an_option(f"{name} {value}"[:60])
    )


def is_named_like_one(name: str) -> bool:
    return name in (*_OPTIONS, *_LABELS) or _names_a_rule(name, "") or _is_near_an_option(name[:60])


def presets_in(title: str) -> list[str]:
    """A preset's name may be a common word, like "even", so it counts only alone or in such a phrase."""
    words = " ".join(re.findall(r"\w+", title))
    nouns = "(?:variant|preset|rules|pifrog)"
    return [
        name
        for name in PRESETS
        if re.search(rf"^{name}( game)?$|\b(the {name} game|{name} {nouns}|{nouns} {name})\b", words)
    ]


def not_options(text: str) -> NotationError:
    return NotationError(
        "moves_options", N_("{text} is not a line of options, like layout=staggered"), text=quoted(text)
    )


def _name_and_value(line: str) -> tuple[str, str]:
    *name, value = re.split("[=:]", line, maxsplit=1)
    return letters("".join(name)), value.strip()


def _labelled(text: str) -> Settings:
    if text in PRESETS:
        return [("preset", text)]
    settings = [] if text in _USUAL_RULES else _settings(text)
    if settings is None:
        raise not_options(text)
    return settings


def _settings(line: str) -> Settings | None:
    """Those of a line that holds options and nothing else."""
    settings: dict[tuple[str, str], None] = {}  # In order, and each once.
    start = 0
    while start < len(line):
        found = _SETTING.match(line, start)
        if not found or (found["sign"] and not found["value"]):
            return None
        option, value, start = _OPTIONS[letters(found["name"])], found["value"] or "", found.end()
        if not found["sign"] and not _may_follow(option.name, value):
            return None  # A title, such as "First game".
        is_half_a_pair = isinstance(option.kind, Number) and option.kind.per_seat and value.isdigit()
        if is_half_a_pair and start == len(line) and line.rstrip("\"'])").endswith(","):
            raise not_options(line)  # The other half was wrapped onto the next line.
        settings[option.name, value] = None
    return list(settings)


def _may_follow(name: str, value: str) -> bool:
    return name not in _PLAIN_WORDS or bool(re.fullmatch(_PLAIN_WORDS[name], value))


def _names_a_rule(name: str, value: str) -> bool:
    is_counted = name in SIDES or any(word in name for word in _COUNTED_WORDS)
    return any(word in name for word in _RULE_WORDS) or (is_counted and _is_numbers(value))


def _is_numbers(value: str) -> bool:
    return bool(re.fullmatch(r"[\s(\[]*+\d[\d\s,)\]]*+", value))


@lru_cache(maxsize=1024)  # The games of one file have much the same tags.
def _is_near_an_option(words: str) -> bool:
    """Whether they are nearly an option's name, with or without a value."""
    *name, value = re.findall(r"[^\W_]+", words) or [""]
    names = [each for each in _OPTIONS if _may_follow(each, value)]
    whole = "".join(name) + value
    spellings = {"".join(name), whole, whole.rstrip("0123456789")}
    return any(difflib.get_close_matches(each, names, cutoff=0.8) for each in spellings)
