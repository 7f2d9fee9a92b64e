"""What both games need to be at home in OpenSpiel."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray

from frogpond import games
from frogpond.core.errors import OptionError, quoted
from frogpond.core.options import Counts, Number, Options

CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)

Tensor = NDArray[np.float32]


def parameters(name: str, options: Options) -> dict[str, Any]:
    """OpenSpiel's parameters cannot be None, so 0 stands for it. Nor can they be lists, so each of a game's
    sides has a parameter such as `pigs_pieces`, which is 0 where `pieces` holds for that side too.
    """
    values: dict[str, Any] = {
        each: 0 if value is None else value for each, value in options.to_json().items()
    }
    for each in options.declared():
        if isinstance(each.kind, Counts):
            values[each.name] = ",".join(
                f"{thing}={count}" for thing, count in values.get(each.name, {}).items()
            )
    for option, by_side in _by_side(name).items():
        for own, number in zip(by_side, values[option], strict=True):
            values[own] = 0 if number == values[option][0] else number
    return spelt({option: value[0] if isinstance(value, list) else value for option, value in values.items()})


def spelt(params: Mapping[str, Any]) -> dict[str, Any]:
    """With semicolons for commas, at which OpenSpiel would split a game's string when it reads it back."""
    return {
        name: value.replace(",", ";") if isinstance(value, str) else value for name, value in params.items()
    }


def _by_side(name: str) -> dict[str, list[str]]:
    """The sides' own parameters, for each option that holds a number for each of them."""
    game = games.find(name)
    pairs = [each.name for each in game.options if isinstance(each.kind, Number) and each.kind.per_seat]
    return {option: [f"{side.lower()}_{option}" for side in game.sides] for option in pairs if game.sides}


def new_game(name: str, params: Mapping[str, Any]) -> Any:
    """The state that OpenSpiel's parameters describe."""
    game = games.find(name)
    optional = [each.name for each in game.options if isinstance(each.kind, Number) and each.kind.optional]
    options = {**params, **{each: None for each in optional if params.get(each) == 0}}
    defaults = {each.name: each.default for each in game.options}
    for option, by_side in _by_side(name).items():
        options[option] = [options.pop(own, 0) or options.get(option, defaults[option]) for own in by_side]
    return game.new_game(options)


def game_type(name: str, defaults: Options, **more_parameters: Any) -> Any:
    game, kind = games.find(name), pyspiel.GameType
    seats = next((each.kind for each in game.options if each.name == "players"), Number(2, 2))
    assert isinstance(seats, Number)
    return kind(
        short_name=name,
        long_name=game.title,
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC
        if game.keeps_secrets
        else kind.ChanceMode.DETERMINISTIC,
        information=kind.Information.IMPERFECT_INFORMATION
        if game.keeps_secrets
        else kind.Information.PERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        min_num_players=seats.low,
        max_num_players=seats.high,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters(name, defaults) | more_parameters,
    )


def game_info(players: int, actions: int, longest: int, chance_outcomes: int = 0) -> Any:
    return pyspiel.GameInfo(
        num_distinct_actions=actions,
        max_chance_outcomes=chance_outcomes,
        num_players=players,
        min_utility=-1 / (players - 1),
        max_utility=1.0,
        utility_sum=0.0,
        max_game_length=longest,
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
            # These are the observation's numbers. `rl_environment` prefers this tensor, so any others would
            # change the input of agents that were trained through it. Networks expect this one to be flat.
            tensor, _ = self.blank_tensor()
            return Observer(lambda state, player: state.recall(player), tensor, {"info_state": tensor})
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
