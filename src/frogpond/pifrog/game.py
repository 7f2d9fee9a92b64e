"""PiFroG as the rest of Frogpond sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from frogpond.core.game import Effort, Game, Opponent
from frogpond.core.state import Json, Outcome
from frogpond.core.terminal import Presenter
from frogpond.pifrog import head_starts, layouts, rating, rules
from frogpond.pifrog.bots import BOTS, TITLES, Wanderer, is_ready, prepare
from frogpond.pifrog.challenges.course import CHALLENGES
from frogpond.pifrog.coaching import PiFroGCoach
from frogpond.pifrog.display import targets
from frogpond.pifrog.lesson import LESSON
from frogpond.pifrog.match import match_score
from frogpond.pifrog.options import POSITION, PRESETS, Options
from frogpond.pifrog.simulation import PiFroGSimulator
from frogpond.pifrog.state import State, from_position, new_game


class PiFroG(Game):
    name = "pifrog"
    title = "PiFroG"
    options = (*Options.declared(), POSITION)
    sides = ("Pigs", "Frogs")
    endings: Mapping[str, str] = {
        "captures": "by capturing enough pieces",
        "home": "with enough pieces on the opponent's home squares",
        "repetition": "by repetition",
        "quiet": "after too many actions without a capture",
    }
    bots = BOTS
    bot_titles = TITLES
    opponent = "level3"
    rates_players = True
    adviser = "level7"
    follow_up_name = "second_game"
    swaps_seats = True
    presets = PRESETS
    named_values: Mapping[str, Mapping[str, str]] = {"layout": layouts.NAMED}
    head_starts = tuple(step.words for step in head_starts.STEPS)
    lesson = LESSON
    challenges = CHALLENGES
    coach = PiFroGCoach()
    simulator = PiFroGSimulator()

    def start(self, options: Mapping[str, Any]) -> State:
        options = dict(options)
        position = options.pop("position", None)
        return new_game(**options) if position is None else from_position(position, **options)

    def describe_start(self, state: State) -> Json:
        options, position = state.options.to_json(), state.initial().position
        return options if position == str(rules.opening(state.options)) else options | {"position": position}

    def head_start(self, state: State, seat: int, steps: int) -> Json:
        return head_starts.targets(state.options, seat, steps)

    def rated(self, state: State, seat: int, bot: str) -> Json | None:
        return rating.rated(state, seat, bot)

    def even_opponent(self, results: Sequence[Json], options: Json | None, match: bool) -> Opponent | None:
        return rating.even_opponent(results, options, match)

    def ending(self, state: State) -> str:
        match state.outcome:
            case Outcome((side,), "captures"):
                return f"by {targets.capturing(state.options, side)}"
            case Outcome((side,), "home"):
                return f"with {targets.arrived(state.options, side)}"
        return super().ending(state)

    def progress(self, state: State) -> list[tuple[int, int]]:
        """Each side's captures or its home squares, whichever race it is further along in."""
        return [
            max(
                (rules.captures(state.board, side, state.options), state.options.captures_to_win[side]),
                (rules.invaders(state.board, side, state.options), state.options.home_to_win[side]),
                key=lambda race: race[0] / race[1],
            )
            for side in range(state.players)
        ]

    def allows_undo(self, state: State) -> bool:
        return not state.in_setup  # Frogs answers a set-up that it has seen, so that stands.

    def easiest_opponent(self, seed: int) -> Wanderer:
        return Wanderer(seed)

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

    def presenter(self) -> Presenter:
        from frogpond.pifrog.display.terminal import PiFroGPresenter  # It needs Rich.

        return PiFroGPresenter()
