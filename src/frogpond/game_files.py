"""Reading a game that a person hands over: a record, or a typed move list."""

import re

from frogpond import games, records
from frogpond.core.state import AnyState

# A damaged record is still a record, but neither `[Tag "x"]` nor a `{comment}` with more after it is one.
_JSON = re.compile(
    r"""\A \s*+ \{ (?! [^{}]*+ \} \s*+ \S )
      | ^ [ \t]*+ (?: \{ \s*+ ["\u201c] \w*+ ["\u201d] \s*+ : | \[ \s*+ (?: ["\u201c{\[\]}] | \Z ) )
      | format ["\u201d] \s*+ :""",
    re.MULTILINE | re.VERBOSE,
)


def read_text(data: str | bytes) -> str:
    """A game's file as text, for whoever needs more from it than the game."""
    if isinstance(data, bytes):
        from frogpond import text_files  # Imported here, so that text needs only the standard library.

        records.check_size(data)
        data = text_files.decode(data)
    return records.decode(data)


def read_game(data: str | bytes) -> AnyState:
    text = read_text(data)
    if _JSON.search(text):
        return records.loads(text)
    _, coach = games.coached()
    return coach.read(text, {})
