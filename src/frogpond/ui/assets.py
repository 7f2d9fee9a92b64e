"""Static files, under an address that changes whenever any of them does."""

import hashlib
import posixpath
from functools import cache
from pathlib import Path

# Stated here, because Windows takes types from its registry, where they are often wrong.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}
_NOT_MODULES = ("types.js", "too_old.js", "rescue.js")


@cache
def files() -> dict[str, bytes]:
    root = Path(__file__).parent / "static"
    paths = sorted(path for path in root.rglob("*") if path.suffix in TYPES)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


@cache
def edition() -> str:
    return "v-" + hashlib.sha256(b"".join(files().values())).hexdigest()[:10]


def url(path: str) -> str:
    return f"/static/{edition()}/{path}"


@cache
def modules(*places: str) -> tuple[str, ...]:
    """The scripts in these folders or files under js/, so that a page can ask for all of them at once.

    Folders inside a folder are left out, and so are the files that nothing imports.
    """
    wanted = {f"js/{place}" for place in places}
    return tuple(
        path
        for path in files()
        if wanted & {path, posixpath.dirname(path)} and not path.endswith(_NOT_MODULES)
    )
