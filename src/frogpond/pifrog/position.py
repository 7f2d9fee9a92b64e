"""A PiFroG position, and its text: `PIGS/FROGS/SIDE TO MOVE/ACTIONS SINCE A CAPTURE`."""

import re
from typing import NamedTuple

from frogpond.core.errors import N_, NotationError, quoted
from frogpond.pifrog.board import DIRECTIONS, FROGS, PIGS, SIDES, SQUARES, Facing, Pieces, Square
from frogpond.pifrog.options import Options

_TOO_MANY = (N_("this game has at most {limit} pigs"), N_("this game has at most {limit} frogs"))


class Position(NamedTuple):
    pieces: tuple[Pieces, Pieces]  # Pigs, then frogs.
    side: int
    quiet: int | None  # Actions since a capture, or None during set-up.

    def arrangement(self) -> str:
        """The text less its last field: what must stand again for a position to be repeated."""
        pigs, frogs = self.pieces
        pig_text, frog_text = ",".join(map("".join, pigs.items())), ",".join(map("".join, frogs.items()))
        return f"{pig_text}/{frog_text}/{SIDES[self.side]}"

    def arrangement_after_turn(self, before: str, square: Square, old_facing: Facing) -> str:
        """The same text, made from that of the position before, in which this piece faced another way."""
        mover = 1 - self.side
        turned = before.replace(square + old_facing, square + self.pieces[mover][square])
        return turned.removesuffix(SIDES[mover]) + SIDES[self.side]

    def __str__(self) -> str:
        return f"{self.arrangement()}/{'setup' if self.quiet is None else self.quiet}"


def parse(text: object, options: Options) -> Position:
    fields = [field.strip() for field in text.lower().split("/")] if isinstance(text, str) else []
    if len(fields) != 4:
        raise NotationError(
            "position_fields",
            N_("{text} is not a position; write one like a1n,b1n,d3ne/a7s,d4w,g7s/pigs/0"),
            text=quoted(text),
        )
    taken: set[str] = set()
    pieces = _pieces(fields[0], taken), _pieces(fields[1], taken)
    for side, limit in enumerate(options.pieces):
        if len(pieces[side]) > limit:
            raise NotationError("position_too_many", _TOO_MANY[side], limit=limit)
    if fields[2] not in SIDES:
        raise NotationError(
            "position_side", N_("the side to move must be pigs or frogs, not {text}"), text=quoted(fields[2])
        )
    if not re.fullmatch("setup|[0-9]{1,6}", fields[3]):
        raise NotationError(
            "position_count",
            N_("a position ends with the number of actions since a capture, or setup, not {text}"),
            text=quoted(fields[3]),
        )
    position = Position(pieces, SIDES.index(fields[2]), None if fields[3] == "setup" else int(fields[3]))
    if position.quiet is None:
        _check_setup(position, options)
    return position


def _pieces(field: str, taken: set[str]) -> Pieces:
    pieces = {}
    for piece in map(str.strip, field.split(",") if field else []):
        square, facing = piece[:2], piece[2:]
        if square not in SQUARES or facing not in DIRECTIONS:
            raise NotationError(
                "position_piece",
                N_("{text} is not a piece; write a square and a facing, like d3ne"),
                text=quoted(piece),
            )
        if square in taken:
            raise NotationError("position_overlap", N_("two pieces stand on {square}"), square=square)
        taken.add(square)
        pieces[square] = facing
    return dict(sorted(pieces.items()))


def _check_setup(position: Position, options: Options) -> None:
    for pieces, home in zip(position.pieces, options.homes, strict=True):
        for square in pieces:
            if square not in home:
                raise NotationError(
                    "position_off_home",
                    N_("during set-up, the piece on {square} must be on one of its own home squares"),
                    square=square,
                )
    pigs, frogs = position.pieces
    placing = PIGS if len(pigs) < options.pieces[PIGS] else FROGS
    if position.side != placing or (frogs and placing == PIGS) or len(frogs) == options.pieces[FROGS]:
        raise NotationError(
            "position_setup_order",
            N_("in set-up Pigs places all its pieces, then Frogs does, and then it is over"),
        )
