"""The batch as its user sees it: arrays in, arrays out."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from frogpond import games, pifrog
from frogpond.adapters.batch import kernels
from frogpond.adapters.batch.opponents import (
    AnyOpponent,
    BatchOpponent,
    ImpulsiveOpponent,
    Numbers,
    RandomOpponent,
)
from frogpond.adapters.encodings import pifrog as encoding
from frogpond.adapters.opponents import Opponent, over_too_soon, seats_for
from frogpond.core.errors import FrogpondError, NotationError, OptionError, wrong_type
from frogpond.core.options import whole_number
from frogpond.pifrog.board import SIDES
from frogpond.pifrog.engine.encoding import read_board, write_board, write_rules

_LARGEST = 1 << 24
_FIRST_KEYS = 128  # Enough under the usual quiet limit. The array grows for games that need more.


class Step(NamedTuple):
    """One row for each game. The arrays are the caller's to keep: no later step writes to them."""

    observation: NDArray[np.int8]
    """As the player to move sees it. Where `terminated` is set, this is already the next game."""
    action_mask: NDArray[np.int8]
    to_move: NDArray[np.int8]
    rewards: NDArray[np.float32]
    """Pigs' and Frogs', for a game that has just ended."""
    terminated: NDArray[np.bool_]
    reason: NDArray[np.int8]
    """An index into REASONS."""


