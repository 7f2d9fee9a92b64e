"""The game that a typed text gives: its rules, position, moves and result.

Only spelling is forgiven. Whatever might be a mistyped action or rule is an error, so no text reads as
another game.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from frogpond.core.errors import (
    N_,
    FrogpondError,
    IllegalActionError,
    NotationError,
    OptionError,
    RecordError,
    quoted,
)
from frogpond.core.state import DECIDED, DECISIONS, NOT_PLAYED, WITHDRAWAL, Json, Outcome
from frogpond.pifrog.board import FROGS, MOST_PIECES, PIGS, SIDES
from frogpond.pifrog.layouts import NAMED, homes
from frogpond.pifrog.options import Options
from frogpond.pifrog.pgn.header import Header, name_players, second_game
from frogpond.pifrog.pgn.tokens import FACING, RESULT, SQUARE, Token, tokens, unpaired
from frogpond.pifrog.state import State, from_position, new_game

MAX_ACTIONS = 20_000  # As many as a record holds.

_SETUP_ACTIONS = 2 * MOST_PIECES
_PIECE = re.compile(rf"\b({SQUARE})\s*+=?\s*+({FACING})\b")
_WINNERS = {"10": (PIGS,), "01": (FROGS,)}
_ASIDES = ("comment", "mark")
# What the Termination tag says of an ending that the result alone does not tell.
TERMINATIONS = {
    "time": "time forfeit",
    "unfinished": "unfinished",
    DECIDED: "adjudication",
    NOT_PLAYED: "not played",
    WITHDRAWAL: "withdrawal",
}
_DECISIONS = {TERMINATIONS[reason]: reason for reason in DECISIONS}


def from_moves(text: str, /, **options: object) -> State:
    """The game that a typed list of actions gives. Raises a FrogpondError for any text that it cannot read.

    A title, tags, options such as `layout=staggered` and a position may come first. A list with neither a
    set-up nor a position starts facing forward, and its first action tells which side began.
    """
    return TypedGame(text, options).play()


class TypedGame:
    """A text whose header has been read, and whose moves are still to be played."""

    def __init__(self, text: str, options: Json) -> None:
        self.header, self.moves, self._result = _sections(tokens(checked_text(text)))
        self.start = _start(self.header, self.moves, options)
        self.header.check_titles(self.header.options | options, self.start.options.layout)

    def play(self, follow: Callable[[Token, State], object] = lambda *_: None) -> State:
        """The end of the main line. `follow` is told of each token, and of the state after it."""
        header = self.header
        state = _play(self.start, self.moves, _Numbering(from_start=header.position is None), follow)
        termination = header.tags.get("Termination", "").strip().lower()
        claims = [
            claim for claim in (header.result, self._result) if claim and claim.text not in ("*", "?", "")
        ]
        if termination in _DECISIONS:
            state = _as_decided(state, _DECISIONS[termination], claims)
        for claim in claims:
            state = _with_result(state, claim, termination in ("time", TERMINATIONS["time"]))
        if state.outcome is None and termination == TERMINATIONS["unfinished"]:
            state = state.abandon()
        if state.outcome and state.outcome.reason in TERMINATIONS:
            del header.tags["Termination"]  # The outcome now says it.
        return state


def checked_text(text: object) -> str:
    if not isinstance(text, str):
        raise NotationError("moves_type", N_("a move list must be text, not {value}"), value=quoted(text))
    return text


def winners_of(result: str) -> tuple[int, ...] | None:
    """None for text that is no result."""
    return _WINNERS.get(re.sub("[-: ]", "", result), ()) if re.fullmatch(RESULT, result) else None


def _sections(found: Iterable[Token]) -> tuple[Header, list[Token], Token | None]:
    """The header, the moves with all that stands among them, and the result that closes them."""
    header, result, actions, begun = Header(), None, 0, False
    moves: list[Token] = []
    for token in found:
        if token.kind in _ASIDES:
            moves.append(token)
        elif result or (begun and token.kind == "tag"):
            raise token.locate(second_game())
        elif token.kind in ("tag", "heading", "position"):
            try:
                header.read(token)
            except FrogpondError as error:
                raise token.locate(error) from error
        elif token.kind == "result":
            result = token
        else:
            begun = True
            moves.append(token)
            actions += token.kind == "action"
            if actions > MAX_ACTIONS:
                raise RecordError(
                    "record_length", N_("a record holds at most {limit} actions"), limit=MAX_ACTIONS
                )
    name_players(header.tags)
    return header, moves, result


def _start(header: Header, moves: Sequence[Token], options: Json) -> State:
    options = header.options | options
    if header.position:
        return from_position(_proper_position(header.position.text), **options)
    opening: list[str] = []
    depth = 0
    for token in moves:
        depth += (token.kind == "open") - (token.kind == "close")
        if depth <= 0 and token.kind in ("action", "word"):
            opening.append(proper_action(token))
            if len(opening) > _SETUP_ACTIONS:
                break
    if not opening and header.says_startpos:
        return new_game(**{"setup": "forward"} | options)
    if not opening:
        raise NotationError("no_moves", N_("this is neither a record nor a list of PiFroG moves"))
    return new_game(**_implied_options(opening, options))


def _proper_position(text: str) -> str:
    """The position's own notation. Its pieces may be spaced in any way, and its count may be left out."""
    fields = re.sub(r"(?<!\S)#.*", "", text.lower()).split("/")
    if len(fields) not in (3, 4):
        return text.strip()
    pigs, frogs = (",".join(re.findall(r"[^\s,;]+", _PIECE.sub(r"\1\2", each))) for each in fields[:2])
    return f"{pigs}/{frogs}/{fields[2]}/{''.join(fields[3:]) or 0}"


