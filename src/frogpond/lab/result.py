"""What a simulation found, and the forms in which it can be written."""

import math
from collections.abc import Callable

from frogpond.core.extras import require
from frogpond.core.state import Json
from frogpond.lab.report import spreadsheets
from frogpond.lab.statistics.estimates import Estimate
from frogpond.lab.statistics.figures import Figures

_FACTS = (
    "game",
    "rotated",
    "opening",
    "seed",
    "games",
    "distinct_games",
    "independent_games",
    "actions",
    "seconds",
    "interrupted",
)
_ESTIMATES = (
    "ties",
    "sole_wins_by_seat",
    "sole_wins_by_bot",
    "score_by_seat",
    "score_by_bot",
    "both_legs",
    "endings",
    "within",
)


class Result(Figures):
    """Made by `simulate`."""

    def to_json(self) -> Json:
        """Each estimate is a plain number, and `intervals` holds its ends under the same name."""
        measured = {name: found for name in _ESTIMATES if (found := getattr(self, name)) is not None}
        measured |= self.means
        measured["actions_per_game"] = measured.pop("actions")
        return {
            **{name: getattr(self, name) for name in _FACTS},
            "options": dict(self.options),
            "bots": list(self.bots),
            **{name: _each(found, float) for name, found in measured.items()},
            "intervals": {name: _each(found, ends) for name, found in measured.items()},
            "lengths": _histograms(self.lengths),
            "games_within": _histograms(self.games_within),
        }

    def to_csv(self) -> str:
        """A row for each figure."""
        return spreadsheets.summary(self.to_json())

    def to_html(self) -> str:
        """A page with charts that needs no other file. It needs the `lab` extra."""
        require("matplotlib", "lab")
        from frogpond.lab.report import page

        return page.of_result(self)

    def __repr__(self) -> str:
        return f"<lab.Result {self.games:,} games of {self.game}: {', '.join(self.bots)}>"


def _histograms(found: dict[str, dict[int, int]]) -> Json:
    return {name: {str(value): games for value, games in counts.items()} for name, counts in found.items()}


def ends(estimate: Estimate) -> list[float | None]:
    return [end if math.isfinite(end) else None for end in (estimate.low, estimate.high)]


def _each(
    found: Estimate | tuple[Estimate, ...] | dict[str, Estimate], read: Callable[[Estimate], object]
) -> object:
    if isinstance(found, Estimate):
        return read(found)
    return (
        {name: read(one) for name, one in found.items()}
        if isinstance(found, dict)
        else list(map(read, found))
    )
