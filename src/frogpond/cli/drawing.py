"""Views and results, drawn for a terminal. Every mark reads without colour too."""

from collections.abc import Sequence

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from frogpond import frogiz, pifrog
from frogpond.core.state import Json, Outcome, View
from frogpond.frogiz.cards import FROG, GARBAGE, Card
from frogpond.pifrog.board import FILES, FROGS, HOMES, PIECES_A_SIDE, PIGS, RANKS, SIDES, SQUARES, Square

# Each mark has its own ground, so that it reads in a light terminal and in a dark one.
_SIDE_STYLES = ("bold color(161)", "bold color(22)")
_GRASS, _HOME_GROUNDS = ("color(193)", "color(230)"), ("color(223)", "color(153)")
_MARKED, _FAINT = "color(220)", "color(243)"
_FACE_DOWN, _NUMBER = "color(231) on color(30)", "bold color(16) on color(231)"
_FROG, _GARBAGE = "bold color(16) on color(113)", "color(16) on color(180)"
_ARROWS = {"n": "↑", "ne": "↗", "e": "→", "se": "↘", "s": "↓", "sw": "↙", "w": "←", "nw": "↖"}
_REASONS = {
    "row": "by completing the last row",
    "captures": "by capturing five pieces",
    "home": "with three pieces on the opponent's home squares",
    "repetition": "by repetition",
    "quiet": "after too many actions without a capture",
    "agreement": "by agreement",
    "resignation": "by resignation",
}


def draw(
    view: View, console: Console, names: Sequence[str] = (), events: Sequence[Json] = ()
) -> RenderableType:
    """The board or the rows, in characters that `console` can show. The board marks where `events` were."""
    if isinstance(view, pifrog.View):
        marked = {event.get(key) for event in events for key in ("square", "from", "to", "captured")}
        return _board(view, marked, arrows=not console.options.ascii_only)
    assert isinstance(view, frogiz.View)
    return _rows(view, names)


def seat_name(view: View, seat: int, names: Sequence[str] = ()) -> str:
    if names:
        return names[seat]
    return SIDES[seat].title() if isinstance(view, pifrog.View) else f"Seat {seat}"


def result(view: View, names: Sequence[str] = ()) -> str:
    """One sentence on how the game ended, or on whose turn it is."""
    if view.outcome is not None:
        return _ending(view, view.outcome, names)
    assert view.to_move is not None
    return f"The game is not over: {seat_name(view, view.to_move, names)} to move."


def _ending(view: View, outcome: Outcome, seats: Sequence[str]) -> str:
    if outcome.reason == "unfinished":
        return "The game ended unfinished."
    names = [seat_name(view, seat, seats) for seat in outcome.winners]
    if not names:
        return f"Drawn {_REASONS[outcome.reason]}."
    who = names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
    return f"{who} won {_REASONS[outcome.reason]}."


def _board(view: pifrog.View, marked: set[Square | None], arrows: bool) -> RenderableType:
    pieces, homes = (view.pigs, view.frogs), HOMES[view.options.layout]

    def cell(square: Square) -> Text:
        home = next((side for side in (PIGS, FROGS) if square in homes[side]), None)
        ground = _GRASS[SQUARES.index(square) % 2] if home is None else _HOME_GROUNDS[home]
        mark, style = "." if home is None else "~o"[home], _FAINT
        for side in PIGS, FROGS:
            if facing := pieces[side].get(square):
                mark, style = "PF"[side] + (_ARROWS[facing] if arrows else facing), _SIDE_STYLES[side]
        return Text.assemble((f" {mark:3}", f"{style} on {_MARKED if square in marked else ground}"))

    board = [
        Text.assemble((f"{rank} ", "dim"), *(cell(file + rank) for file in FILES)) for rank in reversed(RANKS)
    ]
    board.append(Text("  " + "".join(f" {file:3}" for file in FILES).rstrip(), "dim"))
    lines = [Text("P pig, F frog, ~ puddle, o waterlily", "dim")]
    if view.quiet is not None:
        lost = [PIECES_A_SIDE - len(side) for side in pieces]
        lines.append(Text(f"Captures: Pigs {lost[FROGS]}, Frogs {lost[PIGS]}"))
    return Group(*board, *lines, Text(f"Position: {view.position}", overflow="fold"))


def _rows(view: frogiz.View, names: Sequence[str]) -> RenderableType:
    rows = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0), header_style="dim")
    rows.add_column(f"Round {view.round}")
    for slot in range(1, max(map(len, view.rows)) + 1):
        rows.add_column(str(slot), justify="center")
    for seat, row in enumerate(view.rows):
        rows.add_row(
            Text(seat_name(view, seat, names), "bold" if seat == view.to_move else ""), *map(_card, row)
        )
    piles = Text(f"Draw pile: {view.draw_pile}. Garbage pile: ")
    piles.append(_card(view.garbage[-1]) if view.garbage else "empty")
    if view.hand:
        piles.append(". In hand: ").append(_card(view.hand))
    piles.append(".")
    if view.round_winner not in (None, view.to_move) and view.advanced is None and view.outcome is None:
        piles.append(" Final turn!", "bold")
    return Group(rows, piles)


def _card(card: Card | None) -> Text:
    if card is None:
        return Text.assemble(("[?]", _FACE_DOWN))
    return Text.assemble((f"[{card}]", _FROG if card == FROG else _GARBAGE if card in GARBAGE else _NUMBER))
