"""Static files, served compressed from memory under an address that changes whenever any of them does."""

import gzip
import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

# Stated here, because Windows takes types from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}
_IMPORT = re.compile(r'^(?:import .*|\}) from "(\.[^"]+)";', re.MULTILINE)

router = APIRouter(include_in_schema=False)


@cache
def _files() -> dict[str, bytes]:
    root = Path(__file__).parent / "static"
    paths = sorted(path for path in root.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


@cache
def _edition() -> str:
    return "v-" + hashlib.sha256(b"".join(_files().values())).hexdigest()[:10]


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(_files()[path], mtime=0)


def url(path: str) -> str:
    return f"/static/{_edition()}/{path}"


@cache
def modules(*entries: str) -> tuple[str, ...]:
    """Every module that these import, so that a page can ask for all at once and not level by level."""
    found = list(entries)
    for path in found:
        for relative in _IMPORT.findall(_files()[path].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
            if imported not in found:
                found.append(imported)
    return tuple(found)


@router.get("/static/{address:path}")
async def static(address: str, request: Request) -> Response:
    # A page from before an upgrade may still ask under its old edition.
    edition, _, path = address.partition("/") if address.startswith("v-") else ("", "", address)
    if path not in _files():
        raise HTTPException(404)
    headers = {"Vary": "Accept-Encoding"}
    if edition == _edition():
        headers["Cache-Control"] = "public, max-age=31536000, immutable"
    body = _files()[path]
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["Content-Encoding"] = _compressed(path), "gzip"
    return Response(body, headers=headers, media_type=_TYPES[posixpath.splitext(path)[1]])
