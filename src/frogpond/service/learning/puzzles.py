"""Puzzles, and the course that ends each chapter with some. Nothing is stored: a device keeps its results."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, TypedDict

from frogpond import games
from frogpond.core.coach import Chapter, Puzzle, PuzzleChoice, PuzzleResult
from frogpond.core.errors import Translate
from frogpond.core.state import Json
from frogpond.service.ports import SearchRunner
from frogpond.tables.errors import not_found
from frogpond.tables.snapshot import Moment, moment
from frogpond.tables.table import after_actions


class Answer(TypedDict):
    right: bool
    reply: Annotated[str | None, "Null if the action was wrong, or has solved the puzzle."]
    hint: Annotated[str | None, "An action that is right after the reply."]
    moments: Annotated[list[Moment], "After the action, and after the reply if there is one."]
    refutation: Annotated[list[str], "After a wrong action, those that show what is wrong with it."]


class Puzzles:
    def __init__(self, runner: SearchRunner) -> None:
        self._runner = runner
        self.game, self._coach = games.coached()

    def describe(self, puzzle_id: str) -> Json:
        puzzle = self._find(puzzle_id)
        start = puzzle.start()
        options = self._coach.describe_start(start)
        return {"puzzle": puzzle.to_json(), "options": options, "start": moment(start, start.to_move)}

    async def choose(
        self,
        preset: str,
        theme: str | None,
        results: Sequence[PuzzleResult],
        solved: Sequence[str],
        day: int,
        client: str = "",
    ) -> PuzzleChoice:
        """A player's puzzle rating, a puzzle near it, and how far they have got with each theme."""
        return await self._runner.run(
            "rules", lambda: self._coach.puzzles.choose(preset, theme, results, solved, day), client
        )

    async def attempt(self, puzzle_id: str, actions: Sequence[str], client: str = "") -> Answer:
        """Whether the last of both sides' `actions` is right, and the opponent's answer to it."""
        puzzle, puzzles = self._find(puzzle_id), self._coach.puzzles

        async def judge() -> Answer:
            right, reply, hint = await puzzles.attempt(puzzle, actions)
            state = after_actions(puzzle.start(), actions)
            states = [state, state.play(reply)] if reply else [state]
            return Answer(
                right=right,
                reply=reply,
                hint=hint,
                moments=[moment(each, each.to_move) for each in states],
                refutation=[] if right else list(await puzzles.refutation(puzzle, actions)),
            )

        return await self._runner.search("advice", judge, client)

    def chapters(self, translate: Translate) -> list[Json]:
        return [
            {"id": name, "title": translate(chapter.title), "exercises": list(chapter.exercises)}
            for name, chapter in self._coach.course.CHAPTERS.items()
        ]

    def chapter(self, name: str, translate: Translate) -> Json:
        chapter = self._chapter(name)
        pages = [
            {
                "moments": [moment(state, None) for state in states],
                "actions": len(states[-1].actions),
                "words": words,
                "arrows": list(arrows),
            }
            for states, words, arrows in chapter.pages(translate)
        ]
        return {"id": name, "title": translate(chapter.title), "side": chapter.side, "pages": pages}

    def exercise(self, name: str, number: str, translate: Translate) -> Json:
        """A chapter's puzzle, counted from 1, with its place in the course."""
        chapter, names = self._chapter(name), list(self._coach.course.CHAPTERS)
        numbered = {str(place): each for place, each in enumerate(chapter.exercises, 1)}
        if number not in numbered:
            raise not_found()
        place = {
            "chapter": name,
            "title": translate(chapter.title),
            "number": int(number),
            "count": len(numbered),
            "next_chapter": dict(pairwise(names)).get(name),
        }
        return self.describe(numbered[number]) | {"course": place}

    def _chapter(self, name: str) -> Chapter:
        if chapter := self._coach.course.CHAPTERS.get(name):
            return chapter
        raise not_found()

    def _find(self, puzzle_id: str) -> Puzzle:
        if puzzle := self._coach.puzzles.collection().get(puzzle_id) or self._coach.course.POSITIONS.get(
            puzzle_id
        ):
            return puzzle
        raise not_found()
