"""OpenSpiel's Monte Carlo tree search as a PiFroG bot, and its place on the ladder."""

from functools import partial
from typing import Any

import numpy as np
from open_spiel.python.algorithms import mcts

from frogpond import pifrog, records
from frogpond.adapters.openspiel import from_view
from frogpond.core.state import Json
from frogpond.pifrog.engine import encoding
from frogpond.pifrog.engine.kernels.memory import allocate
from frogpond.pifrog.engine.kernels.playout import DICE, random_game
from frogpond.pifrog.engine.kernels.rules import BOARD, BY_CAPTURES, BY_HOME, RULES
from study.sampling import Sampler

EXPLORATION = 2.0  # UCT's constant, as in OpenSpiel's own examples.


class KernelRollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """OpenSpiel's uniformly random rollout, played by the kernel: in Python it would take all the time.

    It needs a finished set-up, and counts repetitions only from its own start.
    """

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._board, self._rules, self._dice = allocate(BOARD), allocate(RULES), allocate(DICE)
        self._dice["state"] = seed
        self._scratch = np.zeros(records.MAX_ACTIONS, np.int64), np.zeros(records.MAX_ACTIONS, np.int16)
        self._options: pifrog.Options | None = None

    def evaluate(self, state: Any) -> list[float]:
        view = state.view()
        if view.options != self._options:
            self._options = view.options
            encoding.write_rules(view.options, self._rules)
        encoding.write_board(view.board, self._board)
        _, ending = random_game(self._board, self._rules, self._dice, *self._scratch)
        if ending in (BY_CAPTURES, BY_HOME):
            return [1.0, -1.0] if self._board["side"] == pifrog.FROGS else [-1.0, 1.0]
        return [-1.0, 1.0] if view.options.frogs_win_draws else [0.0, 0.0]


class TreeSearch:
    def __init__(self, simulations: int, seed: int) -> None:
        self._simulations = simulations
        self._rollouts, self._random = KernelRollouts(seed), np.random.RandomState(seed)

    def choose(self, view: pifrog.View) -> str:
        state = from_view(view)
        bot = mcts.MCTSBot(
            state.get_game(), EXPLORATION, self._simulations, self._rollouts, random_state=self._random
        )
        return str(state.action_to_string(bot.step(state)))


def measure(sampler: Sampler) -> Json:
    rows = []
    for simulations, opponents in sampler.size.mcts.items():
        for opponent, games in opponents.items():
            seats = [partial(TreeSearch, simulations) if simulations else "random", opponent]
            result = sampler.play("pifrog", games, seats, stage=str(simulations), setup="forward")
            won, lost = (round(share.value * games) for share in result.sole_wins_by_bot)
            counts = {"games": games, "won": won, "lost": lost, "score": result.score_by_bot[0]}
            rows.append({"simulations": simulations, "opponent": opponent, **counts})
    return {"exploration": EXPLORATION, "rows": rows}
