r"""People's own words in a typed game: the values of tags, and comments.

Any text comes back as it was. A backslash is doubled, a quote in a tag is `\"`, and whatever else would end
the text or be tidied away is written by its number, as `\u007d` is for a closing brace. So other programs
that read PGN still find where each tag and comment ends.
"""

import re
import unicodedata

from frogpond.core.details import SURROGATE
from frogpond.pifrog.pgn.tokens import plain_letter

_USUAL_TAGS = ("Event", "Site", "Date", "Round", "Board", "Pigs", "Frogs", "TimeControl", "Termination")
_SPELLINGS = {name.lower(): name for name in (*_USUAL_TAGS, "UTCTime", "White", "Black")}
_ESCAPE = re.compile(r'\\(?:(["\\])|u((?![dD][89a-fA-F])[0-9a-fA-F]{4})|U(00(?:0[1-9a-f]|10)[0-9a-f]{4}))')
_QUOTES = '"\u201c\u201d\u201e\uff02'
_STRAIGHT = str.maketrans(dict.fromkeys(_QUOTES, '"'))


def read_tag(typed: str) -> tuple[str, str]:
    """The name and the value of a whole tag, such as `[Event "Club night"]`."""
    straight = typed.translate(_STRAIGHT)
    start, end = straight.index('"'), straight.rindex('"')
    name = typed[1:start]
    name = (name if name.isascii() else "".join(map(plain_letter, name))).strip()
    return _SPELLINGS.get(name.lower(), name), _unescaped(typed[start + 1 : end])


def write_value(text: str, *, hide_first: bool = False) -> str:
    """What goes between a tag's quotes. `hide_first` makes it start with an escape."""
    first, rest = (_by_number(text[0]), text[1:]) if hide_first else ("", text)
    return first + _escaped(rest, f"{_QUOTES}\n")


def read_comment(typed: str) -> str:
    """The words of a comment in braces, or of one that runs to the end of its line."""
    if plain_letter(typed[0]) == "{":
        return _unescaped(typed[1:-1].strip())
    return typed[1:].lstrip("#").strip()


def write_comment(text: str) -> str:
    words = _escaped(text, "{}")
    # Spaces just inside the braces are not part of a comment.
    if words[-1].isspace():
        words = words[:-1] + _by_number(words[-1])
    if words[0].isspace():
        words = _by_number(words[0]) + words[1:]
    return f"{{{words}}}"


def _escaped(text: str, ends: str) -> str:
    """`ends` holds the letters that would end it."""
    table = {"\\": "\\\\", '"': '\\"' if '"' in ends else '"'}
    for letter in set(text) - table.keys():
        is_control = unicodedata.category(letter) in ("Cc", "Zl", "Zp") and letter != "\n"
        if is_control or any(sign in f"{ends}\\" for sign in plain_letter(letter)):
            table[letter] = _by_number(letter)
    return SURROGATE.sub("\ufffd", text).translate(str.maketrans(table))


def _by_number(letter: str) -> str:
    number = ord(SURROGATE.sub("\ufffd", letter))
    return f"\\u{number:04x}" if number <= 0xFFFF else f"\\U{number:08x}"


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: found[1] or chr(int(found[2] or found[3], 16)), text)
