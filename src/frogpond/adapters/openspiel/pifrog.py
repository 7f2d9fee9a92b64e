"""PiFroG for OpenSpiel: a checked state, with its actions numbered."""

from typing import Any

import numpy as np
import pyspiel

from frogpond import pifrog
from frogpond.adapters import diagrams
from frogpond.adapters.encodings import pifrog as encoding
from frogpond.adapters.encodings.common import Bytes, rewards
from frogpond.adapters.openspiel import common
from frogpond.core.errors import IllegalActionError, OptionError
from frogpond.pifrog.board import SQUARES
from frogpond.records import MAX_ACTIONS

_TYPE = common.game_type("pifrog", pifrog.Options(), position="")


class PiFroGGame(common.Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = common.spelt(params or {})
        self._start = _starting_at(params.get("position") or None, params)
        if self._start.outcome:
            raise OptionError("game_over", "the game is already over in that position")
        info = common.game_info(2, encoding.ACTION_COUNT, _longest(self._start.options))
        super().__init__(_TYPE, info, params)

    def new_initial_state(self, position: str | None = None) -> "PiFroGState":
        """At `position`, as OpenSpiel's chess takes a FEN, or else where the game's parameters say."""
        start = self._start if position is None else _starting_at(position, self.get_parameters())
        return PiFroGState(self, start)

    def blank_tensor(self) -> tuple[common.Tensor, dict[str, common.Tensor]]:
        planes = np.zeros(np.roll(encoding.SHAPE, 1), np.float32)
        return planes.reshape(-1), {"observation": planes}


def _starting_at(position: str | None, params: dict[str, Any]) -> pifrog.State:
    text = position.replace(";", ",") if isinstance(position, str) else position
    state: pifrog.State = common.new_game("pifrog", params | {"position": text})
    return state


def _longest(options: pifrog.Options) -> int:
    if options.quiet_limit is None:
        return MAX_ACTIONS
    # Each side can make all its captures but one without winning, and each capture starts the count again.
    return sum(options.pieces) + (sum(options.captures_to_win) - 1) * options.quiet_limit


class PiFroGState(pyspiel.State):
    """Its one attribute is immutable, so the deep copy in each `clone` costs nothing."""

    def __init__(self, game: PiFroGGame, state: pifrog.State) -> None:
        super().__init__(game)
        self._state = state

    def view(self, seat: int | None = None) -> pifrog.View:
        """What Frogpond's own bots choose from."""
        return self._state.view(seat)

    def current_player(self) -> int:
        seat = self._state.to_move
        return common.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self._state.outcome is not None

    def returns(self) -> list[float]:
        return rewards(self._state.outcome, 2)

    def _legal_actions(self, player: int) -> list[int]:
        return encoding.legal_in(self._state.board, self._state.options)

    def _apply_action(self, index: int) -> None:
        state = self._state.play(encoding.action_in(self._state.board, index))
        endless = state.options.quiet_limit is None and state.outcome is None
        self._state = state.abandon() if endless and self.move_number() + 1 >= MAX_ACTIONS else state

    def _action_to_string(self, player: int, index: int) -> str:
        # Tools also name the actions of other positions, where there may be no such move to write down.
        try:
            action = encoding.action_in(self._state.board, index)
            if action.origin not in action.path:
                return str(action)
        except IllegalActionError:
            pass
        square, slot = divmod(index, encoding.SLOTS)
        return SQUARES[square] + ">" * (slot - encoding.AHEAD + 1)

    def recall(self, player: int) -> str:
        return " ".join([self._state.initial().position, *map(str, self._state.actions)])

    def describe(self, player: int) -> str:
        return self._state.position

    def numbers(self, player: int) -> Bytes:
        return encoding.observation(self.view(player)).transpose(2, 0, 1).reshape(-1)

    def __str__(self) -> str:
        return diagrams.board(self.view())

    def _repr_svg_(self) -> str:
        return self._state._repr_svg_()


pyspiel.register_game(_TYPE, PiFroGGame)
