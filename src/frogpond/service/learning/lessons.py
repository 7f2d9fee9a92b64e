"""A game's lesson, played by the real rules into the snapshots that the real table shows."""

from frogpond.core.errors import Translate
from frogpond.core.game import Game
from frogpond.core.lesson import Chapter, Step
from frogpond.core.state import Json
from frogpond.tables import setups
from frogpond.tables.snapshot import snapshot
from frogpond.tables.table import Entry, Seat, Table, begin

_LEARNER = "learner"


def frames(game: Game, translate: Translate) -> list[Json]:
    """Each moment of a lesson. The first is its start.

    A frame's snapshot offers only the actions that its words ask for, and `allowed` has all that the rules
    allow. `next` gives the index of the frame after each action, or after "" where nobody acts.
    """
    shown: list[Json] = []
    ends: list[Json] = []
    for chapter in game.lesson:
        for end in ends:
            end["next"][""] = len(shown)
        version = ends[0]["snapshot"]["version"] + 1 if ends else 0
        ends = _add_chapter(shown, game, chapter, version, translate)
    return shown


def _add_chapter(
    shown: list[Json], game: Game, chapter: Chapter, version: int, translate: Translate
) -> list[Json]:
    """Scripts share their frames until they part. Returns the frames with which they end."""
    seats = [Seat("bot", bot=next(iter(game.bots)))]
    seats.insert(chapter.seat, Seat("person"))
    start, ends = len(shown), []
    for options, steps in chapter.scripts:
        table = begin("lesson", setups.first(game.name, options, seats, _LEARNER, match=False, hints=False))
        index = start
        for count, step in enumerate(steps):
            if index == len(shown):
                shown.append(_frame(table, step, version + count, translate))
            frame = shown[index]
            if step.action is None:
                ends.append(frame)
                break
            index = frame["next"].setdefault(step.action, len(shown))
            if table.state.to_move == chapter.seat:
                frame["snapshot"]["legal_actions"] = list(frame["next"])
            table = table.after(Entry("action", {"action": step.action}))
    return ends


def _frame(table: Table, step: Step, version: int, translate: Translate) -> Json:
    real = snapshot(table, _LEARNER)
    return {
        "snapshot": {**real, "version": version, "legal_actions": [], "bots_ready": True},
        "allowed": real["legal_actions"] if step.action else [],
        "next": {},
        "words": step.words and translate(step.words),
        "once_picked": step.once_picked and translate(step.once_picked),
        "marks": step.marks,
    }
