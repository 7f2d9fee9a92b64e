"""Charts as SVG, in the pond's colours. It needs matplotlib, and leaves its global settings alone."""

import io
import itertools
import math
import re
import textwrap
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from frogpond.lab.statistics.estimates import Estimate

INK, GREEN, BLUE, GOLD, GREY = "#27403a", "#5aa846", "#4b9fb5", "#e9b12a", "#b4bfbb"

_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",  # Text stays text, to be selected, searched and read aloud.
    "svg.hashsalt": "frogpond",
    "text.parse_math": False,  # A bot's name may hold dollar signs.
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": 11,
    "grid.color": "#e3e8e5",
    "legend.frameon": False,
    **dict.fromkeys(("text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"), INK),
}
_WIDTH = 5.6  # Inches.
_MOST_BARS = 60
_LONGEST_LABEL = 28
_LONGEST_ROW_LABEL = 48  # On each of two lines.
_SCORE_COLOURS = (INK, "#c2562f", "#2f6fc2", "#8a4fb0", GREEN)
_ENDING_COLOURS = (BLUE, GOLD, GREY, "#6d7c78", GREEN)


class Row(NamedTuple):
    """A cell of a comparison."""

    number: int
    label: str
    even: float
    """The score that would be even, or 0 if it was not played."""
    refused: bool


@contextmanager
def styled() -> Iterator[None]:
    """Make figures, and turn them into SVG, within this."""
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        # The reader's browser draws the text, in fonts of its own.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def figure(width: float, height: float) -> Figure:
    return Figure((width, height), layout="constrained")


