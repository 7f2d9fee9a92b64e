"""Static files, under an address that changes whenever any of them does."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

# Stated here, because Windows takes types from its registry, where they are often wrong.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}
_IMPORT = re.compile(r'^(?:import|export) [^;"]*"(\.[^"]+)";', re.MULTILINE)


@cache
def files() -> dict[str, bytes]:
    root = Path(__file__).parent
    paths = sorted(
        path for path in root.rglob("*") if path.suffix in TYPES and not path.stem.endswith("types")
    )
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


@cache
def edition() -> str:
    return "v-" + hashlib.sha256(b"".join(files().values())).hexdigest()[:10]


def url(path: str) -> str:
    return f"/static/{edition()}/{path}"


@cache
def imports(script: str) -> tuple[str, ...]:
    found = _IMPORT.findall(files()[script].decode())
    return tuple(posixpath.normpath(posixpath.join(posixpath.dirname(script), path)) for path in found)


def modules(*scripts: str) -> list[str]:
    """These scripts and all that they import, so that a page can ask for all of them at once."""
    found = dict.fromkeys(scripts)
    waiting = list(found)
    while waiting:
        new = [each for each in imports(waiting.pop()) if each not in found]
        found |= dict.fromkeys(new)
        waiting += new
    return list(found)
