"""What Frogiz tells the lab."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from frogpond.core.jit import Array
from frogpond.core.simulation import Simulator
from frogpond.core.state import Json
from frogpond.frogiz.actions import DISCARD
from frogpond.frogiz.state import State


class FrogizSimulator(Simulator):
    units = ("rounds", "turns")
    within: Mapping[str, str] = {
        "longest_chain": "Longest chain, in cards",
        "long_chains": "Chains of three or more",
        "comeback": "Comebacks from two steps behind",
        "last_chance_escapes": "Last-chance escapes",
    }
    ties_name = "Ties"
    long_game_follows = "a game of Frogiz that is not a climb"
    kernel_endings = ("row",)

    def lengths(self, state: State) -> tuple[int, int]:
        return state.tableau.round, state.actions.count(DISCARD)

    def happened(self, legs: Sequence[Sequence[State]]) -> tuple[int, ...]:
        kinds = (action.kind for states in legs for action in states[-1].actions)
        chains = [len(list(run)) for kind, run in groupby(kinds) if kind == "place"]
        # Each round's last two tableaus: before the face-down cards are turned over, and after.
        tableaus = [[state.tableau for state in states] for states in legs]
        ends = [[pair for pair in pairwise(leg) if pair[1].advanced is not None] for leg in tableaus]
        escapes = sum(
            None in before.rows[seat] for leg in ends for before, end in leg for seat in end.advanced or ()
        )
        winners = outcome.winners if (outcome := legs[-1][-1].outcome) else ()
        steps = (
            [abs(goal - len(row)) for goal, row in zip(end.options.goal, end.rows, strict=True)]
            for _, end in ends[-1]
        )
        comeback = any(left[seat] >= min(left) + 2 for left in steps for seat in winners)
        return max(chains, default=0), sum(chain >= 3 for chain in chains), comeback, escapes

    def notes(self, options: Json, rotated: bool) -> list[str]:
        if rotated and any(len(set(options[name] or ())) > 1 for name in ("row", "climb_to")):
            return ["Rows stay with the seats as the bots rotate. To handicap one bot, use --no-rotate."]
        return []

    def deals_afresh(self, options: Json) -> bool:
        return "decks" not in options

    def allows_long_game(self, start: State) -> bool:
        return not start.options.climb_to

    def second_leg(self, state: State) -> State:
        return state.long_game()

    def has_kernel(self, options: Json, bots: Sequence[str]) -> bool:
        return self.deals_afresh(options)

    def play_in_kernel(
        self, start: State, bots: Sequence[str], words: Array, limit: int, long: bool
    ) -> Array:
        from frogpond.frogiz.kernels import driver  # It loads Numba.

        return driver.play(driver.new_game(start.options, bots, long), words[:, 0])
