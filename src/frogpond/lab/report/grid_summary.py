"""A comparison in words and rounded figures, for the terminal and the report."""

import json
from collections.abc import Sequence

from frogpond import games
from frogpond.core.state import GENERAL_ENDINGS
from frogpond.lab.report import summary
from frogpond.lab.report.summary import TextTable
from frogpond.lab.statistics.cells import Cell, Findings
from frogpond.lab.statistics.estimates import Estimate
from frogpond.lab.statistics.figures import Figures


def title(found: Findings) -> str:
    count = f"{summary.counted(len(found.cells), 'cell')} of {summary.counted(found.games, 'game')}"
    return f"{games.find(found.game).title}: {count}{', interrupted' if found.interrupted else ''}"


def facts(found: Findings) -> dict[str, str]:
    """What the cells have in common."""
    results = _results(found)
    first, *others = map(summary.facts, results)
    shared = {name: fact for name, fact in first.items() if all(each.get(name) == fact for each in others)}
    options = {
        name: value
        for name, value in results[0].options.items()
        if name not in found.axes and all(result.options.get(name, ...) == value for result in results)
    }
    actions, seconds = sum(each.actions for each in results), sum(each.seconds for each in results)
    rules = games.find(found.game).options_text(options)
    merged = shared | {"Rules": rules, "Speed": summary.speed(actions, seconds)}
    return {name: merged[name] for name in first if name in merged}


def scores(found: Findings) -> dict[str, list[Estimate | None]]:
    """Each cell's score by seat, and its first bot's if bots rotate. Of two seats, one tells all."""
    results = [cell.result for cell in found.cells]
    seats = max(len(result.bots) for result in _results(found))
    names = games.find(found.game).sides or [f"Seat {seat}" for seat in range(seats)]
    columns = {
        names[seat]: [
            each.score_by_seat[seat] if each and seat < len(each.bots) else None for each in results
        ]
        for seat in range(1 if seats == 2 else seats)
    }
    by_bot = [each.score_by_bot[0] if each and each.rotated else None for each in results]
    return columns | ({"First bot": by_bot} if any(by_bot) else {})


def endings(found: Findings) -> dict[str, list[float | None]]:
    """Each cell's share of each ending that came up. Empty if the rules have only one."""
    own = games.find(found.game).endings
    seen = [reason for result in _results(found) for reason in result.endings]
    reasons = [reason for reason in dict.fromkeys([*own, *GENERAL_ENDINGS, *seen]) if reason in seen]
    return {
        summary.ending_name(found.game, reason): [
            float(cell.result.endings.get(reason, 0)) if cell.result else None for cell in found.cells
        ]
        for reason in ([] if len(own) == 1 and reasons == list(own) else reasons)
    }


def tables(found: Findings) -> list[TextTable]:
    results = [cell.result for cell in found.cells]
    columns: dict[str, Sequence[str | None]] = {
        f"Score: {name}": [score and summary.percent(score) for score in column]
        for name, column in scores(found).items()
    }
    lead = next(iter(columns))
    columns[lead] = [
        score or ("refused" if cell.refusal else "not played")
        for cell, score in zip(found.cells, columns[lead], strict=True)
    ]
    if found.interrupted:
        columns["Games"] = [f"{each.games:,}" if each else None for each in results]
    if any(each.distinct_games < each.games for each in _results(found)):
        columns["Distinct"] = [f"{each.distinct_games:,}" if each else None for each in results]
    shares = endings(found) or {
        games.find(found.game).simulator.ties_name: [each.ties.value if each else None for each in results]
    }
    columns |= {
        name: [None if share is None else _share(share) for share in each] for name, each in shares.items()
    }
    columns["Actions"] = [f"{each.actions_per_game.value:,.0f}" if each else None for each in results]
    rows = [
        (str(cell.number), *values(cell), *(figure or "" for figure in figures))
        for cell, *figures in zip(found.cells, *columns.values(), strict=True)
    ]
    return [TextTable(("#", *found.axes, *columns), rows), *_differences(found)]


def _differences(found: Findings) -> list[TextTable]:
    """Those in the first score, in points of a hundred, and in the length."""
    first = next(cell for cell in found.cells if cell.result)
    lead = "First bot" if "First bot" in scores(found) else next(iter(scores(found)))
    measure = "score_by_bot_0" if lead == "First bot" else "score_by_seat_0"
    rows: list[tuple[str, ...]] = []
    for cell in found.cells:
        if own := found.differences(cell):
            score, length = Estimate(*(100 * part for part in own[measure])), own["actions_per_game"]
            figures = (f"{each:+,.{summary.decimals(each.margin)}f}" for each in (score, length))
            rows.append((str(cell.number), *figures))
    return (
        [TextTable((f"Less #{first.number}", f"Score: {lead}, in points", "Actions"), rows)] if rows else []
    )


def notes(found: Findings) -> list[str]:
    refused: dict[str, list[str]] = {}
    for cell in found.cells:
        if cell.refusal:
            refused.setdefault(str(cell.refusal), []).append(f"#{cell.number}")
    usual = dict.fromkeys(note for result in _results(found) for note in summary.notes(result))
    columns = "After the scores come the share of games that ended each way, and their mean length."
    return [*(f"Refused {', '.join(cells)}: {reason}." for reason, cells in refused.items()), *usual, columns]


def values(cell: Cell) -> list[str]:
    """As a flag would give them."""
    return [_text(value) for value in cell.values.values()]


def _text(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{name}={_text(each)}" for name, each in value.items()) or "defaults"
    if isinstance(value, list):
        return ",".join(map(_text, value))
    if isinstance(value, str):
        return value if value.isprintable() else ascii(value)[1:-1]  # A terminal obeys an escape.
    return "off" if value is None else json.dumps(value)


def _share(share: float) -> str:
    """Only none is 0%, and only all is 100%."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def _results(found: Findings) -> list[Figures]:
    return [cell.result for cell in found.cells if cell.result]
