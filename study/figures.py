"""The measurements as a file, so that one part can be measured again without the rest."""

import json
from pathlib import Path

from frogpond.core.state import Json


def load(path: Path) -> Json:
    figures: Json = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return figures


def save(figures: Json, path: Path) -> None:
    """An estimate is written as its value and the ends of its interval."""
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: round(float(text), 6))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(_laid_out(rounded, "") + "\n", encoding="utf-8")


def _laid_out(value: object, indent: str) -> str:
    """A line for each row of a table, which keeps a change readable."""
    inner = indent + "  "
    if isinstance(value, dict) and len(indent) < 4:
        lines = [f"{inner}{json.dumps(name)}: {_laid_out(part, inner)}" for name, part in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + json.dumps(row) for row in value) + f"\n{indent}]"
    return json.dumps(value)
