"""The rule options as flags, for every command that takes them. One that is not given is None."""

from typing import Annotated, Any

import typer


def in_panel(panel: str, text: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=text, metavar=metavar, rich_help_panel=panel, show_default=False)


def frogiz_rule(text: str, *names: str, metavar: str | None = None) -> Any:
    return in_panel("Frogiz rules", text, *names, metavar=metavar)


def _pifrog_rule(text: str, metavar: str | None = None) -> Any:
    return in_panel("PiFroG rules", text, metavar=metavar)


First = Annotated[
    str | None, typer.Option(metavar="WHO", help="Who starts: a Frogiz seat from 0, or pigs or frogs.")
]
Players = Annotated[int | None, frogiz_rule("2 to 4. Unless given, one for each seat or bot named, or 2.")]
Row = Annotated[str | None, frogiz_rule("The starting length, or one for each seat.", metavar="N[,N]")]
ClimbTo = Annotated[str | None, frogiz_rule("Climb up to this length instead.", metavar="N[,N]")]
LastChance = Annotated[bool | None, frogiz_rule("Lucky face-down cards advance; on unless given.")]
Layout = Annotated[str | None, _pifrog_rule("The home squares: row or staggered.")]
Setup = Annotated[str | None, _pifrog_rule("choose, or forward to skip it.")]
CrushNeedsGap = Annotated[bool | None, _pifrog_rule("Any piece behind a frog protects it.")]
MaxJumps = Annotated[int | None, _pifrog_rule("The most jumps in a turn: 2 or 3.")]
RepetitionLimit = Annotated[
    str | None, _pifrog_rule("A position that stands this often is a draw; 0 for never.", "N")
]
QuietLimit = Annotated[
    str | None, _pifrog_rule("This many actions with no capture are a draw; 0 for never.", "N")
]
FrogsWinDraws = Annotated[bool | None, _pifrog_rule("Frogs wins a drawn game.")]
Position = Annotated[str | None, _pifrog_rule("Start from this position text.")]


def options(**flags: Any) -> dict[str, Any]:
    """The flags that were given, as a game's options."""
    return {
        name: _READERS[name](value) if name in _READERS else value
        for name, value in flags.items()
        if value is not None
    }


def _number(text: str) -> int | str:
    """Anything else is passed on as it is, for the game to refuse in its own words."""
    try:
        return int(text)
    except ValueError:
        return text


def _lengths(text: str) -> object:
    return [_number(part) for part in text.split(",")] if "," in text else _number(text)


def _limit(text: str) -> object:
    return None if text.lower() in ("0", "none", "off") else _number(text)


_READERS = {
    "first": _number,
    "row": _lengths,
    "climb_to": _lengths,
    "repetition_limit": _limit,
    "quiet_limit": _limit,
}
