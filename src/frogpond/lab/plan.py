"""What a simulation plays. A game follows from the plan and its own number, whoever plays it and when."""

import hashlib
import itertools
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from frogpond import bots, games
from frogpond.core.errors import OptionError, quoted
from frogpond.core.options import flag, whole_number
from frogpond.core.state import AnyState, Json
from frogpond.lab import entrants
from frogpond.lab.entrants import Entrant

_USUAL_BOTS = {"frogiz": "greedy", "pifrog": "level3"}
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

    @property
    def players(self) -> int:
        return len(self.entrants)

    @property
    def built_in(self) -> bool:
        return all(entrant.factory is None for entrant in self.entrants)

    def seated(self, game: int) -> list[Entrant]:
        """The bot in each seat of a game, counted from 0."""
        return [self.entrants[entrant] for entrant in self.seatings[game % len(self.seatings)]]

    def randomness(self, games: range) -> NDArray[np.uint64]:
        """Four random words for each game. Philox can start at any game, and NumPy never changes its bits."""
        key = int.from_bytes(hashlib.sha256(f"lab:{self.seed}".encode()).digest()[:16], "big")
        words = np.random.Philox(key=key, counter=games.start).random_raw(_WORDS * len(games))
        return words.reshape(len(games), _WORDS)

    def start(self, seed: int = 0) -> AnyState:
        game = games.find(self.game)
        return game.new_game(self.options | {"seed": seed} if game.keeps_secrets else self.options)


def checked(
    game: str,
    options: Mapping[str, Any],
    sources: object,
    *,
    seed: int | None,
    rotate: bool,
    long: bool,
    seconds: float | None,
) -> Plan:
    """Raises a FrogpondError for anything that could not be played."""
    rules = games.find(game)
    chosen = [entrants.find(game, source) for source in _listed(game, sources)]
    if game == "frogiz" and 2 <= len(chosen) <= 4:
        options = {"players": len(chosen), **options}
    start = rules.new_game(options)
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
    if flag("long", long) and (game != "frogiz" or described["climb_to"]):
        raise OptionError("not_long", "the long game follows only a game of Frogiz that is not a climb")
    bots.create(game, "random", seconds=seconds)  # This checks `seconds`.
    differ = any(entrant != chosen[0] for entrant in chosen)
    return Plan(
        game,
        described,
        tuple(chosen * (start.players // len(chosen))),
        seatings=_seatings(start.players)[: None if flag("rotate", rotate) and differ else 1],
        long=long,
        seconds=seconds,
        seed=secrets.randbits(32) if seed is None else _seed(seed),
    )


def _seatings(players: int) -> tuple[tuple[int, ...], ...]:
    """Each order around the table, in each of its rotations.

    Rotating alone would keep the neighbours, and in Frogiz it matters whose garbage a player gets.
    """
    orders = [(0, *others) for others in itertools.permutations(range(1, players))]
    return tuple(order[-shift:] + order[:-shift] for order in orders for shift in range(players))


def _listed(game: str, sources: object) -> Sequence[object]:
    if isinstance(sources, str):
        return [name.strip() for name in sources.split(",")]
    if sources is None:
        return [_USUAL_BOTS[game]]
    return sources if isinstance(sources, list | tuple) else [sources]


def _seed(seed: object) -> int:
    try:
        return whole_number("seed", seed, -_LARGEST_SEED, _LARGEST_SEED)
    except OptionError:
        template = "seed must be a whole number of up to 128 bits, not {value}"
        raise OptionError("bad_seed", template, value=quoted(seed)) from None
