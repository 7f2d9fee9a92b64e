"""What a game tells the lab."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from frogpond.core.jit import Array
from frogpond.core.state import AnyState, Json


class Rung(NamedTuple):
    """A built-in bot's fixed place on the scale of ratings."""

    name: str
    rating: int
    stand_in: Callable[[int], Any] | None = None
    """For a bot that watches the clock: makes one from a seed that is equally strong on every machine."""


class Ladder(NamedTuple):
    """What a bot is rated against, in a game for two. The ratings hold only for these rules and openings."""

    rungs: tuple[Rung, ...]
    """Weakest first."""
    options: Json
    opening: int
    """How many random actions follow a random set-up."""
    ends: tuple[int, int]
    """The lowest and the highest rating. Beyond them, the rungs cannot tell one bot from another."""


class Simulator:
    """The defaults suit a game that has only its plain rules, and whose only length is its actions."""

    units: tuple[str, ...] = ()
    """The lengths that are counted besides `actions`."""
    within: Mapping[str, str] = {}
    """What is counted within a game, with its name in a report."""
    ties_name = "Draws"
    """The word for games with no sole winner."""
    ending_names: Mapping[str, str] = {}
    """Short names for the game's `endings`, where its own words would be too long for a report."""
    colours: tuple[str, ...] = ()
    """Each seat's colour in a chart, as `#rrggbb`, if the seats differ."""
    long_game_follows = ""
    """If there is a long game: the games that it can follow, in words."""
    kernel_endings: tuple[str, ...] = ()
    """The reasons that `play_in_kernel` gives by their place."""

    def ladder(self) -> Ladder | None:
        """None if the game's bots are not rated."""
        return None

    def lengths(self, state: Any) -> tuple[int, ...]:
        """A finished game's length in each of `units`."""
        return ()

    def happened(self, legs: Sequence[Sequence[Any]]) -> tuple[int, ...]:
        """Each of `within`, from every state of each leg of a finished game."""
        return ()

    def notes(self, options: Json, rotated: bool) -> list[str]:
        """What the reader of a result with these options should be warned of."""
        return []

    def deals_afresh(self, options: Json) -> bool:
        """Whether each game has a shuffle of its own, so that no two are the same, whatever the bots do."""
        return False

    def in_setup(self, state: Any) -> bool:
        """Whether play has yet to begin. A random opening makes all such actions, and does not count them."""
        return False

    def opening_action(self, state: Any, random: Random) -> Any:
        """A legal action for a random opening."""
        return random.choice(state.legal_actions())

    def allows_long_game(self, start: Any) -> bool:
        return False

    def second_leg(self, state: Any) -> AnyState:
        """The game that follows this finished one in a long game. Asked only if `allows_long_game`."""
        raise NotImplementedError

    def has_kernel(self, options: Json, bots: Sequence[str]) -> bool:
        """Whether whole games between these built-in bots run in compiled code, without the GIL."""
        return False

    def play_in_kernel(self, start: Any, bots: Sequence[str], words: Array, limit: int, long: bool) -> Array:
        """Play from `start`, with a bot for each seat, once for each row of four random 64-bit `words`.

        A game that could go on for ever stops at `limit` actions. Returns a NumPy record for each game, with
        `winners` (a bit for each seat), `actions`, and each of `units` and `within`. Its `ending` and a
        long game's `first_winners` are 0 if left out. Asked only if `has_kernel`.
        """
        raise NotImplementedError

    def repeatable_in_kernel(self, start: Any, words: Array, results: Array) -> Iterable[tuple[int, object]]:
        """The place and the actions of each game of `play_in_kernel` that chance might bring up twice."""
        return ()
