"""Results as CSV."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence

from frogpond.core.spreadsheet_text import as_text
from frogpond.core.state import Json
from frogpond.lab.run.plan import Plan
from frogpond.lab.statistics.estimates import share
from frogpond.lab.statistics.tally import Games


def summary(result: Json) -> str:
    """From `Result.to_json`, so the two cannot disagree."""
    return _guarded([["measure", "of", "value", "low", "high"], *_figures(result)])


def comparison(found: Json) -> str:
    """From `Comparison.to_json`. A cell's row has its values, and each estimate with its two ends."""
    axes, cells = found["axes"], found["cells"]
    measured = [dict(_estimates(cell["result"])) if cell["result"] else {} for cell in cells]
    order = ("score_by_seat", "score_by_bot", "ties", "endings", "sole_wins_by_seat", "sole_wins_by_bot")
    names = sorted(
        dict.fromkeys(name for estimates in measured for name in estimates),
        key=lambda name: next(
            (place for place, word in enumerate(order) if name.startswith(word)), len(order)
        ),
    )
    ends = [name + end for name in names for end in ("", "_low", "_high")]
    rows: list[list[object]] = [["cell", *axes, "refusal", "seed", "games", *ends, "distinct_games"]]
    differing = list(dict.fromkeys(name for cell in cells for name in cell["differences"]))
    rows[0] += [f"difference_{name}{end}" for name in differing for end in ("", "_low", "_high")]
    for cell, estimates in zip(cells, measured, strict=True):
        result = cell["result"] or {"games": 0, "distinct_games": 0}
        games = result["games"]
        row = [cell["cell"], *(_value(cell["values"][axis]) for axis in axes)]
        row += [cell["refusal"] and cell["refusal"]["detail"], found["seed"], games]
        for name in names:
            never = games and name.startswith("endings") and share(0, games, result["independent_games"])
            row += estimates.get(name, never or ("", "", ""))
        differences = (part for name in differing for part in cell["differences"].get(name, ("", "", "")))
        rows.append([*row, result["distinct_games"], *differences])
    return _guarded(rows)


class GameSheet:
    """A row for each game of some plans. `cells` numbers the plans, if they are a comparison's."""

    def __init__(self, plans: Sequence[Plan], cells: Sequence[int] = ()) -> None:
        self._plans, self._cells = plans, cells
        self._seats = max(plan.players for plan in plans)
        self._shows_first = any(plan.firsts for plan in plans)

    def rows(self, which: int, first: int, played: Games) -> str:
        """One plan's games from number `first` on, after the heading if they are the very first."""
        plan, cell = self._plans[which], self._cells[which : which + 1]
        unused = [""] * (self._seats - plan.players)
        seatings = [[as_text(bot.name) for bot in plan.seated(game)] + unused for game in range(plan.cycle)]
        if self._shows_first:
            for game, seating in enumerate(seatings):
                seating.insert(0, str((plan.options | plan.first(game))["first"]))
        won = [
            [*(mask >> seat & 1 for seat in range(plan.players)), *unused]
            for mask in range(1 << plan.players)
        ]
        columns = zip(
            *(played.rows[name].tolist() for name in ("winners", "ending", *plan.counts)), strict=True
        )
        rows = (
            [
                *cell,
                game + 1,
                *seatings[game % len(seatings)],
                *won[winners],
                played.reasons[ending],
                *lengths,
            ]
            for game, (winners, ending, *lengths) in enumerate(columns, first)
        )
        return _written([] if first or which else [self._heading()]) + _written(rows)

    def _heading(self) -> list[str]:
        start = ["cell"] * bool(self._cells) + ["game"] + ["first"] * self._shows_first
        seats = [f"{column}_{seat}" for column in ("bot", "won") for seat in range(self._seats)]
        return [*start, *seats, "ending", *self._plans[0].counts]


def _estimates(result: Json) -> Iterator[tuple[str, Sequence[object]]]:
    for measure, ends in result["intervals"].items():
        found = result[measure]
        if isinstance(found, dict | list):
            parts = found if isinstance(found, dict) else range(len(found))
            yield from ((f"{measure}_{part}", (found[part], *ends[part])) for part in parts)
        else:
            yield measure, (found, *ends)


def _figures(result: Json) -> Iterator[list[object]]:
    def fact(measure: str, subject: object, value: object) -> list[object]:
        return [measure, subject, _value(value), "", ""]

    played = ("game", "seed", "rotated", "opening", "interrupted", "games", "actions", "seconds")
    for name in (*played, "distinct_games", "independent_games"):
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
    for unit, counts in (result["lengths"] | result["games_within"]).items():
        yield from (fact(f"games_by_{unit}", int(length), count) for length, count in counts.items())


def _value(value: object) -> object:
    """A pair keeps its brackets, since a spreadsheet could take `4,3` for a number."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, bool | list | dict) else value


def _guarded(rows: Iterable[Iterable[object]]) -> str:
    return _written([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def _written(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
