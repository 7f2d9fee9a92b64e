"""The options of a Frogiz game that everyone may know."""

from dataclasses import dataclass

from frogpond.core.errors import N_, OptionError
from frogpond.core.options import flag, whole_number
from frogpond.core.state import Json
from frogpond.frogiz.cards import LONGEST_ROW


@dataclass(frozen=True, slots=True)
class Options:
    """`row` and `climb_to` hold one length for each seat."""

    players: int
    first: int
    row: tuple[int, ...]
    climb_to: tuple[int, ...] | None
    last_chance: bool

    @property
    def goal(self) -> tuple[int, ...]:
        """The length of the row that wins the game, for each seat."""
        return self.climb_to or (1,) * self.players

    def to_json(self) -> Json:
        return {
            "players": self.players,
            "first": self.first,
            "row": list(self.row),
            "climb_to": self.climb_to and list(self.climb_to),
            "last_chance": self.last_chance,
        }


def checked(players: object, first: object, row: object, climb_to: object, last_chance: object) -> Options:
    seats = whole_number("players", players, 2, 4)
    rows = _lengths("row", row, seats)
    tops = None if climb_to is None else _lengths("climb_to", climb_to, seats)
    if tops and any(top < start for top, start in zip(tops, rows, strict=True)):
        raise OptionError("climb_below_row", N_("climb_to cannot be below row"))
    return Options(
        seats, whole_number("first", first, 0, seats - 1), rows, tops, flag("last_chance", last_chance)
    )


def _lengths(name: str, value: object, players: int) -> tuple[int, ...]:
    lengths = value if isinstance(value, list | tuple) else [value] * players
    if len(lengths) != players:
        raise OptionError(
            "option_per_seat",
            N_("{option} needs one number, or one for each of the {players} players"),
            option=name,
            players=players,
        )
    return tuple(whole_number(name, length, 1, LONGEST_ROW) for length in lengths)
