"""One learner's episodes: the bots' turns and its own forced actions pass between its steps."""

import functools
import operator
import warnings
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from frogpond import games
from frogpond.adapters import diagrams, encodings
from frogpond.adapters.encodings.common import Bytes, rewards
from frogpond.adapters.gymnasium import frames
from frogpond.adapters.opponents import Opponent, over_too_soon, seats_for
from frogpond.core.errors import IllegalActionError, OptionError, game_over, wrong_type
from frogpond.core.options import one_of
from frogpond.core.state import AnyState
from frogpond.records import MAX_ACTIONS

Info: TypeAlias = dict[str, Any]

_REFUSALS_BEFORE_WARNING = 10  # More than `check_env` causes.
_MOST_REFUSALS_IN_A_ROW = 1_000  # A learner that guesses blindly finds a legal action far sooner.


class Environment(gymnasium.Env[Bytes, Any]):
    """`opponent` is a bot as `simulate` takes one, or a bot object, or a list with one for each other seat.

    `side` is the learner's: a side's name, a seat, or "random" for a new draw in each episode. `seconds` caps
    the opponents' searches. The other options are the game's.

    Gymnasium's own tools step with no regard for a mask, so an illegal action raises only if `strict`.
    Otherwise it changes nothing, and the step's info says why.
    """

    metadata = {"render_modes": ["rgb_array", "ansi", "human"], "render_fps": 2}  # noqa: RUF012

    _game: ClassVar[str]
    _encoding: Any  # A module of `encodings`.
    _diagram: Callable[[Any], str]

    def __init__(
        self,
        opponent: object = None,
        side: str | int = 0,
        *,
        seconds: float | None = None,
        strict: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if render_mode is not None:
            self.render_mode = one_of("render_mode", render_mode, self.metadata["render_modes"])
        if not isinstance(strict, bool):
            raise wrong_type("strict", "True or False", strict)
        self._options, self._strict = options, strict
        self._state = self._new_game(options, seed=0)
        players = self._state.players
        self._seats = seats_for(self._game, side, players)
        self._opponents = [Opponent(self._game, each, seconds) for each in self._sources(opponent)]
        self.observation_space = spaces.Box(
            0, self._encoding.highest(players, self._state.view()), dtype=np.int8
        )
        self.action_space = spaces.Discrete(self._encoding.ACTION_COUNT)
        self._seat = self._seats[0]
        self._playing = False
        self._refusals = 0
        self._show()

    def _new_game(self, options: Mapping[str, Any], seed: int) -> AnyState:
        if "seed" in options:
            raise OptionError("option_unknown", "the seed is no option: give it as reset(seed=...)")
        game = games.find(self._game)
        state = game.new_game({**options, "seed": seed} if game.keeps_secrets else options)
        if state.outcome:
            raise OptionError("game_over", "the game is already over in that position")
        return state

    def _sources(self, opponent: object) -> list[object]:
        others = self._state.players - 1
        if not isinstance(opponent, list | tuple):
            return [games.find(self._game).opponent if opponent is None else opponent] * others
        if len(opponent) != others:
            raise OptionError(
                "seat_count",
                "give one opponent for all the other seats or one for each of the {others}, not {count}",
                others=others,
                count=len(opponent),
            )
        return list(opponent)

    @property
    def game_state(self) -> AnyState:
        """The game itself, for `records.dumps`. In Frogiz it knows the face-down cards."""
        return self._state

    def view(self) -> Any:
        """What the learner may see, in the form that Frogpond's own bots choose from."""
        return self._view

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. sb3-contrib looks for a method of this name."""
        return self._mask.astype(np.bool_)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Bytes, Info]:
        """`seed` fixes the side and the bots, and deals the cards of `new_game(seed=seed)`.

        It fixes the resets that follow too. `options` are game options for this episode alone.
        """
        if seed is not None:
            if not hasattr(seed, "__index__") or operator.index(seed) < 0:
                raise wrong_type("seed", "a whole number from 0 up", seed)
            seed = operator.index(seed)
        if not isinstance(options, Mapping | None):
            raise wrong_type("options", "a dict of game options", options)
        super().reset(seed=seed)
        deal = int(self.np_random.integers(1 << 63)) if seed is None else seed
        state = self._new_game({**self._options, **(options or {})}, deal)
        if state.players != self._state.players:
            raise OptionError("seat_count", "players sets the observation's shape, so reset cannot change it")
        self._playing = False  # Until the bots have played without failing.
        self._seat = self._seats[self.np_random.integers(len(self._seats))]
        for opponent in self._opponents:
            opponent.begin(int(self.np_random.integers(1 << 32)))
        self._actions = self._refusals_in_a_row = 0
        latest_turn, reached = self._run_on(state)
        if latest_turn is None:
            raise over_too_soon()
        # A reset cannot end an episode. If the game held no choice at all, as a short Frogiz game may not,
        # the learner is left its last forced action. Dealing again would skew the results.
        self._state, self._foregone = latest_turn, reached if reached.outcome else None
        self._playing = True
        return self._observed()

    def step(self, action: Any) -> tuple[Bytes, float, bool, bool, Info]:
        """Play an action's index, and go on to the learner's next choice."""
        if not self._playing:
            raise game_over() if self._state.outcome else gymnasium.error.ResetNeeded("call reset() first")
        refusal: Info = {}
        try:
            state = self._state.play(self._encoding.action_at(self._view, action))
        except IllegalActionError as error:
            if self._strict:
                raise
            self._refuse(error)
            refusal = {"illegal": str(error)}
        else:
            self._actions, self._refusals_in_a_row = self._actions + 1, 0
            self._playing = False  # Until the bots have played without failing.
            self._state = self._foregone or self._run_on(state)[1]
        outcome = self._state.outcome
        self._playing = outcome is None
        observation, info = self._observed()
        truncated = outcome is not None and outcome.reason == "unfinished"
        reward = rewards(outcome, self._state.players)[self._seat]
        return observation, reward, not (self._playing or truncated), truncated, info | refusal

    def _refuse(self, error: IllegalActionError) -> None:
        self._refusals += 1
        self._refusals_in_a_row += 1
        if self._refusals == _REFUSALS_BEFORE_WARNING:
            warnings.warn(
                f"illegal actions change nothing, so choose among action_masks(); the latest: {error}",
                stacklevel=3,
            )
        if self._refusals_in_a_row == _MOST_REFUSALS_IN_A_ROW:
            self._state = self._state.abandon()

    def _run_on(self, state: AnyState) -> tuple[AnyState | None, AnyState]:
        """Play to the learner's next choice or the end. Returns its latest turn, and the state reached."""
        latest_turn = None
        while (seat := state.to_move) is not None:
            if self._actions >= MAX_ACTIONS:  # A game that can go on for ever stops where its record would.
                return latest_turn, state.abandon()
            if seat == self._seat:
                latest_turn, actions = state, state.legal_actions()
                if len(actions) > 1:
                    break
                state = state.play(actions[0])
            else:
                _, state = self._opponents[(seat - self._seat) % state.players - 1].play(state)
            self._actions += 1
        return latest_turn, state

    def _show(self) -> None:
        self._view = self._state.view(self._seat)
        self._mask: Bytes = self._encoding.action_mask(self._view)

    def _observed(self) -> tuple[Bytes, Info]:
        self._show()
        if self.render_mode == "human":
            self.render()
        outcome = self._state.outcome
        info = {
            "action_mask": self._mask.copy(),
            "seat": self._seat,
            **(outcome.to_json() if outcome else {}),
        }
        return self._encoding.observation(self._view), info

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            state: Any = self._state
            return frames.frame(state._repr_svg_(), self._frame_size)
        if self.render_mode == "ansi":
            return self._diagram(self._view)
        if self.render_mode == "human":
            print(self._diagram(self._view), end="\n\n")
        else:
            gymnasium.logger.warn("render() shows nothing unless make() was given a render_mode")
        return None

    @functools.cached_property
    def _frame_size(self) -> tuple[int, int]:
        """A video needs one size throughout, and no picture is wider than that of the usual game's start."""
        usual: Any = games.find(self._game).new_game({}, self._state.players)
        return frames.size(usual._repr_svg_())


class FrogizEnv(Environment):
    _game = "frogiz"
    _encoding: Any = encodings.frogiz
    _diagram = staticmethod(diagrams.rows)


class PiFroGEnv(Environment):
    _game = "pifrog"
    _encoding: Any = encodings.pifrog
    _diagram = staticmethod(diagrams.board)
