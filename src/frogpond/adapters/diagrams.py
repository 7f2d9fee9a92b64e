"""Views as plain ASCII, for logs and for `render()`."""

from frogpond import frogiz, pifrog
from frogpond.core.state import Outcome
from frogpond.pifrog.board import FILES, RANKS


def board(view: pifrog.View) -> str:
    puddles, waterlilies = view.options.homes
    marks = dict.fromkeys(puddles, "~") | dict.fromkeys(waterlilies, "o")
    for letter, pieces in ("P", view.pigs), ("F", view.frogs):
        marks |= {square: letter + facing for square, facing in pieces.items()}
    lines = [[rank, *(marks.get(file + rank, ".") for file in FILES)] for rank in reversed(RANKS)]
    grid = ["".join(f"{mark:4}" for mark in line).rstrip() for line in [*lines, ["", *FILES]]]
    return "\n".join([*grid, view.position, *_ending(view.outcome)])


def rows(view: frogiz.View) -> str:
    lines = [f"round {view.round}, draw pile {view.draw_pile}"]
    for seat, row in enumerate(view.rows):
        cards = " ".join(card or "?" for card in row)
        turn = f" <- to move, holding {view.hand or 'nothing'}" if seat == view.to_move else ""
        won = " (won the round)" if seat == view.round_winner else ""
        lines.append(f"seat {seat}: {cards}{won}{turn}")
    lines.append(f"garbage: {' '.join(view.garbage) or 'empty'}")
    return "\n".join([*lines, *_ending(view.outcome)])


def _ending(outcome: Outcome | None) -> list[str]:
    if outcome is None:
        return []
    return [f"ended by {outcome.reason}; winning seats: {' '.join(map(str, outcome.winners)) or 'none'}"]
