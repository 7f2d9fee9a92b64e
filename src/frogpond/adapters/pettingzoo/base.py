"""The turns, rewards and rendering of an environment, for any game."""

import operator
import random
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from frogpond import games
from frogpond.adapters.encodings.common import Bytes, rewards
from frogpond.core.errors import OptionError, wrong_type
from frogpond.core.options import one_of
from frogpond.core.state import AnyState
from frogpond.records import MAX_ACTIONS

_RENDER_MODES = ("human", "ansi", "svg")


def metadata(name: str) -> dict[str, Any]:
    return {"name": name, "render_modes": list(_RENDER_MODES), "is_parallelizable": False, "render_fps": 2}


class Environment(AECEnv):
    """Seat N is the agent `player_N`. An illegal action raises an error, and changes nothing."""

    _game: ClassVar[str]
    _encoding: Any  # A module of `encodings`.
    _diagram: Callable[[Any], str]

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        self.render_mode = None if render_mode is None else one_of("render_mode", render_mode, _RENDER_MODES)
        if "seed" in options:
            raise OptionError("option_unknown", "give the seed to reset(), not to env()")
        self._options = options
        self._state: AnyState = games.find(self._game).new_game(options)
        if self._state.outcome:
            raise OptionError("game_over", "the game is already over in that position")
        self._seeds = random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(self._state.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        # Each agent has its own spaces, so that they can be seeded apart.
        count = self._encoding.ACTION_COUNT
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(
                    0, self._encoding.highest(self._state.players, self._state.view()), dtype=np.int8
                ),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[one_of("agent", agent, self._seats)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[one_of("agent", agent, self._seats)]

    @property
    def game_state(self) -> AnyState:
        """The game itself, for `records.dumps`. In Frogiz it knows the face-down cards."""
        return self._state

    def view(self, agent: str) -> Any:
        """What `agent` may see, in the form that Frogpond's own bots choose from."""
        return self._state.view(self._seats[one_of("agent", agent, self._seats)])

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """`seed` deals the cards of `new_game(seed=seed)`, and fixes those of the resets that follow."""
        game, chosen = games.find(self._game), self._options
        if seed is None:
            seed = self._seeds.getrandbits(128)
        elif not hasattr(seed, "__index__"):
            raise wrong_type("seed", "a whole number", seed)
        else:
            self._seeds.seed(seed := operator.index(seed))
        self._state = game.new_game(chosen | {"seed": seed} if game.keeps_secrets else chosen)
        self._actions = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._moved_on()

    def observe(self, agent: str) -> dict[str, Bytes]:
        view = self.view(agent)
        return {
            "observation": self._encoding.observation(view),
            "action_mask": self._encoding.action_mask(view),
        }

    def state(self) -> Bytes:
        """What a spectator sees."""
        seen: Bytes = self._encoding.observation(self._state.view())
        return seen

    @property
    def state_space(self) -> spaces.Space[Any]:
        return self.observation_spaces[self.possible_agents[0]]["observation"]

    def step(self, action: Any) -> None:
        """Play an action's index."""
        if self._state.outcome is not None:
            self._was_dead_step(action)
            return
        state = self._state.play(self._encoding.action_at(self.view(self.agent_selection), action))
        self._actions += 1
        # A game that can go on for ever is cut off where its record would be.
        self._state = state.abandon() if self._actions >= MAX_ACTIONS and not state.outcome else state
        self._moved_on()

    def _moved_on(self) -> None:
        seat, outcome = self._state.to_move, self._state.outcome
        if seat is not None:
            self.agent_selection = self.possible_agents[seat]
        elif outcome is not None:
            self.rewards = dict(zip(self.agents, rewards(outcome, len(self.agents)), strict=True))
            self._accumulate_rewards()
            ended = self.truncations if outcome.reason == "unfinished" else self.terminations
            ended.update(dict.fromkeys(self.agents, True))
            self.infos = {agent: outcome.to_json() for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        view: Any = self._state.view()
        if self.render_mode == "svg":
            return str(view._repr_svg_())
        text = self._diagram(view)
        if self.render_mode == "ansi":
            return text
        if self.render_mode == "human":
            print(text, end="\n\n")
        else:
            gymnasium.logger.warn("render() shows nothing unless env() was given a render_mode")
        return None

    def close(self) -> None:
        """There is no window or process to release."""
