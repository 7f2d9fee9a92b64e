"""Games under the plain rules, for the bots that no kernel holds: a user's own, and those that search."""

import random
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import cast

import numpy as np

from frogpond import frogiz, records
from frogpond.bots import Bot
from frogpond.core.errors import FrogpondError, quoted
from frogpond.core.state import AnyState
from frogpond.lab.entrants import describe
from frogpond.lab.errors import BotError, Failure
from frogpond.lab.plan import Plan
from frogpond.lab.tally import GAME, REASONS, Games

_global_randomness = threading.RLock()


def play(plan: Plan, numbers: range) -> Games:
    """Raises BotError for the first game in which a bot fails."""
    games = np.zeros(len(numbers), GAME)
    with nullcontext() if plan.built_in else _borrowed_randomness():
        for place, words in enumerate(plan.randomness(numbers).tolist()):
            games[place] = _Game(plan, numbers[place], words).play()
    return games


@contextmanager
def _borrowed_randomness() -> Iterator[None]:
    """Many bots just call `random.choice`. To repeat, they need the global generators to themselves."""
    with _global_randomness:
        python, numpy = random.getstate(), np.random.get_state()
        try:
            yield
        finally:
            random.setstate(python)
            np.random.set_state(numpy)


class _Game:
    def __init__(self, plan: Plan, number: int, words: list[int]) -> None:
        self._plan, self._number, self._seated = plan, number, plan.seated(number)
        self._state = plan.start(seed=words[0])
        # These tell nothing about the deal, and are small enough for every library's seed.
        self._seeds = [word >> shift & 0xFFFFFFFF for word in words[1:3] for shift in (0, 32)]
        self._global_seed = words[3] & 0xFFFFFFFF

    def play(self) -> tuple[int, ...]:
        """The fields of GAME."""
        if not self._plan.built_in:
            random.seed(self._global_seed)
            np.random.seed(self._global_seed)
        bots = [self._create(seat) for seat in range(self._plan.players)]
        legs = [self._play_leg(bots)]
        if self._plan.long:
            self._state = cast(frogiz.State, self._state).long_game()
            legs.append(self._play_leg(bots))
        outcomes = [leg.outcome for leg in legs if leg.outcome]
        winners = [sum(1 << seat for seat in outcome.winners) for outcome in outcomes]
        kinds = [action.kind for leg in legs for action in leg.actions]
        rounds = sum(leg.view().round for leg in legs if isinstance(leg, frogiz.State))
        ending = REASONS.index(outcomes[-1].reason)
        return winners[-1], winners[0], ending, len(kinds), rounds, kinds.count("discard")

    def _create(self, seat: int) -> Bot:
        try:
            return self._seated[seat].create(self._plan.game, self._seeds[seat], self._plan.seconds)
        except (Exception, SystemExit) as error:
            raise self._raised(seat, error) from error

    def _play_leg(self, bots: list[Bot]) -> AnyState:
        for _ in range(records.MAX_ACTIONS):
            if (seat := self._state.to_move) is None:
                break
            try:
                action = bots[seat].choose(self._state.view(seat))
            except (Exception, SystemExit) as error:
                raise self._raised(seat, error) from error
            try:
                self._state = self._state.play(action)
            except FrogpondError as error:
                shown = quoted(str(action) if hasattr(action, "kind") else action)
                raise self._fault(seat, f"chose {shown}, but {error}") from error
            except Exception as error:  # Such as an `Action` built from the wrong types.
                raise self._fault(seat, f"chose something unreadable: {describe(error)}") from error
        return self._state if self._state.outcome else self._state.abandon()

    def _raised(self, seat: int, error: BaseException) -> BotError:
        return self._fault(seat, f"raised {describe(error)}", "".join(traceback.format_exception(error)))

    def _fault(self, seat: int, problem: str, trace: str = "") -> BotError:
        name, record = self._seated[seat].name, records.dumps(self._state)
        return BotError.about(
            Failure(name, problem, self._number + 1, seat, self._seeds[seat], trace, record)
        )
