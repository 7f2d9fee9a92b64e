"""The forms in which a comparison can be written."""

from frogpond.core.extras import require
from frogpond.core.state import Json
from frogpond.lab.report import spreadsheets
from frogpond.lab.result import ends
from frogpond.lab.statistics.cells import Findings


class Comparison(Findings):
    """Made by `compare`."""

    def to_json(self) -> Json:
        """A cell's `result` is that of `Result.to_json`, and its `refusal` has a `detail` and a `code`."""
        cells = [
            {
                "cell": cell.number,
                "values": dict(cell.values),
                "result": cell.result and cell.result.to_json(),
                "differences": {
                    name: [figure.value, *ends(figure)] for name, figure in self.differences(cell).items()
                },
                "refusal": cell.refusal and cell.refusal.to_json(),
            }
            for cell in self.cells
        ]
        facts = {name: getattr(self, name) for name in ("game", "seed", "games", "interrupted")}
        return facts | {"axes": list(self.axes), "cells": cells}

    def to_csv(self) -> str:
        """A row for each cell."""
        return spreadsheets.comparison(self.to_json())

    def to_html(self) -> str:
        """A page with a chart and a table that needs no other file. It needs the `lab` extra."""
        require("matplotlib", "lab")
        from frogpond.lab.report import grid_page

        return grid_page.of_comparison(self)

    def __repr__(self) -> str:
        return f"<lab.Comparison {len(self.cells):,} cells of {self.game}: {', '.join(self.axes)}>"
