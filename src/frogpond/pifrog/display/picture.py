"""A PiFroG position as SVG, which is how a notebook shows it."""

from collections.abc import Sequence

from frogpond.core import svg
from frogpond.core.state import Json, Outcome
from frogpond.pifrog.board import DIRECTIONS, FILES, PIGS, RANKS, SIDES, SQUARES, Square
from frogpond.pifrog.display import targets
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position

_CELL, _LEFT, _TOP = 56, 28, 40
_SIZE = _CELL * len(FILES)
_GRASS = ("#cfe6a8", "#dff0c2")
_DARK = ("#a8233a", "#17552f")
_ENDINGS = {
    "captures": "by captures",
    "home": "on the home squares",
    "repetition": "by repetition",
    "quiet": "with no captures",
    "agreement": "by agreement",
    "resignation": "by resignation",
    "time": "on time",
    "decided": "by decision",
    "withdrawal": "by withdrawal",
}

# All of these are drawn around the middle of a square, and the pieces face north.
_HOMES = (
    '<path d="M-4-24Q10-28 16-20Q27-18 24-5Q29 7 21 13Q20 26 7 24Q-4 28-12 22Q-26 22-23 9Q-29-2-22-10'
    'Q-20-25-4-24Z" fill="#b58558" stroke="#74492b" stroke-width="1.5"/>'
    '<path d="M-4-4q-11 4 0 9M7-4q8 4 0 9M-17-11q1-5 6-6" fill="none" stroke="#ead0a8" stroke-width="2"/>',
    '<rect x="-26" y="-26" width="52" height="52" rx="10" fill="#8fd3dc" stroke="#2c7a7b"/>'
    '<path d="M0 0L8-18A20 20 0 1 1-3-20Z" fill="#8fd06c" stroke="#2f7d3f" stroke-width="1.5"/>'
    '<path d="M-4-2L-12-8M-4 2L-13 6M0 4V14M4 2L13 6" stroke="#c8eba0" stroke-width="1.5"/>'
    '<path d="M16-10Q8-12 8-19L13-16L16-23L19-16L24-19Q24-12 16-10Z" fill="#fdd3d8" stroke="#d9647e"/>',
)
_ANIMALS = (
    '<circle cy="5" r="15" fill="#f7a8b4" stroke="#a8233a" stroke-width="1.5"/>'
    '<path d="M-12 6L-19 15L-7 15ZM12 6L19 15L7 15Z" fill="#d9647e" stroke="#a8233a" stroke-width="1.5"/>'
    '<rect x="-7.5" y="-9" width="15" height="10" rx="5" fill="#fdd3d8" stroke="#a8233a" stroke-width="1.5"/>'
    '<path d="M-2.8-5v2M2.8-5v2" stroke="#a8233a" stroke-width="2.5"/>'
    '<path d="M-5.5 5.5v1M5.5 5.5v1" stroke="#27403a" stroke-width="4"/>',
    '<path d="M-6 15L-17 11L-12 20M6 15L17 11L12 20" fill="none" stroke="#2f7d3f" stroke-width="4.5"/>'
    '<ellipse cy="5" rx="13" ry="15" fill="#86cd5c" stroke="#17552f" stroke-width="1.5"/>'
    '<path d="M0 8v8M-6 11h.1M6 11h.1" stroke="#54a444" stroke-width="3"/>'
    '<g fill="#fff" stroke="#17552f" stroke-width="1.5"><circle cx="-8" cy="-2" r="5.5"/>'
    '<circle cx="8" cy="-2" r="5.5"/></g><path d="M-8-4v1M8-4v1" stroke="#27403a" stroke-width="4.5"/>',
)
_ARROW = '<path d="M0-29L13-5H-13Z" fill="{colour}" stroke="#fff" stroke-width="3" paint-order="stroke"/>'
_HALO = '<circle cy="5" r="18" fill="#fff"/>'


def draw(position: Position, options: Options, outcome: Outcome | None, events: Sequence[Json] = ()) -> str:
    """The board, with the squares of `events` marked as the last action."""
    parts = [_square(square, _GRASS[number % 2]) for number, square in enumerate(SQUARES)]
    for home, drawing in zip(options.homes, _HOMES, strict=True):
        parts += [svg.placed(*_middle(square), drawing) for square in home]
    for event in events:
        parts += [_marked(event[key]) for key in ("square", "from", "to") if key in event]
        if event["type"] == "jump":
            cross = f'<path d="M-9-9L9 9M9-9L-9 9" stroke="{_DARK[PIGS]}" stroke-width="4" opacity=".7"/>'
            parts.append(svg.placed(*_middle(event["captured"]), cross))
    for side, pieces in enumerate(position.pieces):
        for square, facing in pieces.items():
            drawing = f"<title>{SIDES[side][:-1]} on {square}, facing {facing}</title>"
            drawing += _HALO + _ARROW.format(colour=_DARK[side]) + _ANIMALS[side]
            turn = 45 * list(DIRECTIONS).index(facing)
            parts.append(svg.placed(*_middle(square), drawing, f" rotate({turn})"))
    parts += _labels(position, options, outcome)
    return svg.document(_LEFT + _SIZE + 14, _TOP + _SIZE + 70, f"PiFroG: {position}", parts)


def _middle(square: Square) -> tuple[float, float]:
    return _LEFT + _CELL * (FILES.index(square[0]) + 0.5), _TOP + _SIZE - _CELL * (
        RANKS.index(square[1]) + 0.5
    )


def _square(square: Square, fill: str) -> str:
    x, y = _middle(square)
    return (
        f'<rect x="{x - _CELL / 2:g}" y="{y - _CELL / 2:g}" width="{_CELL}" height="{_CELL}" fill="{fill}"/>'
    )


def _marked(square: Square) -> str:
    frame = f'<rect x="-26" y="-26" width="52" height="52" rx="8" fill="{svg.GOLD}" fill-opacity=".45" '
    return svg.placed(*_middle(square), f'{frame}stroke="#e0a100" stroke-width="2"/>')


def _labels(position: Position, options: Options, outcome: Outcome | None) -> list[str]:
    labels = [svg.text(_middle(file + "1")[0], _TOP + _SIZE + 18, file) for file in FILES]
    labels += [svg.text(_LEFT / 2, _middle("a" + rank)[1] + 5, rank) for rank in RANKS]
    colour = svg.INK if outcome else _DARK[position.side]
    labels.append(svg.text(_LEFT, 26, _status(position, outcome), 14, colour, "start", bold=True))
    for line, score in enumerate(targets.scores(position, options)):
        labels.append(svg.text(_LEFT, _TOP + _SIZE + 40 + 18 * line, score, anchor="start"))
    return labels


def _status(position: Position, outcome: Outcome | None) -> str:
    if outcome is None:
        return f"{SIDES[position.side].title()} to {'set up' if position.quiet is None else 'move'}"
    if not outcome.counts:
        return "Ended unfinished" if outcome.reason == "unfinished" else "Not played"
    result = f"{SIDES[outcome.winners[0]].title()} won" if outcome.winners else "Drawn"
    return f"{result} {_ENDINGS[outcome.reason]}"
