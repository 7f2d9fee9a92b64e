"""What both games need to be at home in OpenSpiel."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray

from frogpond.core.errors import OptionError, quoted

CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)

Tensor = NDArray[np.float32]


def game_type(name: str, title: str, players: range, parameters: Mapping[str, Any], secrets: bool) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name=name,
        long_name=title,
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC if secrets else kind.ChanceMode.DETERMINISTIC,
        information=kind.Information.IMPERFECT_INFORMATION
        if secrets
        else kind.Information.PERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        min_num_players=players[0],
        max_num_players=players[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters,
    )


class Game(pyspiel.Game):
    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        if isinstance(kind, dict):  # OpenSpiel passes the parameters first when it has no kind to ask for.
            kind, params = None, kind
        if params:
            raise OptionError(
                "option_unknown", "observers take no parameters, not {value}", value=quoted(params)
            )
        if kind is not None and not kind.public_info:
            return Observer(lambda state, player: "")  # Nobody knows anything that the others do not.
        if kind is not None and kind.perfect_recall:
            return Observer(lambda state, player: state.recall(player))
        return Observer(lambda state, player: state.describe(player), *self.blank_tensor())

    def blank_tensor(self) -> tuple[Tensor, dict[str, Tensor]]:
        """An observation tensor, and its named parts, which share its memory."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Callable[[str], Any], tuple[str]]:
        # OpenSpiel's own pickle drops a game's Python attributes.
        return _load, (str(self),)


def _load(name: str) -> Any:
    """Unpickling a call to this imports the package, and so registers the games in a new process."""
    return pyspiel.load_game(name)


class Observer:
    def __init__(
        self,
        text: Callable[[Any, int], str],
        tensor: Tensor | None = None,
        parts: dict[str, Tensor] | None = None,
    ) -> None:
        self.string_from = text
        self.tensor = tensor
        self.dict = parts or {}

    def set_from(self, state: Any, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.numbers(player)
