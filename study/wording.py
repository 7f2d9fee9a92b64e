"""Figures as the study's page writes them."""

import json
from collections.abc import Sequence

from frogpond.core.state import Json
from frogpond.lab import Estimate
from frogpond.lab.report import summary

_CHANGES = {
    "layout": "{}",
    "frogs_win_draws": "Frogs wins draws",
    "home_to_win": "home {0[0]} and {0[1]}",
    "captures_to_win": "captures {0[0]} and {0[1]}",
}
_ARROWS = {"n": "↑", "ne": "↗", "e": "→", "se": "↘", "s": "↓", "sw": "↙", "w": "←", "nw": "↖"}


def rules_name(options: Json) -> str:
    name = ", ".join(_CHANGES[name].format(value) for name, value in options.items())
    return name[0].upper() + name[1:]


def keywords(options: Json) -> str:
    return ", ".join(f"`{name}={_typed(value)}`" for name, value in options.items())


def _typed(value: object) -> object:
    return tuple(value) if isinstance(value, list) else json.dumps(value) if isinstance(value, str) else value


def share(ends: Sequence[float]) -> str:
    """A narrow interval is as good as even about its value, and reads better as a margin."""
    estimate = Estimate(*ends)
    if estimate.margin > 0.0025 or min(estimate.value, 1 - estimate.value) < 0.02:
        return f"{estimate:.0%}" if estimate.margin > 0.01 or estimate.value < 0.02 else f"{estimate:.1%}"
    decimals = 1 if estimate.margin > 0.0015 else 2
    return f"{estimate.value:.{decimals}%} ± {100 * estimate.margin:.{decimals}f}"


def amount(ends: Sequence[float]) -> str:
    estimate = Estimate(*ends)
    decimals = summary.decimals(2 * estimate.margin)
    return f"{estimate.value:.{decimals}f} ± {estimate.margin:.{decimals}f}"


def edge(ends: Sequence[float], players: int) -> str:
    """How far a score is above an even share, in percentage points."""
    estimate = Estimate(*ends)
    return f"{100 * (estimate.value - 1 / players):.2f} ± {100 * estimate.margin:.2f}"


def arrows(setup: Sequence[str] | None) -> str:
    return " ".join(_ARROWS[facing] for facing in setup or ())
