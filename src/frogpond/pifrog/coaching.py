"""The way to `coach`.

Its parts are imported when they are first asked for, so that the static site can start a game without them.
"""

from frogpond.core import coach
from frogpond.core.state import Json
from frogpond.pifrog.coach_answers import GameVerdict, Judgement, Opening, Suggestion
from frogpond.pifrog.pgn.notation import PiFroGNotation
from frogpond.pifrog.pgn.reader import from_moves
from frogpond.pifrog.state import State, new_game


class PiFroGCoach:
    notation: coach.Notation = PiFroGNotation()
    answers = coach.Answers(Suggestion, Opening, Judgement, GameVerdict)

    def read(self, text: str, options: Json) -> State:
        return from_moves(text, **options)

    def opening(self, options: Json) -> State:
        return new_game(**{"setup": "forward", **options})

    def describe_start(self, state: State) -> Json:
        return state.options.to_json() | {"position": state.initial().position}

    @property
    def analyst(self) -> coach.Analyst:
        from frogpond.pifrog.coach import analyst

        return analyst

    @property
    def reviewer(self) -> coach.Reviewer:
        from frogpond.pifrog.coach import review

        return review

    @property
    def puzzles(self) -> coach.Puzzles:
        from frogpond.pifrog.coach import puzzles

        return puzzles

    @property
    def course(self) -> coach.Course:
        from frogpond.pifrog.coach import course

        return course
