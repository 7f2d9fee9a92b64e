"""The text of a file, in whichever encoding an editor saved it."""

import chardet

from frogpond.core.errors import N_, RecordError

_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
]


def decode(data: bytes) -> str:
    """Raises RecordError for bytes that are not text."""
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise RecordError("record_encoding", N_("the file is not text; save it as UTF-8"))
    # A title may be in another code page. In an action, a replaced byte is an error, never another action.
    return data.decode(encoding, "replace")
