"""The text of a file, in whichever encoding an editor saved it."""

import re

import chardet

from frogpond.core.errors import N_, RecordError

# Windows' code pages for the languages that Frogpond speaks, and Unicode.
_ENCODINGS = [
    *("cp1252", "cp1255", "ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
]
_WORD_BEYOND_ASCII = re.compile(rb"[A-Za-z]{0,3}+[\x80-\xff][A-Za-z\x80-\xff]*+")


def decode(data: bytes) -> str:
    """Raises RecordError for bytes that are not text."""
    # chardet goes by the statistics of languages, and a game's moves would drown its few names. So it is
    # shown only the words that differ between code pages. Wide encodings have no such words, and go whole.
    sample = data if b"\0" in data else b"~".join(_WORD_BEYOND_ASCII.findall(data))
    encoding = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise RecordError("record_encoding", N_("the file is not text; save it as UTF-8"))
    # A title may be in another code page. In an action, a replaced byte is an error, never another action.
    return data.decode(encoding, "replace")
