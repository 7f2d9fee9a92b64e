"""Reading what a person hands over: a record, a typed game, or a file of several of either."""

import re
from collections.abc import Callable
from typing import NamedTuple

from frogpond import games, records
from frogpond.core.details import Details, Part, Read
from frogpond.core.errors import N_, FrogpondError, NotationError, OptionError, RecordError, quoted
from frogpond.core.state import NO_RESULT, AnyState

# These hold the games of the largest round robin. Each game is still held to a record's own limits.
MAX_FILE_BYTES = 4 << 20
MAX_GAMES = 5000
TOO_LARGE = N_("the file is too large: one game may take 1 MiB, and a file of several 4 MiB")

# A damaged record is still a record, but neither `[Tag "x"]` nor a `{comment}` with more after it is one.
_JSON = re.compile(
    r"""\A \s*+ \{ (?! [^{}]*+ \} \s*+ \S )
      | ^ [ \t]*+ (?: \{ \s*+ ["\u201c] \w*+ ["\u201d] \s*+ : | \[ \s*+ (?: ["\u201c{\[\]}] | \Z ) )
      | format ["\u201d] \s*+ :""",
    re.MULTILINE | re.VERBOSE,
)
_STARTS_WITH_A_TAG = re.compile(r'\s*+\[[\w-]++ ++"')
# Within a record, no brace closes just before another opens.
_BETWEEN_RECORDS = re.compile(r"\}[ \t]*+[\r\n]\s*+(?=\{)")


class Saved(NamedTuple):
    state: AnyState
    details: Details


def read_text(data: str | bytes) -> str:
    """A file as text, for whoever needs more from it than the game."""
    if isinstance(data, str | bytes) and records.size_of(data) > MAX_FILE_BYTES:
        raise RecordError("record_size", TOO_LARGE)
    if isinstance(data, bytes):
        from frogpond import text_files  # Imported here, so that text needs only the standard library.

        data = text_files.decode(data)
    return records.text_of(data)


def is_record(text: str) -> bool:
    """Tags and comments may say anything, so what follows a tag is never taken for JSON."""
    return not _STARTS_WITH_A_TAG.match(text) and bool(_JSON.search(text))


def read_game(data: str | bytes, number: int | None = None) -> AnyState:
    return read_saved(data, number).state


def read_saved(data: str | bytes, number: int | None = None) -> Saved:
    return read_one(data, number, saved_in)


def read_one(data: str | bytes, number: int | None, reader: Callable[[str], Read]) -> Read:
    """What `reader` makes of the text of the file's only game, or of the one with this number, from 1."""
    parts = _split(read_text(data))
    if number is None and len(parts) > 1:
        raise (RecordError if is_record(parts[0].text) else NotationError)(
            "moves_two_games",
            N_("line {line}, {words}: a second game begins here; choose a game from 1 to {games}"),
            line=parts[1].line,
            words=quoted(
                parts[1].text.split("\n", len(parts[1].borrowed) + 1)[len(parts[1].borrowed)][:36].strip()
            ),
            games=len(parts),
        )
    if number is not None and not 1 <= number <= len(parts):
        if len(parts) == 1:
            read_one(data, 1, reader)  # Damage may be what hides the other games.
        raise OptionError(
            "game_number",
            N_("the file has no game {number}; its last is game {games}"),
            number=quoted(number),
            games=len(parts),
        )
    part = parts[(number or 1) - 1]
    records.check_size(part.text)
    return part.read_by(reader)


def saved_in(text: str) -> Saved:
    """The game in a text that holds just one."""
    if is_record(text):
        record = records.fields(text)
        state, details = records.state_of(record), Details.from_json(record)
        fits = len(details.players) == state.players
        return Saved(state, details if fits else Details((), details.date, details.tags))
    game, coach = games.coached()
    state, tags = coach.notation.read(text)
    return Saved(state, Details.from_tags(tags, game.sides))


def list_games(data: str | bytes) -> list[Part]:
    """None is played, so a damaged game is listed too. Its fault is told when it is chosen."""
    text = read_text(data)
    return list(map(_described, _split(text))) if is_record(text) else _split(text)


def _split(text: str) -> list[Part]:
    parts = _split_records(text) if is_record(text) else games.coached()[1].notation.split(text, MAX_GAMES)
    if len(parts) > MAX_GAMES:
        raise RecordError("too_many_games", N_("a file holds at most {limit} games"), limit=MAX_GAMES)
    return parts


def _split_records(text: str) -> list[Part]:
    parts, start, line = [], 0, 1
    for gap in _BETWEEN_RECORDS.finditer(text):
        parts.append(Part(text[start : gap.end()], line, Details(), None))
        start, line = gap.end(), line + text.count("\n", start, gap.end())
        if len(parts) > MAX_GAMES:
            break
    return [*parts, Part(text[start:], line, Details(), None)]


def _described(part: Part) -> Part:
    try:
        record = records.fields(part.text)
    except FrogpondError:
        return part._replace(damaged=True)
    winners = None
    match record.get("outcome"):
        case {"winners": [*seats], "reason": reason} if reason not in NO_RESULT:
            winners = tuple(seat for seat in seats if type(seat) is int and 0 <= seat < 100)
    return part._replace(details=Details.from_json(record), winners=winners)
