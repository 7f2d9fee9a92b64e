"""A result as one HTML file, with its charts inside."""

from __future__ import annotations

import re
from collections.abc import Sequence
from importlib import resources
from typing import TYPE_CHECKING, NamedTuple

import jinja2

from frogpond import __version__
from frogpond.lab import charts, summary
from frogpond.lab.estimates import Estimate

if TYPE_CHECKING:
    from frogpond.lab.result import Result

_WIDTH = 5.6  # Inches.


class Section(NamedTuple):
    title: str
    table: summary.Table
    charts: dict[str, str]
    """SVG, by a description for those who cannot see it."""


def page(result: Result) -> str:
    source = resources.files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    with charts.styled():
        sections = _sections(result)
    return template.render(
        title=summary.title(result),
        facts=summary.facts(result),
        sections=sections,
        notes=summary.notes(result),
        version=__version__,
    )


def _sections(result: Result) -> list[Section]:
    players, sections = len(result.bots), []
    if result.rotated:
        scores = _shares(list(zip(result.bots, result.score_by_bot, strict=True)), [charts.GOLD], 1 / players)
        sections.append(Section("Which bot is better?", summary.by_bot(result), {"Score by bot": scores}))
    names, wins = (
        [*summary.seat_names(result), summary.ties_name(result)],
        [*result.sole_wins_by_seat, result.ties],
    )
    colours = [charts.PINK, charts.GREEN] if result.game == "pifrog" else [charts.GREEN] * players
    seats = _shares(
        list(zip(names, wins, strict=True)), [*colours, charts.GREY], (1 - result.ties.value) / players
    )
    sections.append(Section("Is it fair?", summary.by_seat(result), {"Sole wins by seat": seats}))
    units = ("rounds", "turns") if result.game == "frogiz" else ("actions",)
    spreads = {f"Games by number of {unit}": _histogram(result.lengths[unit], unit) for unit in units}
    sections.append(Section("How long does it take?", summary.lengths(result), spreads))
    if endings := summary.endings(result):
        sections.append(Section("How does it end?", endings, {}))
    return sections


def _shares(bars: Sequence[tuple[str, Estimate]], colours: Sequence[str], even: float) -> str:
    figure = charts.figure(_WIDTH, 0.6 + 0.42 * len(bars))
    charts.shares(figure.subplots(), bars, colours, even)
    return _inline(charts.svg(figure))


def _histogram(counts: dict[int, int], unit: str) -> str:
    figure = charts.figure(_WIDTH, 2.6)
    charts.histogram(figure.subplots(), counts, f"{unit.title()} in a game")
    return _inline(charts.svg(figure))


def _inline(svg: str) -> str:
    """Without the groups' ids, which every chart would repeat."""
    return re.sub(r'<g id="[^"]*"', "<g", svg)
