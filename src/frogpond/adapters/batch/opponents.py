"""Whoever plays the other side of a batch's games."""

import copy
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from frogpond import bots, pifrog
from frogpond.adapters.batch import impulse, kernels
from frogpond.adapters.encodings import pifrog as encoding
from frogpond.adapters.opponents import Opponent
from frogpond.core.jit import Array, Record
from frogpond.pifrog.engine.levels import LEVELS

Numbers: TypeAlias = NDArray[np.int64]


class BatchOpponent:
    def __init__(self, common: Record, random: np.random.Generator) -> None:
        self._common, self._random = common, random

    def begin(self, numbers: Numbers) -> None:
        """The games with these numbers start afresh."""

    def follow(self, actions: Numbers) -> None:
        """The learner has played these, one in each game."""

    def choose(self, games: Array, waiting: Numbers) -> Numbers:
        """An action for each of the games with these numbers. All of them will be played."""
        raise NotImplementedError

    def _seed(self) -> int:
        return int(self._random.integers(1 << 32))


class RandomOpponent(BatchOpponent):
    """`random`, compiled."""

    def choose(self, games: Array, waiting: Numbers) -> Numbers:
        actions = np.empty_like(waiting)
        kernels.pick(games[waiting], self._common, self._random.random(len(waiting)), actions)
        return actions


class ImpulsiveOpponent(BatchOpponent):
    """`level1`, compiled but for its set-up, which is the only time that it searches."""

    def __init__(
        self,
        common: Record,
        random: np.random.Generator,
        state_of: Callable[[int], pifrog.State],
        seconds: float | None,
    ) -> None:
        super().__init__(common, random)
        self._state_of = state_of
        self._bot = bots.create("pifrog", "level1", seed=self._seed(), seconds=seconds)

    def choose(self, games: Array, waiting: Numbers) -> Numbers:
        actions, (noticing, fractions) = np.empty_like(waiting), self._random.random((2, len(waiting)))
        impulse.pick(games, self._common, waiting, noticing < LEVELS["level1"].alertness, fractions, actions)
        for place in np.flatnonzero(games["setup"][waiting]):
            state = self._state_of(waiting[place])
            actions[place] = encoding.action_index(self._bot.choose(state.view(state.to_move)))
        return actions


class AnyOpponent(BatchOpponent):
    """Any bot, asked game by game. The games are followed by the plain rules, so its views have a history."""

    def __init__(
        self, common: Record, random: np.random.Generator, start: pifrog.State, size: int, bot: Opponent
    ) -> None:
        super().__init__(common, random)
        self._start = start
        self._states: list[Any] = [start] * size
        if bot.needs_one_a_game:
            self._bots = [copy.copy(bot) for _ in range(size)]
        else:  # Search tables are large, so one bot plays all the games.
            self._bots = [bot] * size
            bot.begin(self._seed())

    def begin(self, numbers: Numbers) -> None:
        for number in numbers:
            self._states[number] = self._start
            if self._bots[number].needs_one_a_game:
                self._bots[number].begin(self._seed())

    def follow(self, actions: Numbers) -> None:
        self._states = [
            state.play(encoding.action_in(state.board, index))
            for state, index in zip(self._states, actions.tolist(), strict=True)
        ]

    def choose(self, games: Array, waiting: Numbers) -> Numbers:
        actions = np.empty_like(waiting)
        for place, number in enumerate(waiting):
            action, self._states[number] = self._bots[number].play(self._states[number])
            actions[place] = encoding.action_index(action)
        return actions
