"""A Frogiz tableau as SVG, which is how a notebook shows it. A tableau has no face-down card to give away."""

from frogpond.core import svg
from frogpond.core.state import Outcome
from frogpond.frogiz.cards import FROG, GARBAGE, Card
from frogpond.frogiz.rules import Tableau

_WIDTH, _HEIGHT, _GAP = 48, 66, 7
_MARGIN, _LEFT, _PILES_TOP, _ROWS_TOP = 14, 116, 40, 138
_ROW_HEIGHT = _HEIGHT + 16
_NARROWEST = 5  # In cards, to leave room for the heading.
_COLOURS = ("#8f6400", "#b8500f", "#73489f", "#7d4f2b", "#c0302b", "#b83b73", "#2f7d3f", "#1f69ad")

# Each is drawn around the middle of a card.
_PICTURES = {
    FROG: '<g fill="#6cbb4c"><circle cx="-9" cy="-11" r="7"/><circle cx="9" cy="-11" r="7"/>'
    '<ellipse cy="1" rx="19" ry="13"/></g><path d="M-9-11h.1M9-11h.1" stroke="#fff" stroke-width="10"/>'
    '<path d="M-9-11h.1M9-11h.1" stroke-width="5"/><path d="M-10 2Q0 11 10 2" fill="none"/>',
    "shoe": '<path d="M-15-15H-1V-3Q17-2 17 8H-15Z" fill="#9a6a43"/>'
    '<path d="M-15 8H17V12H-15Z" fill="#74492b"/><path d="M-6-10h5M-6-5h5"/>',
    "can": '<path d="M-10-13V11Q0 16 10 11V-13Z" fill="#c4ccd0"/><path d="M-10-6Q0-2 10-6V5Q0 9-10 5Z" '
    'fill="#d6453d"/><ellipse cy="-13" rx="10" ry="3.5" fill="#e8edef"/>',
    "bottle": '<path d="M-3-20H3V-11Q8-8 8-3V14H-8V-3Q-8-8-3-11Z" fill="#5aa9e6"/>'
    '<path d="M-8 0H8V8H-8Z" fill="#fff"/>',
    "apple": '<path d="M-9-8Q0 0-9 8H9Q0 0 9-8Z" fill="#fdf0bd"/><path d="M0-13q0-5 4-7" fill="none"/>'
    '<path d="M-12-8Q0-20 12-8ZM-12 8Q0 20 12 8Z" fill="#d6453d"/>',
}


def draw(tableau: Tableau, outcome: Outcome | None) -> str:
    width = _LEFT + max(_NARROWEST, *map(len, tableau.rows)) * (_WIDTH + _GAP) + _MARGIN
    parts = [
        svg.text(_MARGIN, 26, _status(tableau, outcome), 14, anchor="start", bold=True),
        *_piles(tableau),
    ]
    for seat, row in enumerate(tableau.rows):
        top = _ROWS_TOP + seat * _ROW_HEIGHT
        active = seat in outcome.winners if outcome else seat == tableau.turn
        parts.append(
            f'<rect x="8" y="{top}" width="{width - 16}" height="{_ROW_HEIGHT - 4}" rx="10" '
            f'fill="{"#ffe9a0" if active else "#dcefe9"}"/>'
        )
        parts.append(svg.text(_MARGIN + 4, top + 36, f"Seat {seat}", 14, anchor="start", bold=True))
        parts.append(svg.text(_MARGIN + 4, top + 53, _standing(tableau, outcome, seat), 11, anchor="start"))
        for slot, card in enumerate(row):
            face = _back(slot + 1) if card is None else _face(card)
            parts.append(svg.placed(_LEFT + slot * (_WIDTH + _GAP), top + 6, face))
    rows = " | ".join(" ".join(card or "?" for card in row) for row in tableau.rows)
    return svg.document(width, _ROWS_TOP + len(tableau.rows) * _ROW_HEIGHT + 4, f"Frogiz: {rows}", parts)


def _piles(tableau: Tableau) -> list[str]:
    piles = {
        f"Draw pile: {tableau.draw_pile}": _back("") if tableau.draw_pile else _space(),
        f"Garbage: {len(tableau.garbage)}": _face(tableau.garbage[-1]) if tableau.garbage else _space(),
        "In hand": _face(tableau.hand) if tableau.hand else _space(),
    }
    return [
        svg.placed(
            _LEFT + 2 * place * (_WIDTH + _GAP),
            _PILES_TOP,
            card + svg.text(_WIDTH / 2, _HEIGHT + 17, name, 12),
        )
        for place, (name, card) in enumerate(piles.items())
    ]


def _card(fill: str, extra: str = "") -> str:
    edge = f'stroke="{svg.INK}" stroke-width="1.5"{extra}'
    return f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="7" fill="{fill}" {edge}/>'


def _space() -> str:
    return _card("none", ' stroke-dasharray="3 5" opacity=".4"')


def _back(slot: int | str) -> str:
    ripples = '<g fill="none" stroke="#5aa5a5" stroke-width="1.5"><circle r="11"/><circle r="18"/></g>'
    return _card("#2c7a7b") + svg.placed(
        _WIDTH / 2, _HEIGHT / 2, ripples + svg.text(0, 4, slot, 12, "#d5efec")
    )


def _face(card: Card) -> str:
    if card not in _PICTURES:
        return _card("#fff") + svg.text(_WIDTH / 2, 47, card, 38, _COLOURS[int(card) - 1], bold=True)
    picture = f'<g stroke="{svg.INK}" stroke-width="1.5">{_PICTURES[card]}</g>'
    return (
        _card("#d5ccb9" if card in GARBAGE else "#e3f5d0")
        + svg.placed(_WIDTH / 2, 29, picture)
        + svg.text(_WIDTH / 2, _HEIGHT - 7, card, 11)
    )


def _standing(tableau: Tableau, outcome: Outcome | None, seat: int) -> str:
    if outcome is not None:
        return "won the game" if seat in outcome.winners else ""
    if seat == tableau.round_winner:
        return "won the round"
    if tableau.advanced is not None:
        return "advances" if seat in tableau.advanced else "stays"
    if seat == tableau.turn:
        return "to move" if tableau.round_winner is None else "final turn"
    return ""


def _status(tableau: Tableau, outcome: Outcome | None) -> str:
    if outcome is not None:
        ending = {
            "row": "game over",
            "unfinished": "ended unfinished",
            "decided": "ended by decision",
            "not_played": "not played",
        }.get(outcome.reason)
        return f"Round {tableau.round}: {ending or f'ended by {outcome.reason}'}"
    return f"Round {tableau.round}: seat {tableau.turn} to {'move' if tableau.advanced is None else 'deal'}"
