"""The tokens of a typed game: a head of tags and lines of words, perhaps a position, and then moves.

Only separators and bullets are left out. What the tokens mean is for `reader` to say.
"""

import re
import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from frogpond.core.errors import N_, FrogpondError, NotationError, quoted
from frogpond.pifrog.actions import plain_signs

MAX_HEAD_TOKENS = 200  # Each is compared with every option's name, to find a misspelt one.
MAX_HEAD_CHARACTERS = 100_000  # Of titles and tags, which are searched for rules at a cost for each.
MAX_MOVE_TOKENS = 60_000  # Enough for a number and a comment with each action of the longest game.

SQUARE = "[a-g][1-7]"
FACING = "(?:[ns][ew]?|[ew])"
SQUARE_LIST = r"[a-z][0-9]++\b(?>[ \t,;/]++[a-z][0-9]++\b)*+"  # A drawn layout, however mistaken.
THREE_SQUARES = rf"(?:{SQUARE}[ ,;]*+){{3}}"
RESULT = r"1[ ]?[-:][ ]?0|0[ ]?[-:][ ]?1|1/2[ ]?-[ ]?1/2|½[ ]?[-:][ ]?½|0\.5-0\.5"
RESULT_LABEL = r"(?:result|ergebnis|risultato|תוצאה)[ \t:=,;\"]*+"
# The signs that judge a position, and PGN's number for each.
EVALUATIONS = {
    sign: f"${number}"
    for number, signs in {
        7: "□",
        10: "=",
        13: "∞",
        14: "⩲ += +/=",
        15: "⩱ =+ =/+",
        16: "± +/-",
        17: "∓ -/+",
        18: "+- +--",
        19: "-+ --+",
        44: "=/∞ =∞",
    }.items()
    for sign in signs.split()
}

# Every repeat without a bound is possessive or is tried once, so that no text is scanned over and over.
_FLAGS = re.VERBOSE | re.IGNORECASE | re.MULTILINE
_SEPARATORS = r"""\s,;|"'\u201c\u201d"""
_END = rf"(?![^{_SEPARATORS}(){{}}])"
_TAG = r"""(?P<tag> \[ [ \t]*+ [a-z][\w-]*+ [ \t]*+ ["\u201c\u201e] (?>[^"\u201c\u201d\\\n]++|\\.)*+
                    ["\u201c\u201d] [ \t]*+ \] )"""
# A semicolon may also part two actions, so here it starts a comment only before a plain word.
_COMMENT = r"""(?P<comment> \{ [^{}]*+ \} | (?<!\S) (?: \#++ (?!\S) | % ) .*+ | ^ \# [^\n\d=\#]*+ $
                          | (?<!\S) ; [ \t]*+ \(? [^\W\d] [^\s\d=;]*+ (?!\S) .*+ )"""
_HEAD = re.compile(
    rf"""\s*+ (?: {_TAG} | {_COMMENT} | (?P<unclosed> \{{ )
                | (?P<heading> . (?> [^\n{{\[\#]++ | (?<=\S)\# | \#(?=\S) | \[(?![\w-]++[ \t]*+") )*+ ) )""",
    _FLAGS,
)
# These say where a piece goes, and leave it to the position whether it captures.
_GOES_TO = r"(?> [ \t]*+ (?> -*+> | [→⟶➔:] | to ) )?+ [ \t]*+"
_ACTION = rf"""{SQUARE} (?: \s*+ = \s*+ {FACING} | [ \t]++ {FACING} | \s*+ -++ \s*+ {SQUARE}
                          | (?: \s*+ x \s*+ {SQUARE} ){{1,6}} | [ \t]++ {SQUARE}
                          | (?: (?![ \t]++{SQUARE}) {_GOES_TO} {SQUARE} ){{1,3}} )"""
