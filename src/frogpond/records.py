"""Saved games: JSON that holds how a game began, the actions that stand, and how it ended."""

import json
import re
from collections.abc import Sized
from contextlib import suppress
from typing import Any

from frogpond import games
from frogpond.core.endings import ended_as
from frogpond.core.errors import N_, FrogpondError, RecordError, quoted, wrong_type
from frogpond.core.state import AnyState, Json, State

__all__ = ["FORMAT", "dumps", "loads"]

FORMAT = 1
MAX_BYTES = 1 << 20
MAX_ACTIONS = 20_000
MAX_NESTING = 16

_PLAIN = str.maketrans("\u201c\u201d\u201e\u00a0", '""" ')
_TITLE = re.compile(r"[^{}\[\]`]*[\r\n](?=[ \t]*\{)")
_STRING_OR_BRACKET = re.compile(r'"(?>[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def dumps(state: AnyState) -> str:
    """The record of a game, finished or not. A Frogiz record gives away every face-down card."""
    if not isinstance(state, State):
        raise wrong_type("state", "a game's state", state)
    return dumps_with(state, {})


def dumps_with(state: AnyState, extra: Json, *, one_line: bool = False) -> str:
    """A record with further top-level fields, which count toward its size."""
    actions = [str(action) for action in state.actions]
    check_length(actions)
    record = {
        "format": FORMAT,
        "game": state.game,
        "options": games.find(state.game).describe_start(state),
        "actions": actions,
        "outcome": state.outcome and state.outcome.to_json(),
        **extra,
    }
    fields = ",\n".join(f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in record.items())
    text = f"{json.dumps(record, separators=(',', ':'))}\n" if one_line else f"{{\n{fields}\n}}\n"
    check_size(text)  # Better no file than one that cannot be read again.
    return text


def loads(text: str | bytes) -> AnyState:
    """The state that a record ends in, with every action checked. Raises RecordError."""
    return state_of(fields(text))


def state_of(record: Json) -> AnyState:
    _check_format(record)
    options, actions = _field(record, "options", dict), _field(record, "actions", list)
    check_length(actions)
    name = _field(record, "game", str)
    try:
        game = games.find(name)
        state = game.new_game(options)
    except FrogpondError as error:
        raise _damaged(error) from error
    # Decks do not replace the seed: without it, a later round or a reshuffle would differ at each reading.
    if game.keeps_secrets and options.get("seed") is None:
        raise _damaged(RecordError("record_seed", N_("it has no seed")))
    for number, action in enumerate(actions, 1):
        try:
            state = state.play(action)
        except FrogpondError as error:
            raise RecordError(
                "record_action",
                N_("action {number} of the record, {action}, cannot be played: {reason}"),
                number=number,
                action=quoted(action),
                reason=error,
            ) from error
    return _with_outcome(state, record["outcome"]) if "outcome" in record else state


def fields(text: str | bytes) -> Json:
    """A record's top level, with none of its fields checked."""
    text = decode(text)
    if any(chr(sign) in text for sign in _PLAIN):
        with suppress(RecordError):  # Curly quotes may only be part of a name.
            return _parse(text)
    return _parse(_as_written(text))


def decode(data: str | bytes) -> str:
    """The text of a file as an editor may have saved it: UTF-8, -16 or -32, with or without a mark."""
    if isinstance(data, str | bytes):
        check_size(data)
    return text_of(data)


def text_of(data: str | bytes) -> str:
    """As `decode`, for a file whose size has been checked against a limit of its own."""
    if not isinstance(data, str | bytes):
        raise RecordError("record_type", N_("a record must be text, not {value}"), value=quoted(data))
    if isinstance(data, bytes):
        try:
            data = data.decode(json.detect_encoding(data))
        except UnicodeDecodeError as error:
            raise RecordError(
                "record_encoding",
                N_("the file is not Unicode text (see byte {byte}); save it as UTF-8"),
                byte=error.start + 1,
            ) from error
    text = data.lstrip("\ufeff")
    if not text.strip():
        raise RecordError("record_empty", N_("the record is empty"))
    return text


def _as_written(text: str) -> str:
    """Undo a word processor's quotes and spaces, and blank a title, keeping the line numbers for errors."""
    text = text.translate(_PLAIN)
    title = _TITLE.match(text)
    return "\n" * title[0].count("\n") + text[title.end() :] if title else text


def _parse(text: str) -> Json:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_NESTING:
            raise RecordError(
                "record_nesting", N_("the record is nested more than {limit} deep"), limit=MAX_NESTING
            )
    try:
        record = json.loads(text, parse_float=_number, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise _damaged(
            RecordError(
                "record_json",
                N_("it is not valid JSON at line {line}, column {column}, near {text}"),
                line=error.lineno,
                column=error.colno,
                text=quoted(" ".join(text[max(error.pos - 12, 0) : error.pos + 12].split())),
            )
        ) from error
    except RecordError:
        raise
    except ValueError as error:
        raise _damaged(RecordError("record_number", N_("it holds a number that is far too long"))) from error
    if not isinstance(record, dict) or "format" not in record:
        raise RecordError("not_a_record", N_("this is not a Frogpond record: it has no format number"))
    return record


def _number(text: str) -> int | float:
    """Some tools write 2 as 2.0. A long number may have been rounded, so it stays a float to be refused."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for name, value in pairs:
        if name in found:
            raise _damaged(RecordError("record_repeat", N_("it gives {field} twice"), field=quoted(name)))
        found[name] = value
    return found


def _check_format(record: Json) -> None:
    number = _field(record, "format", int)
    if number > FORMAT:
        raise RecordError(
            "record_too_new",
            N_("the record has format {found}, and this Frogpond reads up to {known}; upgrade Frogpond"),
            found=quoted(number),
            known=FORMAT,
        )
    if number < 1:
        raise _bad_field(record, "format")


def size_of(data: str | bytes) -> int:
    return len(data.encode(errors="replace") if isinstance(data, str) else data)


def check_size(data: str | bytes) -> None:
    if size_of(data) > MAX_BYTES:
        raise RecordError("record_size", N_("the record is larger than 1 MiB"))


def check_length(actions: Sized) -> None:
    if len(actions) > MAX_ACTIONS:
        raise RecordError("record_length", N_("a record holds at most {limit} actions"), limit=MAX_ACTIONS)


def _field(record: Json, name: str, kind: type) -> Any:
    if type(record.get(name)) is not kind:
        raise _bad_field(record, name)
    return record[name]


def _with_outcome(state: AnyState, claimed: object) -> AnyState:
    """Apply an ending that no action brought about, and check any other against the actions."""
    if ended := ended_as(state, claimed):
        return ended
    raise _damaged(RecordError("record_outcome", N_("its outcome does not follow from its actions")))


def _bad_field(record: Json, name: str) -> RecordError:
    if name not in record:
        return _damaged(RecordError("record_field", N_("{field} is missing"), field=quoted(name)))
    value = "null" if record[name] is None else quoted(record[name])
    return _damaged(
        RecordError("record_field", N_("{field} cannot be {value}"), field=quoted(name), value=value)
    )


def _damaged(reason: FrogpondError) -> RecordError:
    return RecordError("record_damaged", N_("the record is damaged: {reason}"), reason=reason)
