"""A comparison as one HTML file, with its chart inside."""

from frogpond.lab.report import charts, grid_summary
from frogpond.lab.report.page import Section, render
from frogpond.lab.statistics.cells import Findings


def of_comparison(found: Findings) -> str:
    labels = [" · ".join(grid_summary.values(cell)) for cell in found.cells]
    rows = [
        charts.Row(cell.number, label, 1 / len(cell.result.bots) if cell.result else 0, bool(cell.refusal))
        for cell, label in zip(found.cells, labels, strict=True)
    ]
    with charts.styled():
        chart = charts.cells(rows, grid_summary.scores(found), grid_summary.endings(found))
    table, *differences = grid_summary.tables(found)
    section = Section("How do they compare?", table, {f"By {' · '.join(found.axes)}": chart}, wide=True)
    sections = [section, *(Section("How far are they from the first?", each, {}) for each in differences)]
    return render(grid_summary.title(found), grid_summary.facts(found), sections, grid_summary.notes(found))
