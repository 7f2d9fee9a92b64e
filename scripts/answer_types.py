"""Write the JSDoc types of the API's answers from its OpenAPI schema: `python -m scripts.answer_types`."""

import json
import tempfile
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from tests.servers import Server

Json = dict[str, Any]

TARGET = Path(__file__).parent.parent / "src/frogpond/ui/backend/answer_types.js"
_HEADER = "/** The API's answers. `python -m scripts.answer_types` writes this file from /openapi.json. */\n"
_PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}


def typedefs(openapi: Json) -> str:
    """A module with a typedef for every model that an answer can hold. An answer has all of its fields."""
    names: set[str] = set()
    for operations in openapi["paths"].values():
        for operation in operations.values():
            for response in operation["responses"].values():
                if content := response.get("content", {}).get("application/json"):
                    _type(content["schema"], names)
    written: dict[str, str] = {}
    while names - written.keys():
        name = min(names - written.keys())
        written[name] = _typedef(name, openapi["components"]["schemas"][name], names)
    return "\n".join([_HEADER, *(written[name] for name in sorted(written)), "export {};\n"])


def _typedef(name: str, model: Json, names: set[str]) -> str:
    lines = [f"@typedef {{object}} {name}"]
    for field, schema in model["properties"].items():
        lines.append(f"@property {{{_type(schema, names)}}} {field} {schema.get('description', '')}".rstrip())
    return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */\n"


def _type(schema: Json, names: set[str]) -> str:
    """The models that it refers to are added to `names`."""
    match schema:
        case {"$ref": str(reference)}:
            name = reference.rpartition("/")[2]
            names.add(name)
            return name
        case {"anyOf": forms}:
            return " | ".join(_type(form, names) for form in forms)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"type": "array", "items": items}:
            return f"Array<{_type(items, names)}>"
        case {"type": "object"}:
            return "Record<string, any>"
        case {"type": str(kind)} if kind in _PLAIN:
            return _PLAIN[kind]
    raise ValueError(f"there is no JSDoc type for the schema {schema}")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "games.db") as server,
        urlopen(f"{server.url}/openapi.json") as answer,
    ):
        TARGET.write_text(typedefs(json.load(answer)), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
