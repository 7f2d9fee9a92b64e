"""Reading a game that a person hands over: a record, or a typed PiFroG move list."""

import re

from frogpond import pifrog, records
from frogpond.core.errors import RecordError
from frogpond.core.state import AnyState

_JSON = re.compile(r'^[ \t]*[{\[]\s*(?:["\u201c{\[\]}]|\Z)|format["\u201d]\s*:', re.MULTILINE)


def read_game(data: bytes) -> AnyState:
    try:
        text = records.decode(data)
    except RecordError as error:
        # Notepad's "ANSI". A byte that meant something else makes an action unreadable, never another action.
        text = data.decode("cp1252", "replace")
        if error.code != "record_encoding" or "\0" in text or not re.search("[a-gA-G][1-7]", text):
            raise
    if text.lstrip().startswith("{") or _JSON.search(text):
        return records.loads(text)
    state = pifrog.from_moves(text)
    records.check_length(state.actions)
    return state