def proper_action(token: Token, state: State | None = None) -> str:
    """The action's own notation. Squares with neither `-` nor `x` are a capture if `state` allows that."""
    text = token.text.lower()
    if token.kind == "word":
        return text
    squares = re.findall(SQUARE, text)
    if len(squares) == 1:
        return f"{squares[0]}={text[2:].replace('=', '').strip()}"
    capture = "x".join(squares)
    is_dashed = "-" in text and ">" not in text
    if (
        "x" in text
        or len(squares) > 2
        or (state and not is_dashed and capture in map(str, state.legal_actions()))
    ):
        return capture
    return "-".join(squares)


def _implied_options(moves: Sequence[str], given: Json) -> Json:
    """The options that a list's first actions imply.

    It includes the set-up if it begins with two Pigs actions in a row, or with facing a pig north: after a
    set-up the sides take turns, and a pig that starts facing north cannot turn that way.
    """
    options = Options.checked(given)
    layouts = NAMED if options.layout in NAMED else [options.layout]
    puddles, waterlilies = (
        {at for layout in layouts for at in homes(layout)[side]} for side in (PIGS, FROGS)
    )
    placed = [move[:2] in puddles and move[2:3] == "=" for move in moves[:2]]
    has_setup = placed == [True, True] or (placed[0] and moves[0].endswith("=n"))
    implied: Json = {"setup": "choose" if has_setup else "forward"}
    if has_setup and {move[:2] for move in moves[:MOST_PIECES]} == set(homes("staggered")[PIGS]):
        implied["layout"] = "staggered"
    played = moves[sum(options.pieces) :] if (implied | given)["setup"] == "choose" else moves
    if played:
        implied["first"] = SIDES[FROGS if played[0][:2] in waterlilies else PIGS]
    return implied | given


@dataclass(slots=True)
class _Numbering:
    """The main line's move numbers, which count actions or pairs and may start again after the set-up."""

    from_start: bool
    actions: int = 0
    placements: int = 0
    number: int | None = None
    numbered_at: int = 0  # How many actions came before `number` was first typed.

    def read(self, token: Token) -> None:
        typed = int(token.text.strip("#().:"))
        if not self._fits(typed):
            if typed == 1 and self.actions:
                raise token.locate(second_game())
            raise token.locate(
                NotationError(
                    "moves_numbering",
                    N_("move {number} comes where move {expected} should; is one missing or mistyped?"),
                    number=typed,
                    expected=(self.number or 0) + 1,
                )
            )
        if typed != self.number or self.actions == self.placements:
            self.number, self.numbered_at = typed, self.actions

    def _fits(self, typed: int) -> bool:
        played = self.actions - self.placements
        counts = (self.actions + 1, self.actions // 2 + 1, played + 1, played // 2 + 1)
        if self.number is None:
            return (
                typed in counts
                or (not played and (typed == 0 or not self.from_start))
                or (typed > 1 and not self.from_start)
            )
        if self.placements and not played and typed in (*counts, self.number):
            return True
        # A pair's number comes again before its second action, as in `1. d1-d2 1... d7-d6`.
        return typed == self.number + 1 or (typed == self.number and self.actions - self.numbered_at <= 1)


def _play(
    state: State, moves: Iterable[Token], numbering: _Numbering, follow: Callable[[Token, State], object]
) -> State:
    """The end of the main line. A variation stands for the action before it, and is played to check it."""
    before = state
    branches: list[tuple[Token, State, State]] = []
    for token in moves:
        if token.kind == "open":
            branches.append((token, before, state))
            state = before
        elif token.kind == "close":
            if not branches:
                raise token.locate(unpaired(token))
            _, before, state = branches.pop()
        elif token.kind == "number":
            if not branches:
                numbering.read(token)
        elif token.kind not in _ASIDES:
            if not branches:
                numbering.actions += 1
                numbering.placements += state.in_setup
            try:
                before, state = state, state.play(proper_action(token, state))
            except FrogpondError as error:
                raise (token.locate(error) if branches else _wrong_move(token, numbering, error)) from error
        follow(token, state)
    if branches:
        bracket = branches[-1][0]
        raise bracket.locate(unpaired(bracket))
    return state


def _as_decided(state: State, reason: str, claims: list[Token]) -> State:
    """A decision need not follow from the moves. One that its result does not fit only describes the game."""
    if bool(claims) != (reason == NOT_PLAYED):
        with suppress(OptionError):
            return state.decide(Outcome((claims and winners_of(claims[0].text)) or (), reason))
    return state


def _with_result(state: State, claim: Token, on_time: bool) -> State:
    """Check a result against the moves. If they leave the game open, someone lost it or both agreed."""
    if (winners := winners_of(claim.text)) is not None:
        if state.outcome is None:
            lose = state.lose_on_time if on_time else state.resign
            return lose(1 - winners[0]) if winners else state.agree_draw()
        if state.outcome.winners == winners:
            return state
    raise claim.locate(
        NotationError("moves_result", N_("the result {text} does not fit the game"), text=quoted(claim.text))
    )


def _wrong_move(token: Token, numbering: _Numbering, reason: FrogpondError) -> FrogpondError:
    kind = NotationError if isinstance(reason, NotationError) else IllegalActionError
    action, count = quoted(proper_action(token)), numbering.actions
    if numbering.number in (None, count):
        template = N_("move {number}, {action}, cannot be played: {reason}")
        error = kind("wrong_move", template, number=count, action=action, reason=reason)
    else:
        template = N_("move {number} (action {count}), {action}, cannot be played: {reason}")
        number = numbering.number or 0
        error = kind("wrong_move", template, number=number, count=count, action=action, reason=reason)
    # Words that are no action may not be a move at all, so their number alone would not find them.
    return token.locate(error) if token.kind == "word" else error
