"""The study's page and its charts, from the figures."""

import inspect
from pathlib import Path

import jinja2

from frogpond.core.state import Json
from frogpond.lab.report import charts
from study import wording
from study.charts import CHARTS
from study.frogiz import evening_row


def write(figures: Json, docs: Path) -> None:
    with charts.styled():
        for draw in CHARTS:
            figure = charts.figure(7.5, 3.4)
            draw(figure, figures)
            name = draw.__name__.replace("_", "-")
            (docs / "study" / f"{name}.svg").write_text(charts.svg(figure), encoding="utf-8")
    (docs / "study.md").write_text(text(figures), encoding="utf-8")


def text(figures: Json) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= dict(inspect.getmembers(wording, inspect.isfunction))
    environment.filters["grouped"] = "{:,}".format
    return environment.get_template("study.md.jinja").render(figures, evening_row=evening_row)
