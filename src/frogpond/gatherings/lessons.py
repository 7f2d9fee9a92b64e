"""A lesson: what the teacher sets for the class and for each child, and how each child's tries have gone."""

import csv
import io
from dataclasses import replace
from typing import Annotated, TypedDict

from frogpond import games
from frogpond.core.drill import Drill
from frogpond.core.errors import N_, OptionError
from frogpond.core.options import Number, one_of, whole_number
from frogpond.core.spreadsheet_text import as_text
from frogpond.core.state import Json
from frogpond.gatherings import plans
from frogpond.gatherings.gathering import Board, Gathering, Plan, Task
from frogpond.tables.errors import ConflictError, NotAllowedError


class TaskShown(TypedDict):
    step: str | None
    length: int | None


class Pupil(TaskShown):
    """`step` and `length` are null where they are the class's."""

    player: int
    tries: Annotated[list[list[int]], "For each topic, the number with each outcome."]


class LessonReport(TaskShown):
    topics: list[str]
    outcomes: list[str]
    pupils: list[Pupil]


def drill_of(plan: Plan) -> Drill:
    if drill := games.find(plan.game).drill:
        return drill
    raise OptionError("no_lessons", "{game} has no lesson for a class", game=games.find(plan.game).title)


def begin(plan: Plan, step: str) -> Task:
    """The class's length is the plan's, which must be one number."""
    drill, game = drill_of(plan), games.find(plan.game)
    usual = next(option.default for option in game.options if option.name == drill.option)
    return _checked(plan, step, plan.options.get(drill.option, usual))


def _checked(plan: Plan, step: object, length: object) -> Task:
    drill, game = drill_of(plan), games.find(plan.game)
    kind = next(option.kind for option in game.options if option.name == drill.option)
    assert isinstance(kind, Number)
    task = Task(
        None if step is None else one_of("step", step, drill.steps),
        None if length is None else whole_number("length", length, kind.low, kind.high),
    )
    if task.length:  # The other rules, such as a small deck, may not allow it.
        game.new_game(plan.options | {drill.option: task.length}, plans.most_seats(game))
    return task


def _class_task(gathering: Gathering) -> Task:
    if gathering.lesson is None:
        raise ConflictError("not_a_lesson", N_("this gathering is not a lesson"))
    return gathering.lesson


def set_task(gathering: Gathering, player: int | None, step: str | None, length: int | None) -> Gathering:
    """For the class, what is not given stays. For a child, it is the class's again."""
    before, task = _class_task(gathering), _checked(gathering.plan, step, length)
    if player is None:
        return replace(gathering, lesson=Task(task.step or before.step, task.length or before.length))
    return gathering.with_player(player, replace(gathering.players[player], task=task))


def plan_at(gathering: Gathering, board: Board) -> Plan:
    """With each child's own length."""
    plan = gathering.plan
    if gathering.lesson is None:
        return plan
    lengths = [gathering.task_of(player).length for player in board.players]
    return replace(plan, options=plan.options | {drill_of(plan).option: lengths})


def count(gathering: Gathering, device: str, place: tuple[int, int] | None, attempt: Json) -> Gathering:
    """`place` is the round and the board of the attempt's table. One that was counted before is left out."""
    _class_task(gathering)
    drill = drill_of(gathering.plan)
    seated = gathering.rounds[place[0]].boards[place[1]].players if place else ()
    number = dict(enumerate(seated)).get(attempt["seat"])
    if place is None or number is None or number not in gathering.players_on(device):
        raise NotAllowedError("not_seated", N_("you have no seat at this table"))
    outcome = one_of("outcome", attempt["outcome"], drill.outcomes)
    name = f"{outcome}:{one_of('topic', attempt['topic'], drill.topics)}"
    player, moment = gathering.players[number], (place[0], attempt["actions"])
    if moment <= player.counted:
        return gathering
    tries = player.tries | {name: player.tries.get(name, 0) + 1}
    return gathering.with_player(number, replace(player, tries=tries, counted=moment))


def report(gathering: Gathering) -> LessonReport:
    task, drill = _class_task(gathering), drill_of(gathering.plan)
    pupils = [
        Pupil(
            player=number,
            step=player.task.step,
            length=player.task.length,
            tries=[
                [player.tries.get(f"{outcome}:{topic}", 0) for outcome in drill.outcomes]
                for topic in drill.topics
            ],
        )
        for number, player in enumerate(gathering.players)
        if player.seat.device and (player.status == "in" or player.tries)
    ]
    return LessonReport(
        step=task.step,
        length=task.length,
        topics=list(drill.topics),
        outcomes=list(drill.outcomes),
        pupils=pupils,
    )


def report_csv(gathering: Gathering) -> str:
    """A row for each child."""
    found, text = report(gathering), io.StringIO()
    columns = [f"{topic}_{outcome}" for topic in found["topics"] for outcome in found["outcomes"]]
    writer = csv.writer(text)
    writer.writerow(["name", "step", drill_of(gathering.plan).option, *columns])
    for pupil in found["pupils"]:
        name = as_text(gathering.players[pupil["player"]].seat.name)
        writer.writerow(
            [name, *gathering.task_of(pupil["player"]), *(each for own in pupil["tries"] for each in own)]
        )
    return text.getvalue()
