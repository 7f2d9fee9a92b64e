"""A result as one HTML file, with its charts inside."""

from importlib import resources
from typing import NamedTuple

import jinja2

from frogpond import __version__
from frogpond.lab.report import charts, summary
from frogpond.lab.statistics.figures import Figures


class Section(NamedTuple):
    title: str
    table: summary.TextTable
    charts: dict[str, str]
    """SVG, by a description for those who cannot see it."""
    wide: bool = False


def of_result(result: Figures) -> str:
    with charts.styled():
        sections = _sections(result)
    return render(summary.title(result), summary.facts(result), sections, summary.notes(result))


def render(title: str, facts: dict[str, str], sections: list[Section], notes: list[str]) -> str:
    source = resources.files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    return template.render(title=title, facts=facts, sections=sections, notes=notes, version=__version__)


def _sections(result: Figures) -> list[Section]:
    players, simulator, sections = len(result.bots), summary.simulator(result), []
    if result.rotated:
        scores = charts.shares(
            list(zip(result.bots, result.score_by_bot, strict=True)), [charts.GOLD], 1 / players
        )
        sections.append(Section("Which bot is better?", summary.by_bot(result), {"Score by bot": scores}))
    names = [*summary.seat_names(result), simulator.ties_name]
    wins = [*result.sole_wins_by_seat, result.ties]
    colours = simulator.colours or [charts.GREEN] * players
    seats = charts.shares(
        list(zip(names, wins, strict=True)), [*colours, charts.GREY], (1 - result.ties.value) / players
    )
    sections.append(Section("Is it fair?", summary.by_seat(result), {"Sole wins by seat": seats}))
    units = simulator.units or ("actions",)
    spreads = {f"Games by number of {unit}": charts.histogram(result.lengths[unit], unit) for unit in units}
    sections.append(Section("How long does it take?", summary.lengths(result), spreads))
    if endings := summary.endings(result):
        sections.append(Section("How does it end?", endings, {}))
    if within := summary.within(result):
        sections.append(Section("What happens in it?", within, {}))
    return sections
