"""Results as CSV."""

import csv
import io
import json
from collections.abc import Iterable, Iterator

from frogpond.core.state import Json
from frogpond.lab.plan import Plan
from frogpond.lab.tally import LENGTHS, REASONS, Games

_FORMULA_STARTS = ("=", "+", "-", "@")


def summary(result: Json) -> str:
    """From `Result.to_json`, so the two cannot disagree."""
    rows: list[list[object]] = [["measure", "of", "value", "low", "high"], *_figures(result)]
    return _written([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def games(plan: Plan, first: int, played: Games) -> str:
    """A row for each game from number `first` on, after the heading if they are the first."""
    seats, units = range(plan.players), LENGTHS if plan.game == "frogiz" else ("actions",)
    heading = ["game", *(f"{column}_{seat}" for column in ("bot", "won") for seat in seats), "ending", *units]
    seatings = [[_as_text(bot.name) for bot in plan.seated(number)] for number in range(len(plan.seatings))]
    won = [[mask >> seat & 1 for seat in seats] for mask in range(1 << plan.players)]
    columns = zip(*(played[name].tolist() for name in ("winners", "ending", *units)), strict=True)
    rows = (
        [number + 1, *seatings[number % len(seatings)], *won[winners], REASONS[ending], *lengths]
        for number, (winners, ending, *lengths) in enumerate(columns, first)
    )
    return _written([] if first else [heading]) + _written(rows)


def _figures(result: Json) -> Iterator[list[object]]:
    def fact(measure: str, subject: object, value: object) -> list[object]:
        return [measure, subject, json.dumps(value) if isinstance(value, bool | list) else value, "", ""]

    for name in ("game", "seed", "rotated", "interrupted", "games", "actions", "seconds"):
        yield fact(name, "", result[name])
    yield from (fact("option", name, value) for name, value in result["options"].items())
    yield from (fact("bot", seat, name) for seat, name in enumerate(result["bots"]))
    for measure, ends in result["intervals"].items():
        found = result[measure]
        if isinstance(found, dict):
            yield from ([measure, name, found[name], *ends[name]] for name in found)
        elif isinstance(found, list):
            names = result["bots"] if measure.endswith("bot") else range(len(found))
            yield from ([measure, name, found[place], *ends[place]] for place, name in enumerate(names))
        else:
            yield [measure, "", found, *ends]
    for unit, counts in result["lengths"].items():
        yield from (fact(f"games_by_{unit}", int(length), count) for length, count in counts.items())


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. An apostrophe makes it text."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) or cell[:1].isspace() else cell


def _written(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