_EVALUATION = "|".join(map(re.escape, sorted(EVALUATIONS, key=len, reverse=True)))
_MARK = rf"{_EVALUATION} | (?> [!?\#] | (?!{_EVALUATION}) \+ )++"
_AFTER_AN_ACTION = rf"(?= (?> {_MARK} | \.++ ){{0,4}}+ (?: \$ | {_END} ) )"
_MOVES = re.compile(
    rf"""(?P<action> {_ACTION} ) {_AFTER_AN_ACTION}
       | (?: {RESULT_LABEL} )? (?P<result> (?: {RESULT} ) (?= \.? {_END} )
                                         | (?<!\S) \* (?= [ \t]*+ (?: $ | [{{;] ) ) )
       | (?P<number> \( [0-9]{{1,5}} \) | \#? [0-9]{{1,5}} (?: [.:]++ | \) | {_END} ) )
       | {_TAG} | {_COMMENT} | (?P<remark> ; [ \t]*+ [^\W\d] [^\n\d=;{{}}]*+ $ )
       | (?P<mark> (?> {_MARK} ) {_AFTER_AN_ACTION} | \$ [0-9]{{1,3}} (?= \$ | {_END} ) )
       | (?P<open> \( ) | (?P<close> \) ) | (?P<unclosed> \{{ )
       | (?P<gap> [\s,|"'\u201c\u201d]++ | ;++ | [-*•.]++ {_END} )
       | (?P<word> [^{_SEPARATORS}(){{]++ )""",
    _FLAGS,
)
_PGN_REMARK = re.compile(rf"(?<!\S) (?P<remark> ; (?> (?! ; \W{{0,4}} {SQUARE} ) . )++ ) $", _FLAGS)
# Just enough of the grammar to find where a game ends.
LANDMARKS = re.compile(
    rf"""{_TAG} | {_COMMENT} | (?P<position> / \s*+ (?:pigs|frogs) \b ) | (?P<action> {_ACTION} )
       | (?<![^\s,;"]) (?P<label> {RESULT_LABEL} )? (?P<result> {RESULT} | \* ) [.,"]*+
         (?= [ \t]*+ (?: $ | [{{\[\#;%] ) )""",
    _FLAGS,
)
_PIECES = r"(?> [^-+/(){}\[\]\#]++ | \#.*+ )*+"
_POSITION = re.compile(
    rf"""{_PIECES} / {_PIECES} / \s*+ [^/\s,;]*+ (?: \s*+ / \s*+ [^/\s,;]*+ )?
       | (?: / | {SQUARE}{FACING}\b ) [\s\S]*+""",
    _FLAGS,
)
_SQUARE = re.compile(SQUARE)
DRAWN_LAYOUT = re.compile(rf"""layout["'\u201d]?\s*+[=:]?\s*+["'\u201c\u201d\u201e]?{SQUARE_LIST}""")
_OPPONENTS = re.compile(
    rf"\b{SQUARE} ++(?:vs?\.?|versus|against|and|&|gegen|contro|נגד) ++(?:[^\W\d]++ ++)?{SQUARE}\b"
)
_MOVE_ONE = re.compile(rf"^ \W{{0,4}} 1 [^\w\n]{{1,8}}+ {_ACTION}", _FLAGS)
_PART_OF_AN_ACTION = re.compile(
    rf"""\b{SQUARE} (?: [-x] | \s*+ = | \s*+ {FACING}\b ) | [-x=>→]{SQUARE}\b
       | {SQUARE}{SQUARE} | {THREE_SQUARES}
       | \b(?: pig | frog | north | south | east | west ) \s++ (?: on \s++ | at \s++ )? {SQUARE}\b
       | \b{SQUARE} \s++ (?: to | turns? | faces? | north\w*+ | south\w*+ | east | west )\b""",
    re.VERBOSE,
)
_GAME_WITHOUT_A_SQUARE = re.compile(r"\b[a-z][0-9]++[-x=][a-z][0-9]|/\s*+(?:pigs|frogs)\s*+/")
_FIRST_NUMBER = re.compile(r"[(#]?1[.):]?\s*+")
_FACING_WITH_A_SLIP = re.compile(rf"{SQUARE}(?:.{{0,2}}[nsew].?|[ =]*+[ns].[ew])")
_ENDS_OF_AN_ACTION = re.compile(rf"[ =]{FACING}\b|^[(#]?1[.):]*+\s*+[a-z]")
_WORD = re.compile(r"[^\W\d_]{3}")


class Token(NamedTuple):
    kind: str
    """tag, heading, position, number, action, mark, comment, open, close, result, or word for any other."""
    text: str
    source: str
    start: int
    typed: str = ""
    """A tag, a heading or a comment as its writer spelt it, whereas `text` has only plain signs."""

    def line(self) -> int:
        return self.source.count("\n", 0, self.start) + 1

    def locate(self, fault: FrogpondError) -> FrogpondError:
        """The same error, led by this token's line and the words around it."""
        before = self.source[max(self.start - 20, 0) : self.start].rpartition("\n")[2]
        after = self.source[self.start : self.start + 36].partition("\n")[0]
        params = fault.params.copy()
        params.update(line=self.line(), words=quoted((before + after).strip()), fault=fault)
        return type(fault)(fault.code, N_("line {line}, {words}: {fault}"), **params)


