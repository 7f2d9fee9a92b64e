"""What a game tells the rest of Frogpond, so that no shared code need know any game."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal, Protocol, TypeAlias, TypedDict

from frogpond.core.challenge import Challenge
from frogpond.core.chances import Chances
from frogpond.core.coach import Coach
from frogpond.core.drill import Drill
from frogpond.core.errors import N_, OptionError
from frogpond.core.lesson import Chapter
from frogpond.core.options import Option, Text, one_of
from frogpond.core.simulation import Simulator
from frogpond.core.state import DECIDED, WITHDRAWAL, AnyState, Json, Outcome
from frogpond.core.terminal import Presenter


class Bot(Protocol):
    def choose(self, view: Any) -> Any:
        """One of `view.legal_actions()`."""


# Takes a seed and a time limit in seconds; either may be None.
BotFactory: TypeAlias = Callable[[int | None, float | None], Bot]

# How long a bot takes over an action: microseconds, a fraction of a second, or a second and more.
Effort: TypeAlias = Literal["instant", "search", "deep"]


class Opponent(TypedDict):
    bot: str
    head_start: Annotated[int, "The player's steps, or, below zero, the bot's."]
    options: Annotated[Json, "Those of the preset that it is for."]


class Game(ABC):
    """A game needs a name, a title, its options and `start`. The rest have defaults that suit a plain one."""

    name: str
    title: str
    options: tuple[Option, ...]
    """Every option that `start` takes. One named `players` gives the number of seats."""
    sides: tuple[str, ...] = ()
    """The seats' names, if they play different parts."""
    endings: Mapping[str, str] = {}
    """The reasons for which its rules end a game, each as words to follow "won" or "drawn"."""
    bots: Mapping[str, BotFactory] = {}
    """This game's own bots, weakest first."""
    bot_titles: Mapping[str, str] = {}
    """What people call each of `bots`, in English."""
    no_stronger: tuple[str, ...] = ()
    """Those of `bots` that the study could not tell from the one before. No page offers them."""
    rates_players = False
    """Whether `even_opponent` can suggest one."""
    opponent = "random"
    """The bot that plays when none is named."""
    adviser = "random"
    """The bot that gives hints."""
    follow_up_name = ""
    """The command that starts the game which `follow_up` describes."""
    swaps_seats = False
    """Whether the players change sides for the follow-up game and for a rematch."""
    presets: Mapping[str, Mapping[str, object]] = {}
    """Sets of options by name, with the usual game first. Players can add variants to a game that has any."""
    named_values: Mapping[str, Mapping[str, str]] = {}
    """By option: the text that each of its named values stands for."""
    head_starts: tuple[str, ...] = ()
    """What each size of `head_start` does for its player, smallest first."""
    lesson: tuple[Chapter, ...] = ()
    """Played against the weakest of `bots`."""
    challenges: Mapping[str, Challenge] = {}
    """By id, easiest first."""
    coach: Coach | None = None
    chances: Chances | None = None
    drill: Drill | None = None
    simulator = Simulator()
    """What the lab counts in this game, and how it plays many quickly."""

    @abstractmethod
    def start(self, options: Mapping[str, Any]) -> AnyState:
        """A game with these options. Raises OptionError for a bad or unknown one."""

    def new_game(self, options: Mapping[str, Any], players: int | None = None) -> AnyState:
        """A game with these options. Raises OptionError unless it is for that many `players`."""
        if players is not None and any(option.name == "players" for option in self.options):
            options = {"players": players, **options}
        state = self.start(options)
        check_players(state, players)
        return state

    def preset(self, name: object) -> Json:
        """The options of one of `presets`. Raises OptionError if there is none of that name."""
        if not self.presets:
            raise OptionError("no_presets", "{title} has no presets", title=self.title)
        return dict(self.presets[one_of("preset", name, self.presets)])

    @property
    def secret_options(self) -> set[str]:
        return {option.name for option in self.options if option.secret}

    @property
    def keeps_secrets(self) -> bool:
        """Whether the game takes a `seed`, and has cards that nobody may see until it ends."""
        return bool(self.secret_options)

    def describe_start(self, state: Any) -> Json:
        """The options from which `start` makes `state.initial()`, secrets included."""
        return dict(state.options.to_json())

    def head_start(self, state: Any, seat: int, steps: int) -> Json:
        """The options to change, so that `seat` has a head start of this size, counted from 1."""
        return {}

    def rated(self, state: Any, seat: int, bot: str) -> Json | None:
        """What this finished game against a bot says of the person in `seat`, if anything."""
        return None

    def even_opponent(self, results: Sequence[Json], options: Json | None, match: bool) -> Opponent | None:
        """For someone with these results from `rated`. With no options, under the latest result's rules."""
        return None

    def options_text(self, options: Json) -> str:
        """`name=value` for each. A list of texts, such as whole decks, is only counted."""
        counted = [each.name for each in self.options if isinstance(each.kind, Text) and each.kind.many]
        shown = options | {name: len(options[name]) for name in counted if options.get(name)}
        return " ".join(
            f"{name}={value if isinstance(value, str) else json.dumps(value, separators=(',', ':'))}"
            for name, value in shown.items()
        )

    def ending(self, state: Any) -> str:
        """How this finished game ended, as words to follow "won" or "drawn"."""
        endings = {DECIDED: "by the organiser's decision", WITHDRAWAL: "by withdrawal", **self.endings}
        return endings.get(state.outcome.reason, f"by {state.outcome.reason}")

    def hidden(self, state: Any) -> Json | None:
        """What no view of `state` shows. Only the replay of a finished game may ask."""
        return None

    def progress(self, state: Any) -> Sequence[tuple[int, int]]:
        """For each seat, how much it has of what it needs to win, as everyone can see. Empty if unknown."""
        return ()

    def allows_undo(self, state: Any) -> bool:
        """Whether the action played from `state` may be taken back."""
        return not self.keeps_secrets

    def easiest_opponent(self, seed: int) -> Bot | None:
        """What plays a table's seat for `random`, in a game where random actions cannot be beaten."""
        return None

    def effort(self, bot: str) -> Effort:
        return "instant"

    def prepare(self) -> None:  # noqa: B027  # Most bots need no preparation.
        """Make the searching bots ready. The first time on a machine, this compiles them."""

    def is_ready(self) -> bool:
        """Whether `prepare` would return at once."""
        return True

    def follow_up(self, state: Any) -> Json | None:
        """The public options of the game that may follow this finished one, if there is one."""
        return None

    def score(self, outcomes: Sequence[Outcome | None]) -> Json | None:
        """The standing over a game and its follow-up, by the latest game's seats; None if unscored."""
        return None

    def presenter(self) -> Presenter:
        """How a terminal shows this game, and reads its players' entries."""
        return Presenter()


def check_players(state: AnyState, seats: int | None) -> None:
    if seats is not None and seats != state.players:
        raise OptionError(
            "seat_count",
            N_("this game is for {players} players, and the number of seats is {seats}"),
            players=state.players,
            seats=seats,
        )
