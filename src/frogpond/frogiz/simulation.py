"""What Frogiz tells the lab."""

from collections.abc import Sequence

from frogpond.core.jit import Array
from frogpond.core.simulation import Simulator
from frogpond.core.state import Json
from frogpond.frogiz.actions import DISCARD
from frogpond.frogiz.state import State


class FrogizSimulator(Simulator):
    units = ("rounds", "turns")
    ties_name = "Ties"
    long_game_follows = "a game of Frogiz that is not a climb"
    kernel_endings = ("row",)

    def lengths(self, state: State) -> tuple[int, int]:
        return state.tableau.round, state.actions.count(DISCARD)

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
