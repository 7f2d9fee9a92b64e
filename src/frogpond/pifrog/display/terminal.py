"""PiFroG in a terminal. Every mark reads without colour too."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from frogpond.core.errors import IllegalActionError
from frogpond.core.state import Json
from frogpond.core.terminal import Phrase, Presenter
from frogpond.pifrog import layouts, rules
from frogpond.pifrog.actions import FACE, Action
from frogpond.pifrog.board import (
    DIRECTIONS,
    FILES,
    FROGS,
    PIGS,
    RANKS,
    RAYS,
    SQUARES,
    Square,
)
from frogpond.pifrog.display import targets
from frogpond.pifrog.state import View

# Each square has its own background, so that it reads in a light terminal and in a dark one.
_SIDE_STYLES = ("bold color(161)", "bold color(22)")
_GRASS, _HOME_GROUNDS = ("color(193)", "color(230)"), ("color(223)", "color(153)")
_MARKED, _FAINT = "color(220)", "color(243)"
_ARROWS = {"n": "↑", "ne": "↗", "e": "→", "se": "↘", "s": "↓", "sw": "↙", "w": "←", "nw": "↖"}
_COMPASS = {"n": "north", "s": "south", "e": "east", "w": "west"}
_SQUARE = "([a-g][1-7])"


class PiFroGPresenter(Presenter):
    short_entries: Mapping[str, str] = {
        "c3=ne, c3 ne": "turn a piece, or place it during set-up",
        "c3-d4, c3xd4": "step, or crush",
        "c5xc3, c5xc3xc1": "jump once, or twice",
        "c3, c3 d4": "step, crush or jump, whichever that piece can",
        "forward": "in set-up, place the rest: pigs face north, frogs south",
        "undo": "take back your last action",
    }
    command_aliases: Mapping[str, str] = {"draw": "offer"}
    follow_up_question = "Swap sides for the second game of the match?"
    undo_refusal = "there is nothing to take back, and set-up stands"

    def draw(
        self, view: View, names: Sequence[str], events: Sequence[Json], ascii_only: bool
    ) -> RenderableType:
        marked = {event.get(key) for event in events for key in ("square", "from", "to", "captured")}
        pieces, homes = (view.pigs, view.frogs), view.options.homes

        def cell(square: Square) -> Text:
            home = next((side for side in (PIGS, FROGS) if square in homes[side]), None)
            ground = _GRASS[SQUARES.index(square) % 2] if home is None else _HOME_GROUNDS[home]
            mark, style = "." if home is None else "~o"[home], _FAINT
            for side in PIGS, FROGS:
                if facing := pieces[side].get(square):
                    mark, style = "PF"[side] + (facing if ascii_only else _ARROWS[facing]), _SIDE_STYLES[side]
            return Text.assemble((f" {mark:3}", f"{style} on {_MARKED if square in marked else ground}"))

        board = [
            Text.assemble((f"{rank} ", "dim"), *(cell(file + rank) for file in FILES))
            for rank in reversed(RANKS)
        ]
        board.append(Text("  " + "".join(f" {file:3}" for file in FILES).rstrip(), "dim"))
        lines = [Text("P pig, F frog, ~ puddle, o waterlily", "dim")]
        if view.options.layout not in layouts.NAMED:  # Without colour, a piece hides the square under it.
            lines.append(
                Text(f"Puddles: {' '.join(homes[PIGS])}; waterlilies: {' '.join(homes[FROGS])}", "dim")
            )
        lines += map(Text, targets.scores(view.board, view.options))
        return Group(*board, *lines, Text(f"Position: {view.position}", overflow="fold"))

    def question(self, view: View) -> str:
        if view.quiet is not None:
            return "move"
        placements, side = _forward(view), view.board.side
        has_spare_squares = len(view.options.homes[side]) > view.options.pieces[side]
        count = f" {len(placements)} more" if has_spare_squares else ""
        return f"set up{count}, like {placements[0]}, or forward for all"

    def actions_meant(self, view: View, entry: str) -> list[Any]:
        entry = entry.lower()
        if entry == "forward":
            if view.quiet is not None:
                raise IllegalActionError(
                    "not_in_setup", "set-up is over; to move one piece ahead, type its square"
                )
            return _forward(view)
        if turn := re.fullmatch(rf"{_SQUARE}\s*({'|'.join(DIRECTIONS)})", entry):
            return [f"{turn[1]}={turn[2]}"]
        if move := re.fullmatch(rf"{_SQUARE}\s*{_SQUARE}?", entry):
            return [_move(view, move[1], move[2])]
        return [entry]

    def rules(self, view: View) -> list[str]:
        options = view.options
        limits = [
            f"a position stands {options.repetition_limit} times" if options.repetition_limit else "",
            f"{options.quiet_limit} actions pass with no capture" if options.quiet_limit else "",
        ]
        ending = "Frogs wins" if options.frogs_win_draws else "The game is drawn"
        return [
            "On your turn, turn one piece to face another way, or move it the way that it faces.",
            "Any piece steps onto an empty square. A pig crushes the frog ahead of it, unless "
            f"{'any piece' if options.crush_needs_gap else 'a second frog'} stands right behind.",
            "A frog jumps the pig ahead of it onto an empty square, "
            f"and may jump up to {options.max_jumps} pigs in a straight line.",
            *targets.summary(options),
            *([f"{ending} when {', or '.join(filter(None, limits))}."] if any(limits) else []),
        ]

    def moves(self, view: View) -> list[str]:
        lines = []
        for square, group in groupby(view.legal_actions(), lambda action: action.origin):
            actions = list(group)
            facings = " ".join(action.facing for action in actions if action.facing)
            lines.append(
                "  ".join([f"{square}={facings}", *(str(action) for action in actions if action.path)])
            )
        return lines

    def narrate(
        self, seat: int, action: Action, events: Sequence[Json], names: Sequence[str]
    ) -> list[Phrase]:
        if events[0]["type"] == "place":
            return [Phrase(seat, str(action), verb="set up ")]
        return [Phrase(seat, _deed(event)) for event in events]

    def standing(self, score: Json, names: Sequence[str]) -> str:
        points = ", ".join(f"{name} {points:g}" for name, points in zip(names, score["points"], strict=True))
        title = " Two wins make a true PiFroG!" if score["true_pifrog"] is not None else ""
        return f"The match: {points}.{title}"


def _forward(view: View) -> list[Action]:
    """The placements that are left to the side that is setting up, as `setup="forward"` would make them."""
    side = view.board.side
    finished = rules.finish_forward(view.board, view.options).pieces[side]
    return [
        FACE[square][facing] for square, facing in finished.items() if square not in view.board.pieces[side]
    ]


def _deed(event: Json) -> str:
    match event:
        case {"type": "rotate", "square": square, "facing": facing}:
            return f"turned {square} to face {'-'.join(_COMPASS[letter] for letter in facing)}"
        case {"type": "step", "from": origin, "to": target}:
            return f"stepped from {origin} to {target}"
        case {"type": "crush", "from": origin, "to": target}:
            return f"crushed the frog on {target} from {origin}"
    return f"jumped from {event['from']} over the pig on {event['captured']} to {event['to']}"


def _move(view: View, origin: str, target: str | None) -> Any:
    if view.quiet is None and target is None:
        raise IllegalActionError("which_facing", "give a facing too, like {square}=n", square=origin)
    moves = [action for action in view.legal_actions() if action.path and action.origin == origin]
    moves = [action for action in moves if target in (None, action.path[-1])]
    if len(moves) > 1:
        raise IllegalActionError("which_jump", "choose {jumps}", jumps=" or ".join(map(str, moves)))
    return moves[0] if moves else _attempt(view, origin, target)


def _attempt(view: View, origin: str, target: str | None) -> str:
    """The illegal move that the player most likely meant, for the rules to explain."""
    own, other = (view.pigs, view.frogs) if view.seat == PIGS else (view.frogs, view.pigs)
    if origin not in own:
        return f"{origin}-{target or origin}"
    ray = RAYS[origin][own[origin]]
    if target is None and not ray:
        raise IllegalActionError("faces_edge", "the piece on {square} faces the edge", square=origin)
    if not ray or ray[0] not in other:
        return f"{origin}-{target or ray[0]}"
    return f"{origin}x{target or (ray[0] if view.seat == PIGS else ray[:2][-1])}"