class Source:
    """A text with plain signs, digits, spaces and line ends, and with no invisible marks."""

    def __init__(self, text: str) -> None:
        self.typed = "\n".join(text.splitlines())
        # Each letter is normalized alone, since normalizing a run of combining marks takes quadratic time.
        table = {letter: plain_letter(letter) for letter in set(self.typed)}
        self.plain = self.typed.translate(str.maketrans(table))
        lengths = {letter: len(plain) for letter, plain in table.items()}
        shifted = any(length != 1 for length in lengths.values())
        self._ends = array("I", accumulate(map(lengths.__getitem__, self.typed))) if shifted else None

    def as_typed(self, start: int, end: int) -> str:
        """What a stretch of the plain text was made from."""
        if self._ends and start < end:
            start, end = bisect_right(self._ends, start), bisect_right(self._ends, end - 1) + 1
        return self.typed[start:end]


def plain_letter(letter: str) -> str:
    if unicodedata.category(letter) == "Cf":
        return ""
    plain = plain_signs(unicodedata.normalize("NFKC", letter))
    return plain if plain.isascii() else letter


def tokens(text: str) -> Iterator[Token]:
    """Raises NotationError for a comment that is not closed, and for too many tokens."""
    source = Source(text)
    above, start = head(source)
    yield from above
    if position := _POSITION.match(source.plain, start):
        yield Token("position", position[0], source.plain, start)
        start = position.end()
    parts = 0
    is_pgn = any(token.kind == "tag" for token in above)
    for count, found in enumerate(_moves(source.plain, start, is_pgn=is_pgn)):
        parts += found.lastgroup != "gap"
        # Separators are counted too, at about one for each token.
        if parts > MAX_MOVE_TOKENS or count == 2 * MAX_MOVE_TOKENS:
            raise too_long(MAX_MOVE_TOKENS)
        if found.lastgroup != "gap":
            yield _token(found, source)


def _moves(text: str, start: int, *, is_pgn: bool) -> Iterator[re.Match[str]]:
    """In PGN a semicolon starts any comment, unless it is plain that the writer parts actions with it."""
    while found := (is_pgn and _PGN_REMARK.match(text, start)) or _MOVES.search(text, start):
        is_pgn &= not (found.lastgroup == "gap" and found[0][0] == ";")
        start = found.end()
        yield found


def head(source: Source) -> tuple[list[Token], int]:
    """The tokens above the game, and where the game starts."""
    above: list[Token] = []
    start = characters = 0
    move_one = _MOVE_ONE.search(source.plain)
    for _ in range(MAX_HEAD_TOKENS + 1):
        found = _HEAD.match(source.plain, start)
        if not found:
            return above, len(source.plain)
        token = _token(found, source)
        is_above_move_one = move_one is not None and found.end() <= move_one.start()
        if token.kind == "heading" and _starts_the_game(token.text.lower(), is_above_move_one):
            return above, token.start
        if token.kind != "comment":
            characters += len(token.text)
            if characters > MAX_HEAD_CHARACTERS:
                raise too_long(MAX_HEAD_CHARACTERS)
        above.append(token)
        start = found.end()
    raise too_long(MAX_HEAD_TOKENS)


def _starts_the_game(line: str, is_above_move_one: bool) -> bool:
    """Whether a line might hold an action or a position, however mistyped, and so cannot be a title."""
    line = _OPPONENTS.sub("", line)  # Classes and tables are named like squares.
    line = DRAWN_LAYOUT.sub("layout", line)
    square = _SQUARE.search(line)
    if not _WORD.search(line) and (square or _ENDS_OF_AN_ACTION.search(line)):
        return True
    if square and (
        (_SQUARE.search(line, square.end()) and not is_above_move_one)
        or _PART_OF_AN_ACTION.search(line)
        or _FACING_WITH_A_SLIP.fullmatch(line.rstrip(" ,;!?"), square.start())
    ):
        return True
    return bool(_GAME_WITHOUT_A_SQUARE.search(line) or _FIRST_NUMBER.fullmatch(line))


def _token(found: re.Match[str], source: Source) -> Token:
    kind = found.lastgroup or ""
    typed = source.as_typed(*found.span(kind)) if kind in ("tag", "heading", "comment", "remark") else ""
    token = Token(
        "comment" if kind == "remark" else kind, found[kind], found.string, found.start(kind), typed
    )
    if kind == "unclosed":
        raise token.locate(unpaired(token))
    return token


def unpaired(bracket: Token) -> NotationError:
    return NotationError("moves_bracket", N_("the bracket {text} has no partner"), text=quoted(bracket.text))


def too_long(limit: int) -> NotationError:
    return NotationError(
        "moves_length", N_("the text is too long for one game: it has over {limit} parts"), limit=limit
    )
