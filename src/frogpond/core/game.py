"""What a game tells the rest of Frogpond, so that records, tables and tools need know no game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias

from frogpond.core.errors import N_, OptionError
from frogpond.core.state import AnyState, Json, Outcome


class Bot(Protocol):
    def choose(self, view: Any) -> Any:
        """One of `view.legal_actions()`."""


# Takes a seed and a time limit in seconds; either may be None.
BotFactory: TypeAlias = Callable[[int | None, float | None], Bot]

# How long a bot takes over an action: microseconds, a fraction of a second, or a second and more.
Effort: TypeAlias = Literal["instant", "search", "deep"]


class Game(Protocol):
    name: str
    title: str
    keeps_secrets: bool
    """Whether the game takes a `seed`, and has cards that nobody may see until it ends."""
    secret_options: frozenset[str]
    """The options that would tell whoever chose them what is hidden."""
    swaps_seats: bool
    """Whether the players change sides for the follow-up game and for a rematch."""
    follow_up_name: str
    bots: Mapping[str, BotFactory]
    """This game's own bots, weakest first."""
    adviser: str
    """The bot that gives hints."""

    def new_game(self, options: Mapping[str, Any], players: int | None = None) -> AnyState:
        """A game with these options. Raises OptionError unless it is for that many `players`."""

    def describe_start(self, state: Any) -> Json:
        """The options from which `new_game` makes `state.initial()`, secrets included."""

    def hidden(self, state: Any) -> Json | None:
        """What no view of `state` shows. Only the replay of a finished game may ask."""

    def allows_undo(self, state: Any) -> bool:
        """Whether the action played from `state` may be taken back."""

    def effort(self, bot: str) -> Effort: ...

    def prepare(self) -> None:
        """Make the searching bots ready. The first time on a machine, this compiles them."""

    def is_ready(self) -> bool:
        """Whether `prepare` would return at once."""

    def follow_up(self, state: Any) -> Json | None:
        """The public options of the game that may follow this finished one, if there is one."""

    def score(self, outcomes: Sequence[Outcome | None]) -> Json | None:
        """The standing over a game and its follow-up, by the latest game's seats; None if unscored."""


def check_players(state: AnyState, seats: int | None) -> None:
    if seats is not None and seats != state.players:
        raise OptionError(
            "seat_count",
            N_("this game is for {players} players, and the number of seats is {seats}"),
            players=state.players,
            seats=seats,
        )
