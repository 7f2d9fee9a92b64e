"""The options of a PiFroG game."""

from collections.abc import Mapping
from dataclasses import dataclass

from frogpond.core import options as core
from frogpond.core.errors import N_, OptionError
from frogpond.core.options import Choice, Flag, Number, Option, OtherForm, Text, option
from frogpond.pifrog import layouts
from frogpond.pifrog.board import FROGS, MOST_PIECES, PIGS

_LARGEST_LIMIT = 20_000

# Each pair is for Pigs, then for Frogs, since other languages inflect the rest of the sentence to match.
_NO_ROOM = (
    N_("{wanted} pigs cannot start on {limit} puddles"),
    N_("{wanted} frogs cannot start on {limit} waterlilies"),
)
_TOO_FEW_TO_CAPTURE = (
    N_("the pigs cannot capture {wanted} frogs, as there are only {limit}"),
    N_("the frogs cannot capture {wanted} pigs, as there are only {limit}"),
)
_TOO_FEW_TO_ARRIVE = (
    N_("{wanted} pigs cannot reach the waterlilies, as there are only {limit} pigs"),
    N_("{wanted} frogs cannot reach the puddles, as there are only {limit} frogs"),
)
_TOO_FEW_TO_REACH = (
    N_("the pigs cannot stand on {wanted} waterlilies, as there are only {limit}"),
    N_("the frogs cannot stand on {wanted} puddles, as there are only {limit}"),
)


@dataclass(frozen=True, slots=True)
class Options(core.Options):
    layout: str = option(
        "row",
        Choice({"row": N_("One row"), "staggered": N_("Staggered")}, OtherForm("[/,0-9]", layouts.checked)),
        "The home squares: row, staggered, or the puddles and the waterlilies, like a1,b1,c1/e7,f7,g7.",
        label=N_("Home squares"),
    )
    first: str = option(
        "pigs", Choice({"pigs": N_("Pigs"), "frogs": N_("Frogs")}), "Who starts: pigs or frogs."
    )
    setup: str = option(
        "choose",
        Choice({"choose": "", "forward": ""}),
        "choose, or forward to skip it.",
        label=N_("Skip set-up: all pieces face forward"),
        switch=("forward", "choose"),
    )
    crush_needs_gap: bool = option(
        False, Flag(), "Any piece behind a frog protects it.", label=N_("Any piece behind a frog protects it")
    )
    max_jumps: int = option(
        2,
        Number(2, 3),
        "The most jumps in a turn: 2 or 3.",
        label=N_("A frog may jump three times"),
        switch=(3, 2),
    )
    repetition_limit: int | None = option(
        3,
        Number(2, _LARGEST_LIMIT, optional=True),
        "A position that stands this often is a draw; 0 for never.",
        label=N_("The third repetition is a draw"),
        switch=(3, None),
    )
    quiet_limit: int | None = option(
        100,
        Number(1, _LARGEST_LIMIT, optional=True),
        "This many actions with no capture are a draw; 0 for never.",
        label=N_("100 moves without a capture are a draw"),
        switch=(100, None),
    )
    frogs_win_draws: bool = option(
        False, Flag(), "Frogs wins a drawn game.", label=N_("The frogs win a drawn game")
    )
    pieces: tuple[int, ...] = option(
        7, Number(3, MOST_PIECES, per_seat=True), "How many pieces a side starts with, or Pigs' and Frogs'."
    )
    captures_to_win: tuple[int, ...] = option(
        5, Number(1, MOST_PIECES, per_seat=True), "How many captures win, or Pigs' and Frogs'."
    )
    home_to_win: tuple[int, ...] = option(
        3,
        Number(1, MOST_PIECES, per_seat=True),
        "How many pieces on the opponent's home squares win, or Pigs' and Frogs'.",
    )

    def __post_init__(self) -> None:
        core.Options.__post_init__(self)
        for side in PIGS, FROGS:
            own, other = self.pieces[side], self.pieces[1 - side]
            for option_name, limit, templates in (
                ("pieces", len(self.homes[side]), _NO_ROOM),
                ("captures_to_win", other, _TOO_FEW_TO_CAPTURE),
                ("home_to_win", own, _TOO_FEW_TO_ARRIVE),
                ("home_to_win", len(self.homes[1 - side]), _TOO_FEW_TO_REACH),
            ):
                if (wanted := getattr(self, option_name)[side]) > limit:
                    raise OptionError(
                        "option_conflict", templates[side], option=option_name, wanted=wanted, limit=limit
                    )

    @property
    def homes(self) -> layouts.Homes:
        """The puddles, then the waterlilies."""
        return layouts.homes(self.layout)


POSITION = Option("position", Text(), None, "Start from this position text.")


PRESETS: Mapping[str, dict[str, object]] = {
    "rulebook": {},
    # Frogpond's own variant, which gives both sides real chances. docs/study.md says how it was found.
    "even": {"layout": "staggered", "captures_to_win": (4, 4), "home_to_win": (3, 2)},
}


def preset_of(options: Options) -> str | None:
    """The preset that has these squares, pieces and targets, whatever the house rules are."""

    def shape(each: Options) -> object:
        return each.homes, each.pieces, each.captures_to_win, each.home_to_win

    return next(
        (name for name, own in PRESETS.items() if shape(Options.checked(own)) == shape(options)), None
    )
