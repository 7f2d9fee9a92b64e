"""What `help`, `rules` and `moves` show."""

from itertools import groupby

from rich.console import RenderableType
from rich.table import Column, Table

from frogpond import frogiz, pifrog

_ENTRIES = {
    "frogiz": {
        "Enter": "play your only action",
        "d": "draw, discard or deal, whichever is due",
        "t": "take the top of the garbage pile",
        "3, p": "place the card in slot 3, or in its only slot",
        "quick": "play forced actions for you, or stop doing so",
    },
    "pifrog": {
        "c3=ne, c3 ne": "turn a piece, or place it during set-up",
        "c3-d4, c3xd4": "step, or crush",
        "c5xc3, c5xc3xc1": "jump once, or twice",
        "c3, c3 d4": "step, crush or jump, whichever that piece can",
        "forward": "in set-up, place the rest facing the opponent",
        "undo": "take back your last action",
    },
}
_COMMANDS = {
    "hint": "suggest an action",
    "moves": "list your actions",
    "board": "show the game again",
    "rules": "show the rules in short",
    "save, save FILE": "show where the game is kept, or move it to a new file",
    "offer": "offer a draw to the other people",
    "resign": "give up",
    "quit": "stop for now; the game is saved",
}


def entries(game: str) -> RenderableType:
    table = Table.grid(Column(style="bold", no_wrap=True), Column(), padding=(0, 2))
    for entry, meaning in (_ENTRIES[game] | _COMMANDS).items():
        table.add_row(entry, meaning)
    return table


def rules(view: frogiz.View | pifrog.View) -> list[str]:
    """With the options of this game."""
    return _pifrog_rules(view.options) if isinstance(view, pifrog.View) else _frogiz_rules(view.options)


def _frogiz_rules(options: frogiz.Options) -> list[str]:
    goal = "your longest row" if options.climb_to else "a row of one"
    return [
        "Turn your row face up, with each number in its own slot. A frog can stand in for any number.",
        "Draw a card, or take the garbage pile's top card if it fits. Placing it gives you the card that "
        "lay there. Go on until one does not fit, and discard that.",
        "Once a row is complete, everyone else has one more turn."
        + " Then face-down cards that are all in their right slots count too." * options.last_chance,
        f"A complete row is one card {'longer' if options.climb_to else 'shorter'} in the next round. "
        f"Complete {goal} to win.",
    ]


def _pifrog_rules(options: pifrog.Options) -> list[str]:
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
        "Win by capturing five pieces, or by having three on the opponent's home squares.",
        *([f"{ending} when {', or '.join(filter(None, limits))}."] if any(limits) else []),
    ]


def moves(view: frogiz.View | pifrog.View) -> list[str]:
    if isinstance(view, frogiz.View):
        return [" ".join(map(str, view.legal_actions()))]
    lines = []
    for square, group in groupby(view.legal_actions(), lambda action: action.origin):
        actions = list(group)
        facings = " ".join(action.facing for action in actions if action.facing)
        lines.append("  ".join([f"{square}={facings}", *(str(action) for action in actions if action.path)]))
    return lines
