"""Charts as SVG, in the pond's colours. It needs matplotlib, and leaves its global settings alone."""

import io
import math
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from frogpond.lab.estimates import Estimate

INK, GREEN, PINK, BLUE, GOLD, GREY = "#27403a", "#5aa846", "#e8869b", "#4b9fb5", "#e9b12a", "#b4bfbb"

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
_MOST_BARS = 60
_LONGEST_LABEL = 28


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


def shares(
    axes: Axes, bars: Sequence[tuple[str, Estimate]], colours: Sequence[str], even: float | None = None
) -> None:
    """Horizontal bars with their intervals, and a line at the share that would be `even`."""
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
    end = 1.18 * max(even or 0, *(share.high for share in values))
    axes.set_xticks([tick for tick in _round_ticks().tick_values(0, end) if tick <= 1])
    axes.set_xlim(0, end)
    axes.xaxis.set_major_formatter(percentage)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")


def histogram(axes: Axes, counts: Mapping[int, int], label: str) -> None:
    """Bars of a whole number of values each, since uneven ones would show a false comb."""
    least, games = min(counts), sum(counts.values())
    width = math.ceil((max(counts) - least + 1) / min(_MOST_BARS, 10 + math.isqrt(games)))
    bars: Counter[int] = Counter()
    for length, count in counts.items():
        bars[(length - least) // width] += count
    middles = [least + bar * width + (width - 1) / 2 for bar in bars]
    axes.bar(middles, [count / games for count in bars.values()], 0.88 * width, color=BLUE)
    axes.set_xlim(least - 2 * width, max(counts) + 2 * width)
    axes.set_xlabel(label)
    axes.set_ylabel("Share of games")
    axes.xaxis.set_major_locator(_round_ticks(integer=True))
    axes.yaxis.set_major_locator(_round_ticks())
    axes.yaxis.set_major_formatter(percentage)
    axes.grid(axis="y")


def _round_ticks(integer: bool = False) -> MaxNLocator:
    return MaxNLocator(7, steps=[1, 2, 5, 10], integer=integer)
