"""What the set-up screen takes from the study."""

import json
from pathlib import Path

from frogpond.core.state import Json
from frogpond.pifrog.board import MOST_PIECES
from study.frogiz import evening_row


def write(figures: Json, path: Path) -> None:
    frogiz, sides = figures["frogiz"], figures["sides"]
    means: Json = {"turns": {}, "actions": {}}
    for sample in frogiz["lengths"]:
        for unit, by_players in means.items():
            by_players.setdefault(sample["players"], {})[sample["row"]] = round(sample[unit][0], 1)
    modest = next(level for level in sides["levels"] if level["level"] == sides["modest"])
    strongest = sides["levels"][-1]
    even = next(level for level in figures["even"]["levels"] if level["level"] == strongest["level"])
    findings = {
        "frogiz": means | {"handicap": evening_row(frogiz["handicaps"], "sleepy")["row"]},
        "pifrog": {
            "actions": round(modest["actions"][0] - 2 * MOST_PIECES, 1),
            "pigs_score": {
                "rulebook": _as_printed(strongest["pigs"][0]),
                "even": _as_printed(even["pigs"][0]),
            },
        },
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(findings, indent=2) + "\n", encoding="utf-8")


def _as_printed(share: float) -> float:
    """Rounded as the study's page rounds it, which `round(share, 2)` does not do at a half."""
    return round(100 * share) / 100