def svg(chart: Figure) -> str:
    text = io.StringIO()
    chart.savefig(text, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    return text.getvalue()[text.getvalue().index("<svg") :]


def errors(estimates: Sequence[Estimate]) -> list[list[float]]:
    """Intervals as matplotlib's `xerr` and `yerr` take them."""
    return [[one.value - one.low for one in estimates], [one.high - one.value for one in estimates]]


def percentage(share: float, _place: object = None) -> str:
    return f"{100 * share:g}%"


def shares(bars: Sequence[tuple[str, Estimate]], colours: Sequence[str], even: float) -> str:
    """Horizontal bars with their intervals, and a line at the share that would be `even`."""
    chart = figure(_WIDTH, 0.6 + 0.42 * len(bars))
    axes = chart.subplots()
    places, values = range(len(bars)), [share for _, share in bars]
    widths = [share.value for share in values]
    axes.barh(places, widths, 0.62, xerr=errors(values), color=colours, ecolor=INK, capsize=3)
    for place, share in enumerate(values):
        label = axes.annotate(
            f"{share.value:.1%}", (share.high, place), (5, 0), textcoords="offset points", va="center"
        )
        label.set_bbox({"facecolor": "white", "edgecolor": "none", "pad": 1})
    if even:
        axes.axvline(even, color=INK, linestyle=":", linewidth=1)
    names = [name if len(name) <= _LONGEST_LABEL else f"…{name[1 - _LONGEST_LABEL :]}" for name, _ in bars]
    axes.set_yticks(places, names)
    axes.invert_yaxis()
    end = 1.18 * max(even, *(share.high for share in values))
    axes.set_xticks([tick for tick in _round_ticks().tick_values(0, end) if tick <= 1])
    axes.set_xlim(0, end)
    axes.xaxis.set_major_formatter(percentage)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")
    return _inline(chart)


def histogram(counts: Mapping[int, int], unit: str) -> str:
    """Bars of a whole number of values each, since uneven ones would show a false comb."""
    chart = figure(_WIDTH, 2.6)
    axes = chart.subplots()
    least, games = min(counts), sum(counts.values())
    width = math.ceil((max(counts) - least + 1) / min(_MOST_BARS, 10 + math.isqrt(games)))
    bars: Counter[int] = Counter()
    for length, count in counts.items():
        bars[(length - least) // width] += count
    middles = [least + bar * width + (width - 1) / 2 for bar in bars]
    axes.bar(middles, [count / games for count in bars.values()], 0.88 * width, color=BLUE)
    axes.set_xlim(least - 2 * width, max(counts) + 2 * width)
    axes.set_xlabel(f"{unit.title()} in a game")
    axes.set_ylabel("Share of games")
    axes.xaxis.set_major_locator(_round_ticks(integer=True))
    axes.yaxis.set_major_locator(_round_ticks())
    axes.yaxis.set_major_formatter(percentage)
    axes.grid(axis="y")
    return _inline(chart)


def cells(
    rows: Sequence[Row],
    scores: Mapping[str, Sequence[Estimate | None]],
    endings: Mapping[str, Sequence[float | None]],
) -> str:
    """A row for each cell: its scores with their intervals, and beside them how its games ended."""
    labels = [
        textwrap.fill(f"#{row.number}: {row.label}", _LONGEST_ROW_LABEL, max_lines=2, placeholder="…")
        for row in rows
    ]
    height = max(0.38 if any("\n" in label for label in labels) else 0.26, 0.13 * len(scores))
    chart = figure(10, 1.1 + height * len(rows))
    widths = [3, 2] if endings else [1]
    (panels,) = chart.subplots(1, len(widths), squeeze=False, width_ratios=widths)
    _draw_scores(panels[0], rows, scores)
    if endings:
        _draw_endings(panels[1], endings)
    for axes, name in zip(panels, ("Score", "How the games ended"), strict=False):
        axes.set(xlabel=name, ylim=(len(rows) - 0.5, -0.5), yticks=[])
        axes.xaxis.set_major_formatter(percentage)
        axes.tick_params(axis="y", length=0)
        axes.legend(
            loc="lower left",
            bbox_to_anchor=(0, 1),
            ncols=3 if endings else 5,
            borderaxespad=0,
            columnspacing=1,
        )
    panels[0].set_yticks(range(len(rows)), labels)
    return _inline(chart)


def _draw_scores(axes: Axes, rows: Sequence[Row], scores: Mapping[str, Sequence[Estimate | None]]) -> None:
    for index, (name, column) in enumerate(scores.items()):
        shift = 0.8 * ((index + 0.5) / len(scores) - 0.5)
        found = {place + shift: score for place, score in enumerate(column) if score}
        values, colour = list(found.values()), _SCORE_COLOURS[index % len(_SCORE_COLOURS)]
        axes.errorbar(
            list(map(float, values)),
            list(found),
            xerr=errors(values),
            fmt="o",
            color=colour,
            label=name,
            markersize=4,
        )
    for place, row in enumerate(rows):
        if place % 2:
            axes.axhspan(place - 0.5, place + 0.5, color="#f3f7f5", zorder=0)
        if not row.even:
            why = "refused" if row.refused else "not played"
            axes.text(0.02, place, why, va="center", style="italic", transform=axes.get_yaxis_transform())
    for even, alike in itertools.groupby(enumerate(rows), lambda entry: entry[1].even):
        places = [place for place, _ in alike]
        if even:
            axes.vlines(even, places[0] - 0.5, places[-1] + 0.5, INK, "dotted", linewidth=1)
    # The axis fits the intervals, since those of a million games would be specks between 0% and 100%.
    ends = [end for column in scores.values() for score in column if score for end in (score.low, score.high)]
    ends += [row.even for row in rows if row.even]
    margin = 0.08 * (max(ends) - min(ends))
    axes.set_xlim(max(min(ends) - margin, -0.02), min(max(ends) + margin, 1.02))
    axes.xaxis.set_major_locator(_round_ticks())
    axes.grid(axis="x")


def _draw_endings(axes: Axes, endings: Mapping[str, Sequence[float | None]]) -> None:
    ends = [0.0] * len(next(iter(endings.values())))
    for (name, column), colour in zip(endings.items(), itertools.cycle(_ENDING_COLOURS)):
        widths = [share or 0.0 for share in column]
        axes.barh(range(len(widths)), widths, 0.62, left=ends, color=colour, label=name)
        ends = [end + width for end, width in zip(ends, widths, strict=True)]
    axes.set_xlim(0, 1)


def _inline(chart: Figure) -> str:
    """SVG without the groups' ids, which every chart of a page would repeat."""
    return re.sub(r'<g id="[^"]*"', "<g", svg(chart))


def _round_ticks(integer: bool = False) -> MaxNLocator:
    return MaxNLocator(7, steps=[1, 2, 5, 10], integer=integer)
