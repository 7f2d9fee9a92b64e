"""What each side needs to win and how far it has come, in English words."""

from frogpond.pifrog import rules
from frogpond.pifrog.board import FROGS, PIGS
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def capturing(options: Options, side: int) -> str:
    return f"capturing {_pieces(options.captures_to_win[side])}"


def arrived(options: Options, side: int) -> str:
    return f"{_pieces(options.home_to_win[side])} on the opponent's home squares"


def summary(options: Options) -> list[str]:
    """One sentence for both sides, or one each if their targets differ."""
    pigs, frogs = (
        f"by {capturing(options, side)}, or with {arrived(options, side)}." for side in (PIGS, FROGS)
    )
    return [f"Win {pigs}"] if pigs == frogs else [f"Pigs wins {pigs}", f"Frogs wins {frogs}"]


def scores(position: Position, options: Options) -> list[str]:
    """A line for each race."""
    races = (
        ("Captures", rules.captures, options.captures_to_win),
        ("Home squares", rules.invaders, options.home_to_win),
    )
    return [
        f"{name}: Pigs {count(position, PIGS, options)} of {wanted[PIGS]}, "
        f"Frogs {count(position, FROGS, options)} of {wanted[FROGS]}"
        for name, count, wanted in races
    ]


def _pieces(count: int) -> str:
    return f"{_NUMBERS[count]} piece{'' if count == 1 else 's'}"
