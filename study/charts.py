"""The study's charts. Each draws on a blank figure, from all the figures measured."""

from collections.abc import Callable, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from frogpond.core.state import Json
from frogpond.lab import Estimate
from frogpond.lab.report import charts
from frogpond.lab.report.charts import BLUE, GOLD, GREEN, INK
from study.frogiz import PLAYERS
from study.wording import rules_name

PINK = "#e8869b"
_COLOURS = (GREEN, BLUE, GOLD)


def frogiz_length(figure: Figure, figures: Json) -> None:
    axes = figure.subplots()
    for players, colour in zip(PLAYERS, _COLOURS, strict=True):
        rows = [row for row in figures["frogiz"]["lengths"] if row["players"] == players]
        _line(
            axes, [row["row"] for row in rows], [row["turns"] for row in rows], colour, f"{players} players"
        )
    axes.set(xlabel="Starting row", ylabel="Turns in a game", ylim=(0, None))
    axes.legend(reverse=True)


def frogiz_seats(figure: Figure, figures: Json) -> None:
    for axes, players in zip(figure.subplots(1, len(PLAYERS), sharey=True), PLAYERS, strict=True):
        rows = [row for row in figures["frogiz"]["rules"] if row["players"] == players]
        for row, colour in zip(rows, _COLOURS, strict=True):
            edges = [[100 * (end - 1 / players) for end in score] for score in row["score_by_seat"]]
            _line(axes, ["1st", "2nd", "3rd", "4th"][:players], edges, colour, row["rules"].capitalize())
        axes.axhline(0, color=INK, linestyle=":", linewidth=1)
        axes.set(title=f"{players} players", xlabel="Order of play")
        axes.margins(x=0.15)
    figure.axes[0].set_ylabel("Points above an even share")
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)


def frogiz_handicap(figure: Figure, figures: Json) -> None:
    axes = figure.subplots()
    for bot, colour in zip(("sleepy", "random"), _COLOURS, strict=False):
        rows = [row for row in figures["frogiz"]["handicaps"] if row["bot"] == bot][::-1]
        _line(axes, [str(row["row"]) for row in rows], [row["score"] for row in rows], colour, bot)
    _scores(axes, "Its score")
    axes.set_xlabel("The inattentive player's row, against a row of 8")
    axes.legend()


def pifrog_sides(figure: Figure, figures: Json) -> None:
    axes = figure.subplots()
    series = (
        ("The rulebook", figures["sides"]["levels"], PINK),
        ("The even game", figures["even"]["levels"], GREEN),
    )
    for (title, rows, colour), nudge in zip(series, (-0.04, 0.04), strict=True):
        places = [int(row["level"].removeprefix("level")) + nudge for row in rows]
        _line(axes, places, [row["pigs"] for row in rows], colour, title)
    _scores(axes, "Pigs' score")
    axes.set(xlabel="Level of both players", xticks=range(1, 9))
    axes.legend(loc="lower right")


def pifrog_grid(figure: Figure, figures: Json) -> None:
    rows = sorted(figures["grid"]["cells"], key=lambda row: row["first"][0])
    figure.set_figheight(6.4)
    axes = figure.subplots()
    stages = zip(("first", "second"), figures["grid"]["levels"], (BLUE, GOLD), (-0.15, 0.15), strict=True)
    for stage, level, colour, nudge in stages:
        scores = {place + nudge: Estimate(*row[stage]) for place, row in enumerate(rows) if stage in row}
        values, errors = [score.value for score in scores.values()], charts.errors(list(scores.values()))
        axes.errorbar(values, list(scores), xerr=errors, fmt="o", color=colour, label=level, markersize=4)
    axes.set_yticks(range(len(rows)), [rules_name(row["options"]) for row in rows])
    axes.axvline(0.5, color=INK, linestyle=":", linewidth=1)
    axes.set(xlabel="Pigs' score", xlim=(0, 1), ylim=(len(rows) - 0.4, -0.6))
    axes.xaxis.set_major_formatter(charts.percentage)
    axes.grid()
    axes.legend(loc="lower left")


CHARTS: tuple[Callable[[Figure, Json], None], ...] = (
    frogiz_length,
    frogiz_seats,
    frogiz_handicap,
    pifrog_sides,
    pifrog_grid,
)


def _line(
    axes: Axes,
    places: Sequence[float] | Sequence[str],
    points: Sequence[Sequence[float]],
    colour: str,
    label: str,
) -> None:
    estimates = [Estimate(*point) for point in points]
    values = [estimate.value for estimate in estimates]
    axes.errorbar(
        places, values, charts.errors(estimates), marker="o", markersize=4, color=colour, label=label
    )
    axes.grid(True, axis="y")


def _scores(axes: Axes, label: str) -> None:
    axes.axhline(0.5, color=INK, linestyle=":", linewidth=1)
    axes.set(ylabel=label, ylim=(0, 1.02))
    axes.yaxis.set_major_formatter(charts.percentage)
