"""Move lists and positions as people type them.

Only spelling is forgiven. Whatever might be a mistyped action is an error, so no list reads as another game.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frogpond.core.errors import N_, FrogpondError, IllegalActionError, NotationError, quoted
from frogpond.core.state import Json
from frogpond.pifrog import actions
from frogpond.pifrog.board import FROGS, HOMES, PIECES_A_SIDE, PIGS, SIDES
from frogpond.pifrog.options import Options
from frogpond.pifrog.state import State, from_position, new_game

_SETUP_ACTIONS = 2 * PIECES_A_SIDE
_SQUARE = "[a-g][1-7]"
_FACING = "(?:[ns][ew]?|[ew])"
_WORDS = {"true": True, "false": False, "none": None, "null": None}

_OPTION = re.compile(rf"\b({'|'.join(Options().to_json())})\s*[=:]\s*(\w+)")
_PIECE = re.compile(rf"\b({_SQUARE})\s*=?\s*({_FACING})\b")
_POSITION = re.compile(r"([^/]*)/([^/]*)/\s*([^/\s,;]*)(?:\s*/\s*([^/\s,;]*))?")
_STARTS_WITH_POSITION = re.compile(rf"\s*(?:/|{_SQUARE}\s*{_FACING}\b)|[^/\n]*/[^/\n]*/\s*(?:pig|frog)")
_GAP = r"""\s,;|"'"""
_TOKEN = re.compile(
    rf"""(?P<action>{_SQUARE}\s*(?:=\s*{_FACING}|-+\s*{_SQUARE}|x\s*{_SQUARE}(?:\s*x\s*{_SQUARE})*))[!?.]*(?![^{_GAP}])
        | \(?(?P<number>[0-9]{{1,5}})(?:[.):]+|(?![^{_GAP}]))
        | [-*•.]+(?![^{_GAP}])
        | (?P<other>[^{_GAP}]+)""",
    re.VERBOSE,
)
_PART_OF_A_GAME = re.compile(
    rf"\b{_SQUARE}[-x=]|[-x=]{_SQUARE}\b|{_SQUARE}.*{_SQUARE}|\b{_SQUARE}\s*=|\b[a-z][0-9]+[-x=][a-z][0-9]"
)


class _Move(NamedTuple):
    text: str
    place: int  # Its place in the list, from 1.
    number: int | None  # The move number that it was typed under.


def from_moves(text: str, /, **options: object) -> State:
    """The game that a typed list of actions gives. Raises NotationError, IllegalActionError or OptionError.

    A title, options such as `layout=staggered` and a position may come first. A list with neither a set-up
    nor a position starts facing forward, and its first action tells which side began.
    """
    if not isinstance(text, str):
        raise NotationError("moves_type", N_("a move list must be text, not {value}"), value=quoted(text))
    body, typed_options = _split_head(_plain(text))
    options = typed_options | options
    start = None
    if _STARTS_WITH_POSITION.match(body):
        position, body = _split_position(body)
        start = from_position(position, **options)
    moves = list(_moves(body, numbered_from_start=start is None))
    if start is None and not moves:
        raise NotationError("no_moves", N_("this is neither a record nor a list of PiFroG moves"))
    state = start or new_game(**_implied_options([move.text for move in moves], options))
    for move in moves:
        try:
            state = state.play(move.text)
        except FrogpondError as error:
            raise _wrong_move(move, error) from error
    return state


def option_value(text: str) -> object:
    """The value that an option's text stands for. `Options` checks it."""
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else _WORDS.get(text.lower(), text.lower())


def _plain(text: str) -> str:
    """Lower case, plain signs and plain line ends, with no comments or invisible marks."""
    text = actions.plain_signs(unicodedata.normalize("NFKC", text)).lower()
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return "\n".join(re.sub(r"(^\s*#|\s#\s).*", "", line) for line in text.splitlines())


def _split_head(text: str) -> tuple[str, Json]:
    """Take off the lines before the game, and keep the options that they give."""
    lines = text.split("\n")
    options: Json = {}
    for index, line in enumerate(lines):
        has_words = re.search(r"[^\W\d_]{3}", line)
        if _PART_OF_A_GAME.search(line) or (
            not has_words and re.search(rf"{_SQUARE}|^\s*\(?1[.):]?\s*$", line)
        ):
            return "\n".join(lines[index:]), options
        if re.search(r"/\s*(pigs|frogs)\s*/", line):
            return "\n".join(lines[index:]), options
        if not _OPTION.sub("", line).strip(" \t,;"):
            options |= {name: option_value(value) for name, value in _OPTION.findall(line)}
        elif _OPTION.search(line) and "=" in line:
            raise NotationError(
                "moves_options",
                N_("{text} is not a line of options, like layout=staggered"),
                text=quoted(line),
            )
    return "", options


def _split_position(text: str) -> tuple[str, str]:
    """The position's proper text, and what follows it. The count may be left out."""
    found = _POSITION.match(text)
    if not found:
        return text.strip(), ""
    pigs, frogs = (",".join(re.findall(r"[^\s,;]+", _PIECE.sub(r"\1\2", each))) for each in found.group(1, 2))
    return f"{pigs}/{frogs}/{found[3]}/{found[4] or 0}", text[found.end() :]


def _moves(text: str, *, numbered_from_start: bool) -> Iterator[_Move]:
    count, number = 0, None
    for token in _TOKEN.finditer(text):
        if token["number"]:
            typed = int(token["number"])
            # Numbers may count actions or pairs, and may start again after the set-up.
            expected = {
                count + 1,
                count + 1 - _SETUP_ACTIONS,
                *((0,) if number is None else (number, number + 1)),
            }
            if typed not in expected and (number is not None or (count == 0 and numbered_from_start)):
                raise NotationError(
                    "moves_numbering",
                    N_("move {number} comes where move {expected} should; is one missing or mistyped?"),
                    number=typed,
                    expected=(number or 0) + 1,
                )
            number = typed
        elif token["action"] or token["other"]:
            count += 1
            yield _Move(re.sub(r"\s|(?<=-)-", "", token["action"] or "") or token["other"], count, number)


def _implied_options(moves: Sequence[str], given: Json) -> Json:
    """Only in a set-up does Pigs act twice running, or face a pig the way that it would start."""
    puddles = {square for homes in HOMES.values() for square in homes[PIGS]}
    placed = [move[:2] in puddles and move[2:3] == "=" for move in moves[:2]]
    has_setup = placed == [True, True] or (placed[0] and moves[0].endswith("=n"))
    implied: Json = {"setup": "choose" if has_setup else "forward"}
    if has_setup and {move[:2] for move in moves[:PIECES_A_SIDE]} == set(HOMES["staggered"][PIGS]):
        implied["layout"] = "staggered"
    played = moves[_SETUP_ACTIONS:] if (implied | given)["setup"] == "choose" else moves
    if played:
        implied["first"] = SIDES[FROGS if played[0][1:2] > "4" else PIGS]
    return implied | given


def _wrong_move(move: _Move, reason: FrogpondError) -> FrogpondError:
    kind = NotationError if isinstance(reason, NotationError) else IllegalActionError
    action = quoted(move.text)
    if move.number in (None, move.place):
        template = N_("move {number}, {action}, cannot be played: {reason}")
        return kind("wrong_move", template, number=move.place, action=action, reason=reason)
    template = N_("move {number} (action {count}), {action}, cannot be played: {reason}")
    return kind(
        "wrong_move", template, number=move.number or 0, count=move.place, action=action, reason=reason
    )
