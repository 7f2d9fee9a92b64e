"""Frogiz for OpenSpiel: chance deals the rows face down, where nobody sees them, and chooses each draw."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel

from frogpond import frogiz
from frogpond.adapters import diagrams
from frogpond.adapters.encodings import frogiz as encoding
from frogpond.adapters.encodings.common import Bytes, checked_index, rewards
from frogpond.adapters.openspiel import common, dealer
from frogpond.core.options import whole_number
from frogpond.frogiz.actions import ACTIONS
from frogpond.frogiz.cards import LONGEST_ROW
from frogpond.frogiz.rules import Slot
from frogpond.records import MAX_ACTIONS

_TYPE = common.game_type("frogiz", frogiz.Options())


class FrogizGame(common.Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = params or {}
        state = common.new_game("frogiz", params)
        self._start = dealer.begin(state.tableau)
        info = common.game_info(state.players, encoding.ACTION_COUNT, MAX_ACTIONS, len(encoding.CARDS))
        super().__init__(_TYPE, info, params)

    def new_initial_state(self) -> "FrogizState":
        return FrogizState(self, self._start)

    def max_chance_nodes_in_history(self) -> int:
        # Someone advances in every round, so there are no more rounds than slots.
        slots: int = self.num_players() * LONGEST_ROW
        return MAX_ACTIONS + slots * slots

    def blank_tensor(self) -> tuple[common.Tensor, dict[str, Any]]:
        tensor: Any = np.zeros_like(encoding.highest(self.num_players()), np.float32)
        return tensor, encoding.fields(tensor, self.num_players())


class FrogizState(pyspiel.State):
    def __init__(self, game: FrogizGame, start: dealer.Moment) -> None:
        super().__init__(game)
        self._start = self._now = start
        self._dealt_at = 0  # Where in the history the latest deal began.

    def view(self, seat: int | None = None) -> frogiz.View:
        """What Frogpond's own bots choose from."""
        if seat is not None:
            whole_number("seat", seat, 0, len(self._now.tableau.rows) - 1)
        return frogiz.View(seat, self._now.outcome, self._now.tableau)

    def current_player(self) -> int:
        now = self._now
        return common.TERMINAL if now.outcome else common.CHANCE if now.needs_card else now.tableau.turn

    def is_terminal(self) -> bool:
        return self._now.outcome is not None

    def returns(self) -> list[float]:
        return rewards(self._now.outcome, len(self._now.tableau.rows))

    def _legal_actions(self, player: int) -> list[int]:
        return encoding.legal_indices(self.view(player))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if not self._now.needs_card:
            return []
        copies = dealer.possible_cards(self._now)
        total = copies.total()
        return [(index, copies[card] / total) for index, card in enumerate(encoding.CARDS) if card in copies]

    def _apply_action(self, index: int) -> None:
        if self._now.needs_card:
            self._now = dealer.supply(self._now, encoding.CARDS[checked_index(index, len(encoding.CARDS))])
        else:
            self._now = dealer.play(self._now, ACTIONS[checked_index(index, len(ACTIONS))])
            if self._now.undealt:
                self._dealt_at = self.move_number() + 1

    def _action_to_string(self, player: int, index: int) -> str:
        names = encoding.CARDS if player == common.CHANCE else ACTIONS
        return str(names[checked_index(index, len(names))])

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "FrogizState":
        """The same game, but with the cards that are still face down dealt afresh from those unseen."""
        history, unseen = self.history(), list(self.view().unseen().elements())
        for slot in self._now.hidden:
            card = unseen.pop(min(int(sampler() * len(unseen)), len(unseen) - 1))
            history[self._deal_of(slot)] = encoding.CARDS.index(card)
        twin = FrogizState(self.get_game(), self._start)
        for index in history:
            twin.apply_action(index)
        return twin

    def _deal_of(self, slot: Slot) -> int:
        """Where in the history the card in `slot` was chosen."""
        rows = self._now.tableau.rows
        if self._dealt_at:
            return self._dealt_at + sum(map(len, rows[: slot.seat])) + slot.number - 1
        return self._start.undealt.index(slot)

    def recall(self, player: int) -> str:
        return f"seat {player}:{self._now.seen}"

    def describe(self, player: int) -> str:
        return f"seen by seat {player}\n{diagrams.rows(self.view(player))}"

    def numbers(self, player: int) -> Bytes:
        return encoding.observation(self.view(player))

    def __str__(self) -> str:
        """As is usual in OpenSpiel this is the whole state, hidden cards included."""
        pending = "\ndrawing" if self._now.drawing else ""
        return f"{diagrams.rows(self.view())}\nface down: {' '.join(self._now.hidden.values())}{pending}"

    def __repr__(self) -> str:
        """A notebook stores this beside the picture, so it holds no hidden card."""
        return diagrams.rows(self.view())

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


pyspiel.register_game(_TYPE, FrogizGame)