class PiFroGBatch:
    """`size` games by the same rules. A game that ends starts again within the same step.

    The options are those of `pifrog.new_game`, and `position` to start from a position text.
    `seed` fixes `random_actions` and the opponent.

    With an `opponent`, the caller plays only `side`, and each step includes the reply. `side` is "pigs"
    unless given, and "random" draws it for each game. `seconds` caps the opponent's searches.
    """

    def __init__(
        self,
        size: int,
        *,
        seed: int | None = None,
        opponent: object = None,
        side: str | int | None = None,
        seconds: float | None = None,
        **options: Any,
    ) -> None:
        if opponent is None and (side is not None or seconds is not None):
            raise OptionError("option_conflict", "side and seconds need an opponent")
        self.size = whole_number("size", int(size) if isinstance(size, np.integer) else size, 1, _LARGEST)
        start = games.find("pifrog").new_game(options)
        assert isinstance(start, pifrog.State)
        if start.outcome:
            raise OptionError("game_over", "the game is already over in that position")
        self.options = start.options
        try:
            self._random = np.random.default_rng(seed)
        except (TypeError, ValueError) as error:
            raise wrong_type("seed", "a whole number from 0 up", seed) from error
        self._common = np.zeros(1, kernels.COMMON)
        common, game = self._common[0], self._common[0]["start"]
        write_rules(start.options, common["rules"])
        common["first"] = SIDES.index(start.options.first)
        common["repeats"] = start.options.repetition_limit is not None
        write_board(start.board, game["board"])
        game["setup"] = start.board.quiet is None
        game["remembered"] = game["times"] = len(start.history)
        self._empty = np.frombuffer(
            encoding.background(start.options.layout, 0, 0, False, False), np.int8
        ).copy()
        self._seats = seats_for("pifrog", 0 if side is None else side, start.players)
        self._opponent = None if opponent is None else self._opponent_for(opponent, start, seconds)
        self._restart()

    def _opponent_for(self, source: object, start: pifrog.State, seconds: float | None) -> BatchOpponent:
        common, bot = self._common[0], Opponent("pifrog", source, seconds)
        if source == "random":
            return RandomOpponent(common, self._random)
        if source == "level1":
            return ImpulsiveOpponent(common, self._random, self.state, seconds)
        return AnyOpponent(common, self._random, start, self.size, bot)

    def _restart(self) -> None:
        start = self._common["start"]
        self._games = np.repeat(start, self.size)
        self._keys = np.full((self.size, _FIRST_KEYS), start["board"]["key"][0], np.int64)
        self._sides = np.zeros(self.size, np.int8)
        if self._opponent:
            self._interrupted = True
            self._open(self._opponent, np.arange(self.size))
        self._interrupted = False

    def reset(self) -> Step:
        """Start every game again."""
        self._restart()
        return self._described(*self._no_endings())

    def step(self, actions: ArrayLike) -> Step:
        """Play one action's index in each game. If any is illegal this raises, and no game changes."""
        if self._interrupted:
            raise OptionError("reset_needed", "the opponent did not finish its last turn, so call reset()")
        indices = self._checked(actions)
        rewards, reasons = self._no_endings()
        self._advance(indices, rewards, reasons)
        if self._opponent:
            self._interrupted = True
            self._opponent.follow(indices)
            self._reply(self._opponent, np.flatnonzero(reasons == 0), rewards, reasons)
            self._open(self._opponent, np.flatnonzero(reasons))
            self._interrupted = False
        return self._described(rewards, reasons)

    def _advance(self, indices: Numbers, rewards: NDArray[np.float32], reasons: NDArray[np.int8]) -> None:
        longest = kernels.advance(self._games, self._common[0], self._keys, indices, rewards, reasons)
        if longest == self._keys.shape[1]:
            self._keys = np.hstack([self._keys, self._keys])

    def _reply(
        self,
        opponent: BatchOpponent,
        numbers: Numbers,
        rewards: NDArray[np.float32],
        reasons: NDArray[np.int8],
    ) -> None:
        """The opponent plays in these games, until each has ended or it is the caller's turn."""
        to_move = self._games["board"]["side"]
        while len(numbers := numbers[(to_move[numbers] != self._sides[numbers]) & (reasons[numbers] == 0)]):
            indices = np.full(self.size, kernels.NO_ACTION, np.int64)
            indices[numbers] = opponent.choose(self._games, numbers)
            self._advance(indices, rewards, reasons)

    def _open(self, opponent: BatchOpponent, numbers: Numbers) -> None:
        """Bring these new games to the caller's first turn."""
        self._sides[numbers] = self._random.integers(self._seats.start, self._seats.stop, len(numbers))
        opponent.begin(numbers)
        rewards, reasons = self._no_endings()
        self._reply(opponent, numbers, rewards, reasons)
        if reasons.any():
            raise over_too_soon()

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game."""
        actions = np.empty(self.size, np.int64)
        kernels.pick(self._games, self._common[0], self._random.random(self.size), actions)
        return actions

    def state(self, game: int) -> pifrog.State:
        """One game's position as a checked state, to show or to give to a bot. It has no history."""
        if not isinstance(game, int | np.integer):
            raise wrong_type("game", "a whole number", game)
        record = self._games[game]
        position = read_board(record["board"])
        text = str(position._replace(quiet=None) if record["setup"] else position)
        return pifrog.from_position(text, **self.options.to_json())

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise NotationError(
                "action_array",
                "step takes {size} whole numbers, not an array of {kind} with shape {shape}",
                size=self.size,
                kind=str(given.dtype),
                shape=str(given.shape),
            )
        indices = np.array(given, np.int64)
        game = kernels.first_illegal(self._games, self._common[0], indices)
        if game >= 0:
            self._refuse(game, int(given[game]))
        return indices

    def _refuse(self, game: int, index: int) -> None:
        """The plain rules know why."""
        state = self.state(game)
        try:
            state.play(encoding.action_at(state.view(), index))
        except FrogpondError as error:
            raise type(error)(error.code, "in game {game}, {reason}", game=game, reason=error) from None
        raise AssertionError(f"only the kernels refuse action {index} in {state.position}")

    def _no_endings(self) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        return np.zeros((self.size, 2), np.float32), np.zeros(self.size, np.int8)

    def _described(self, rewards: NDArray[np.float32], reasons: NDArray[np.int8]) -> Step:
        observations = np.empty((self.size, *encoding.SHAPE), np.int8)
        masks = np.empty((self.size, encoding.ACTION_COUNT), np.int8)
        kernels.describe(
            self._games, self._common[0], self._empty, observations.reshape(self.size, -1), masks
        )
        to_move = self._games["board"]["side"].astype(np.int8)
        return Step(observations, masks, to_move, rewards, reasons != 0, reasons)
