"""Games under the plain rules, for the bots that no kernel holds: a user's own, and those that search."""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import numpy as np

from frogpond import bot_tags, records
from frogpond.bots import Bot
from frogpond.core.details import Details
from frogpond.core.errors import FrogpondError, quoted
from frogpond.core.state import AnyState, Json
from frogpond.external_bots.entrants import describe, fault_of
from frogpond.lab.errors import BotError
from frogpond.lab.run import repeats
from frogpond.lab.run.bot_supervisor import Supervisor, supervising
from frogpond.lab.run.plan import Plan
from frogpond.lab.statistics.tally import Games, row_type

_LONGEST_TRACE = 20_000  # Characters. It must fit in a record beside the longest game.

_global_randomness = threading.RLock()


def play(plan: Plan, numbers: range, saved: list[str]) -> tuple[Games, list[bytes]]:
    """With their fingerprints, if games can repeat. Raises BotError for the first in which a bot fails.

    If the plan saves games, the text of each is added to `saved`.
    """
    rows, simulator = np.zeros(len(numbers), row_type(plan.counts)), plan.simulator
    reasons: dict[str, int] = {}
    fingerprints, can_repeat = [], not simulator.deals_afresh(plan.options)
    with nullcontext() if plan.built_in else _borrowed_randomness(), supervising(plan) as supervisor:
        for place, words in enumerate(plan.randomness(numbers).tolist()):
            played = _Game(plan, numbers[place], words, supervisor).play()
            legs = [states[-1] for states in played]
            outcomes = [leg.outcome for leg in legs if leg.outcome]
            winners = [sum(1 << seat for seat in outcome.winners) for outcome in outcomes]
            ending = reasons.setdefault(outcomes[-1].reason, len(reasons))
            lengths = [(len(leg.actions), *simulator.lengths(leg)) for leg in legs]
            totals = map(sum, zip(*lengths, strict=True))
            rows[place] = winners[-1], winners[0], ending, *totals, *simulator.happened(played)
            if plan.saves_games:
                saved += [_as_text(plan, numbers[place], leg) for leg in legs]
            if can_repeat:
                fingerprints.append(repeats.of_game(numbers[place] % len(plan.seatings), legs))
    return Games(rows, tuple(reasons)), fingerprints


def _as_text(plan: Plan, number: int, state: AnyState) -> str:
    """As one of a file's several games."""
    seated = [entrant.name for entrant in plan.seated(number)]
    names = [bot_tags.name_of(bot) for bot in seated]
    details = Details(tuple(names), "", bot_tags.write({"Round": str(number + 1)}, names, seated))
    if coach := plan.rules.coach:
        return coach.notation.write(state, details.to_tags(plan.rules.sides)) + "\n"
    return records.dumps_with(state, details.to_json(), one_line=True)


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


def _shortened(trace: str) -> str:
    half = _LONGEST_TRACE // 2
    return trace if len(trace) <= _LONGEST_TRACE else f"{trace[:half]}\n[shortened]\n{trace[-half:]}"


class _Game:
    def __init__(self, plan: Plan, number: int, words: list[int], supervisor: Supervisor) -> None:
        self._supervisor = supervisor
        self._plan, self._number, self._seated = plan, number, plan.seated(number)
        self._state = plan.start(number, seed=words[0])
        # These tell nothing about the deal, and are small enough for every library's seed.
        halves = [word >> shift for word in words[1:3] for shift in (0, 32)]
        self._seeds = [(halves[seat % 4] + seat // 4) & 0xFFFFFFFF for seat in range(plan.players)]
        self._global_seed = words[3] & 0xFFFFFFFF

    def play(self) -> list[list[AnyState]]:
        """Every state of each leg."""
        if not self._plan.built_in:
            random.seed(self._global_seed)
            np.random.seed(self._global_seed)
        self._supervisor.begin_game(self._global_seed)
        bots = [self._create(seat) for seat in range(self._plan.players)]
        legs = [self._play_leg(bots)]
        if self._plan.long:
            self._state = self._plan.simulator.second_leg(self._state)
            legs.append(self._play_leg(bots))
        return legs

    def _create(self, seat: int) -> Bot:
        try:
            return self._supervisor.create(self._seated[seat], seat, self._seeds[seat])
        except (Exception, SystemExit) as error:
            raise self._raised(seat, error) from error

    def _play_leg(self, bots: list[Bot]) -> list[AnyState]:
        states = []
        for _ in range(records.MAX_ACTIONS - len(self._state.actions)):
            if (seat := self._state.to_move) is None:
                break
            states.append(self._state)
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
        return [*states, self._state if self._state.outcome else self._state.abandon()]

    def _raised(self, seat: int, error: BaseException) -> BotError:
        fault = fault_of(error)
        return self._fault(seat, fault.problem, fault.trace)

    def _fault(self, seat: int, problem: str, trace: str = "") -> BotError:
        who: Json = {"game_number": self._number + 1, "bot": self._seated[seat].name, "seat": seat}
        template = "in game {game_number}, the bot {bot} in seat {seat} {problem}"
        error = BotError("bot_failed", template, **who, problem=problem)
        failure = who | {"problem": problem, "bot_seed": self._seeds[seat], "traceback": _shortened(trace)}
        error.record = records.dumps_with(self._state, {"failure": failure})
        if trace:
            error.add_note(trace)
        return error
