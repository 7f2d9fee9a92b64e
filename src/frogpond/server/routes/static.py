"""Static files, served compressed from memory."""

import gzip
import posixpath
from functools import cache

from fastapi import APIRouter, HTTPException, Request, Response

from frogpond.ui import assets

router = APIRouter(include_in_schema=False)


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(assets.files()[path], mtime=0)


@router.get("/static/{address:path}")
async def static(address: str, request: Request) -> Response:
    # A page from before an upgrade may still ask under its old edition.
    edition, _, path = address.partition("/") if address.startswith("v-") else ("", "", address)
    if path not in assets.files():
        raise HTTPException(404)
    headers = {"Vary": "Accept-Encoding"}
    if edition == assets.edition():
        headers["Cache-Control"] = "public, max-age=31536000, immutable"
    body = assets.files()[path]
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["Content-Encoding"] = _compressed(path), "gzip"
    return Response(body, headers=headers, media_type=assets.TYPES[posixpath.splitext(path)[1]])
