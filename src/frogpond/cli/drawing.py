"""Views and results, drawn for a terminal. Every mark reads without colour too."""

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from frogpond import frogiz, pifrog
from frogpond.core.state import Outcome, View
from frogpond.frogiz.cards import FROG, GARBAGE, Card
from frogpond.pifrog.board import FILES, FROGS, HOMES, PIECES_A_SIDE, PIGS, RANKS, SIDES, Square

_SIDE_STYLES = ("bold magenta", "bold green")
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


def draw(view: View, console: Console) -> RenderableType:
    """The board or the rows, in characters that `console` can show."""
    if isinstance(view, pifrog.View):
        return _board(view, arrows=not console.options.ascii_only)
    assert isinstance(view, frogiz.View)
    return _rows(view)


def seat_name(view: View, seat: int) -> str:
    return SIDES[seat].title() if isinstance(view, pifrog.View) else f"Seat {seat}"


def result(view: View) -> str:
    """One sentence on how the game ended, or on whose turn it is."""
    if view.outcome is not None:
        return _ending(view, view.outcome)
    assert view.to_move is not None
    return f"The game is not over: {seat_name(view, view.to_move)} to move."


def _ending(view: View, outcome: Outcome) -> str:
    if outcome.reason == "unfinished":
        return "The game ended unfinished."
    names = [seat_name(view, seat) for seat in outcome.winners]
    if not names:
        return f"Drawn {_REASONS[outcome.reason]}."
    who = names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
    return f"{who} won {_REASONS[outcome.reason]}."


def _board(view: pifrog.View, arrows: bool) -> RenderableType:
    pieces, homes = (view.pigs, view.frogs), HOMES[view.options.layout]

    def cell(square: Square) -> Text:
        for side in PIGS, FROGS:
            if facing := pieces[side].get(square):
                return Text("PF"[side] + (_ARROWS[facing] if arrows else facing), _SIDE_STYLES[side])
        if square in homes[PIGS]:
            return Text("~", "yellow")
        return Text("o", "cyan") if square in homes[FROGS] else Text(".", "dim")

    board = Table.grid(padding=(0, 1))
    board.add_column(style="dim")
    for _ in FILES:
        board.add_column(width=3)
    for rank in reversed(RANKS):
        board.add_row(rank, *(cell(file + rank) for file in FILES))
    board.add_row("", *FILES, style="dim")
    lines = [Text("P pig, F frog, ~ puddle, o waterlily", "dim")]
    if view.quiet is not None:
        lost = [PIECES_A_SIDE - len(side) for side in pieces]
        lines.append(Text(f"Captures: Pigs {lost[FROGS]}, Frogs {lost[PIGS]}"))
    return Group(board, *lines, Text(f"Position: {view.position}", overflow="fold"))


def _rows(view: frogiz.View) -> RenderableType:
    rows = Table(box=None, pad_edge=False, header_style="dim")
    rows.add_column(f"Round {view.round}")
    for slot in range(1, max(map(len, view.rows)) + 1):
        rows.add_column(str(slot), justify="center")
    for seat, row in enumerate(view.rows):
        rows.add_row(seat_name(view, seat), *map(_card, row))
    piles = Text(f"Draw pile: {view.draw_pile}. Garbage pile: ")
    piles.append(_card(view.garbage[-1]) if view.garbage else "empty")
    if view.hand:
        piles.append(". In hand: ").append(_card(view.hand))
    return Group(rows, piles.append("."))


def _card(card: Card | None) -> Text:
    if card is None:
        return Text("[?]", "dim")
    return Text(f"[{card}]", "bold green" if card == FROG else "yellow" if card in GARBAGE else "bold")
