"""What a simulation plays. A game follows from the plan and its own number, whoever plays it and when."""

import hashlib
import itertools
import random
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from frogpond import bots, games
from frogpond.core.errors import OptionError, quoted
from frogpond.core.game import Game
from frogpond.core.options import Choice, Number, flag, whole_number
from frogpond.core.simulation import Simulator
from frogpond.core.state import AnyState, Json
from frogpond.external_bots import entrants, limits
from frogpond.external_bots.entrants import Entrant

ALTERNATE = "alternate"  # A value for the option `first`, which only the lab knows.

_LONGEST_OPENING = 100
_LARGEST_SEED = 2**128 - 1
_WORDS = 4  # Philox makes this many for each value of its counter.


@dataclass(frozen=True, slots=True)
class Plan:
    game: str
    options: Json
    """Every option but the seed."""
    entrants: tuple[Entrant, ...]
    """One for each seat, as they sit in the first game."""
    seatings: tuple[tuple[int, ...], ...]
    """The games cycle through these. Each names the entrant in each seat."""
    long: bool
    seconds: float | None
    seed: int
    firsts: tuple[object, ...] = ()
    """If the seats take turns to start: the values of the option `first`, each for one cycle of seatings."""
    opening: int | None = None
    """How many random actions follow a random set-up, before the bots take over."""
    timeout: float = limits.TIMEOUT
    """After this many seconds, a class that was given no `seconds` is taken to hang."""
    saves_games: bool = False
    """Whether each game's text is wanted, which no kernel keeps."""

    @property
    def rules(self) -> Game:
        return games.find(self.game)

    @property
    def simulator(self) -> Simulator:
        return self.rules.simulator

    @property
    def units(self) -> tuple[str, ...]:
        """The lengths that are counted."""
        return ("actions", *self.simulator.units)

    @property
    def counts(self) -> tuple[str, ...]:
        """All that is counted of each game."""
        return (*self.units, *self.simulator.within)

    @property
    def players(self) -> int:
        return len(self.entrants)

    @property
    def built_in(self) -> bool:
        return all(entrant.factory is None for entrant in self.entrants)

    @property
    def in_kernel(self) -> bool:
        names = [bot.name for bot in self.entrants]
        suits = self.built_in and self.opening is None and not self.saves_games
        return suits and self.simulator.has_kernel(self.options, names)

    @property
    def cycle(self) -> int:
        """After this many games, the seating and the seat that starts come round again."""
        return len(self.seatings) * max(1, len(self.firsts))

    @property
    def games_per_opening(self) -> int:
        """How many games in a row share a random opening."""
        return 1 if self.opening is None else len(self.seatings)

    def first(self, game: int) -> Json:
        """The option `first` of a game, counted from 0, if the seats take turns to start."""
        return {"first": self.firsts[game % self.cycle // len(self.seatings)]} if self.firsts else {}

    def seated(self, game: int) -> list[Entrant]:
        """The bot in each seat of a game, counted from 0."""
        return [self.entrants[entrant] for entrant in self.seatings[game % len(self.seatings)]]

    def randomness(self, games: range) -> NDArray[np.uint64]:
        """Four random words for each game. Philox can start at any game, and NumPy never changes its bits."""
        key = int.from_bytes(hashlib.sha256(f"lab:{self.seed}".encode()).digest()[:16], "big")
        words = np.random.Philox(key=key, counter=games.start).random_raw(_WORDS * len(games))
        return words.reshape(len(games), _WORDS)

    def start(self, game: int = 0, seed: int = 0) -> AnyState:
        """A game as the bots find it. The games of one cycle of seatings have the same random opening."""
        rules, simulator = self.rules, self.simulator
        state = rules.new_game(
            self.options | self.first(game) | ({"seed": seed} if rules.keeps_secrets else {})
        )
        if self.opening is not None:
            dice, left = random.Random(f"opening:{self.seed}:{game // len(self.seatings)}"), self.opening
            while state.outcome is None and ((placing := simulator.in_setup(state)) or left):
                state, left = state.play(simulator.opening_action(state, dice)), left - (not placing)
        return state


def checked(
    game: str,
    options: Mapping[str, Any],
    sources: object,
    *,
    seed: int | None,
    rotate: bool,
    long: bool,
    seconds: float | None,
    opening: int | None = None,
) -> Plan:
    """Raises a FrogpondError for anything that could not be played."""
    rules = games.find(game)
    chosen = find_entrants(game, sources)
    seats = next((option.kind for option in rules.options if option.name == "players"), None)
    if isinstance(seats, Number) and max(seats.low, 2) <= len(chosen) <= seats.high:
        options = {"players": len(chosen), **options}
    firsts = _firsts(rules, options) if alternates(options) else ()
    start = rules.new_game({**options, "first": firsts[0]} if firsts else options)
    if len(chosen) not in (1, start.players):
        raise OptionError(
            "bot_count",
            "name one bot, or one for each of the {players} seats, not {count}",
            players=start.players,
            count=len(chosen),
        )
    if start.outcome is not None:
        raise OptionError("position_over", "the game is already over in this position")
    described = {name: value for name, value in rules.describe_start(start).items() if name != "seed"}
    if flag("long", long) and not rules.simulator.allows_long_game(start):
        allowed = filter(None, (each.simulator.long_game_follows for each in games.GAMES.values()))
        raise OptionError("not_long", "the long game follows only {games}", games=" or ".join(allowed))
    bots.check_seconds(seconds)
    differ = any(entrant != chosen[0] for entrant in chosen)
    return Plan(
        game,
        described,
        tuple(chosen * (start.players // len(chosen))),
        seatings=_seatings(start.players)[: None if flag("rotate", rotate) and differ else 1],
        long=long,
        seconds=seconds,
        seed=checked_seed(seed),
        firsts=firsts,
        opening=checked_opening(opening),
        timeout=limits.timeout(),
    )


def find_entrants(game: str, sources: object) -> list[Entrant]:
    listed = _listed(games.find(game).opponent if sources is None else sources)
    return [entrants.find(game, source) for source in listed]


def alternates(options: Mapping[str, Any]) -> bool:
    return isinstance(first := options.get("first"), str) and first.lower() == ALTERNATE


def checked_opening(opening: object) -> int | None:
    return None if opening is None else whole_number("opening", opening, 0, _LONGEST_OPENING)


def checked_seed(seed: object) -> int:
    try:
        return (
            secrets.randbits(32)
            if seed is None
            else whole_number("seed", seed, -_LARGEST_SEED, _LARGEST_SEED)
        )
    except OptionError:
        template = "seed must be a whole number of up to 128 bits, not {value}"
        raise OptionError("bad_seed", template, value=quoted(seed)) from None


def _firsts(rules: Game, options: Mapping[str, Any]) -> tuple[object, ...]:
    kind = next((option.kind for option in rules.options if option.name == "first"), None)
    start = rules.new_game({name: value for name, value in options.items() if name != "first"})
    firsts = tuple(kind.labels if isinstance(kind, Choice) else range(start.players))
    starters = {rules.new_game({**options, "first": first}).to_move for first in firsts}
    if len(starters) == 1 and start.outcome is None and not rules.simulator.in_setup(start):
        raise OptionError(
            "first_fixed", "the seats cannot take turns to start, as the position says who moves"
        )
    return firsts


def _seatings(players: int) -> tuple[tuple[int, ...], ...]:
    """Each order around the table, in each of its rotations.

    Rotating alone would keep the neighbours, and it can matter whom a player follows.
    """
    orders = [(0, *others) for others in itertools.permutations(range(1, players))]
    return tuple(order[-shift:] + order[:-shift] for order in orders for shift in range(players))


def _listed(sources: object) -> Sequence[object]:
    if isinstance(sources, str):
        return [name.strip() for name in sources.split(",")]
    return sources if isinstance(sources, list | tuple) else [sources]
