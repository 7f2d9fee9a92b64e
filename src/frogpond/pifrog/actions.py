"""PiFroG actions and their notation."""

import re
from dataclasses import dataclass
from typing import Literal

from frogpond.core.errors import N_, NotationError, quoted
from frogpond.pifrog.board import DIRECTIONS, RAYS, SQUARES, Facing, Square


@dataclass(frozen=True, slots=True, repr=False)
class Action:
    """A `face` turns the piece on `origin`, or places it during set-up. The others move it along `path`."""

    kind: Literal["face", "step", "capture"]
    origin: Square
    path: tuple[Square, ...] = ()
    facing: Facing = ""

    def __str__(self) -> str:
        if self.kind == "face":
            return f"{self.origin}={self.facing}"
        return ("-" if self.kind == "step" else "x").join((self.origin, *self.path))

    def __repr__(self) -> str:
        return f"<pifrog.Action {self}>"


@dataclass(frozen=True, slots=True)
class Reach:
    """Every action that a piece with one square and facing could ever make, made once."""

    ray: tuple[Square, ...]
    ahead: Square | None  # None for a piece that faces the edge.
    rotations: tuple[Action, ...]
    step: tuple[Action, ...]  # Like `crush`, empty with nothing ahead.
    crush: tuple[Action, ...]
    jumps: tuple[Action, ...]  # Over one pig, two and three, as far as the board goes.


FACE = {square: {facing: Action("face", square, (), facing) for facing in DIRECTIONS} for square in SQUARES}


def _reach(square: Square, facing: Facing) -> Reach:
    ray = RAYS[square][facing]
    landings = ray[1::2]
    return Reach(
        ray,
        ahead=ray[0] if ray else None,
        rotations=tuple(action for other, action in FACE[square].items() if other != facing),
        step=tuple(Action("step", square, (ahead,)) for ahead in ray[:1]),
        crush=tuple(Action("capture", square, (ahead,)) for ahead in ray[:1]),
        jumps=tuple(Action("capture", square, landings[: count + 1]) for count in range(len(landings))),
    )


REACH = {square: {facing: _reach(square, facing) for facing in DIRECTIONS} for square in SQUARES}

_BY_TEXT = {
    str(action): action
    for reaches in REACH.values()
    for reach in reaches.values()
    for action in (*reach.rotations, *reach.step, *reach.crush, *reach.jumps)
}
_BY_IDENTITY = {id(action): action for action in _BY_TEXT.values()}
_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u00d7\u2715\u2716", "x")
)
_MOVE = re.compile(r"[a-g][1-7](-[a-g][1-7]|(x[a-g][1-7]){1,6})")


def plain_signs(text: str) -> str:
    """Undo what a word processor makes of `-` and `x`."""
    return text.translate(_SIGNS)


def parse(action: object) -> Action:
    """Read an action. One that no piece could make, such as `a1-c5`, is read too, for the rules to refuse."""
    if known := _BY_IDENTITY.get(id(action)):  # A search plays what `legal_actions` gave it.
        return known
    if isinstance(action, Action | str):
        text = str(action).strip().lower()
        if text in _BY_TEXT or (text := "".join(plain_signs(text).split())) in _BY_TEXT:
            return _BY_TEXT[text]
        if _MOVE.fullmatch(text):
            origin, *path = re.split("[-x]", text)
            return Action("step" if "-" in text else "capture", origin, tuple(path))
    raise NotationError(
        "unreadable_action",
        N_("{text} is not a PiFroG action; write one like c3=ne, c3-d4 or c3xd4"),
        text=quoted(action),
    )
