"""What the set-up screen takes from the study."""

import json
from pathlib import Path

from frogpond.core.state import Json
from frogpond.pifrog.board import PIECES_A_SIDE
from study.frogiz import evening_row


def write(figures: Json, path: Path) -> None:
    frogiz, sides = figures["frogiz"], figures["sides"]
    means: Json = {"turns": {}, "actions": {}}
    for sample in frogiz["lengths"]:
        for unit, by_players in means.items():
            by_players.setdefault(sample["players"], {})[sample["row"]] = round(sample[unit][0], 1)
    modest = next(level for level in sides["levels"] if level["level"] == sides["modest"])
    findings = {
        "frogiz": means | {"handicap": evening_row(frogiz["handicaps"], "sleepy")["row"]},
        "pifrog": {
            "actions": round(modest["actions"][0] - 2 * PIECES_A_SIDE, 1),
            "fairest": figures["house_rules"]["fairest"]["options"],
        },
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(findings, indent=2) + "\n", encoding="utf-8")
