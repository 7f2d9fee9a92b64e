"""PiFroG as records and tables see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from frogpond.core.game import Effort, check_players
from frogpond.core.state import Json, Outcome
from frogpond.pifrog import rules
from frogpond.pifrog.bots import BOTS, is_ready, prepare
from frogpond.pifrog.match import match_score
from frogpond.pifrog.state import State, from_position, new_game


class PiFroG:
    name = "pifrog"
    title = "PiFroG"
    keeps_secrets = False
    secret_options: frozenset[str] = frozenset()
    swaps_seats = True
    follow_up_name = "second_game"
    bots = BOTS
    adviser = "level7"

    def new_game(self, options: Mapping[str, Any], players: int | None = None) -> State:
        """Besides the rules' options this takes `position`, for a game that starts from one."""
        options = dict(options)
        position = options.pop("position", None)
        state = new_game(**options) if position is None else from_position(position, **options)
        check_players(state, players)
        return state

    def describe_start(self, state: State) -> Json:
        options, position = state.options.to_json(), state.initial().position
        return options if position == str(rules.opening(state.options)) else options | {"position": position}

    def hidden(self, state: State) -> None:
        return None

    def allows_undo(self, state: State) -> bool:
        return state._position.quiet is not None  # Frogs answers a set-up that it has seen, so that stands.

    def effort(self, bot: str) -> Effort:
        return "instant" if bot not in BOTS else "deep" if bot == "level8" else "search"

    def prepare(self) -> None:
        prepare()

    def is_ready(self) -> bool:
        return is_ready()

    def follow_up(self, state: State) -> Json | None:
        return self.describe_start(state)

    def score(self, outcomes: Sequence[Outcome | None]) -> Json:
        score = match_score(*outcomes)
        swapped = len(outcomes) - 1
        return {
            "game": len(outcomes),
            "points": [score.points[seat ^ swapped] for seat in (0, 1)],
            "finished": score.finished,
            "winners": [player ^ swapped for player in score.winners],
            "true_pifrog": None if score.true_pifrog is None else score.true_pifrog ^ swapped,
        }
