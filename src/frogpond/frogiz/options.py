"""The options of a Frogiz game."""

from dataclasses import dataclass

from frogpond.core import options as core
from frogpond.core.errors import N_, OptionError
from frogpond.core.options import Flag, Number, Option, Text, option
from frogpond.frogiz.cards import LONGEST_ROW


@dataclass(frozen=True, slots=True)
class Options(core.Options):
    """Those that everyone may know. `row` and `climb_to` hold one length for each seat."""

    players: int = option(2, Number(2, 4), "2 to 4. Unless given, one for each seat or bot named, or 2.")
    first: int = option(0, Number(0, 3, is_seat=True), "The seat that starts, from 0.")
    row: tuple[int, ...] = option(
        LONGEST_ROW, Number(1, LONGEST_ROW, per_seat=True), "The starting length, or one for each seat."
    )
    climb_to: tuple[int, ...] | None = option(
        None, Number(1, LONGEST_ROW, optional=True, per_seat=True), "Climb up to this length instead."
    )
    last_chance: bool = option(
        True,
        Flag(),
        "Lucky face-down cards advance; on unless given.",
        label=N_("Last chance at the end of a round"),
    )

    def __post_init__(self) -> None:
        core.Options.__post_init__(self)
        if self.climb_to and any(top < start for top, start in zip(self.climb_to, self.row, strict=True)):
            raise OptionError("climb_below_row", N_("climb_to cannot be below row"))

    @property
    def goal(self) -> tuple[int, ...]:
        """The length of the row that wins the game, for each seat."""
        return self.climb_to or (1,) * self.players


SECRETS = (
    Option("seed", Text("N"), None, "Fixes every shuffle.", secret=True),
    Option(
        "decks", Text("CARDS", many=True), None, "A round's sixty cards, once for each round.", secret=True
    ),
)
