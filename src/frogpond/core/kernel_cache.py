"""Makes Numba take a damaged file of Frogpond's kernels for a missing one, and so compile it again.

A power cut can leave such a file, and Numba then fails at every start until someone deletes it. It
has no public hook for this, so a private class is extended. Its other users' caches are left alone.
"""

import hashlib
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from numba.core import caching

_FOLDER = re.compile(r"kernels-[0-9a-f]{16}")  # As `jit.Compiler.folder` names them.
# This and a checksum follow a file's contents, where unpickling never looks.
_MARK = b"\nfrogpond sha256 "

_numba: Any = caching
_Unchecked: Any = caching.IndexDataCacheFile


class _Checked(_Unchecked):  # type: ignore[misc]
    """The index and the compiled code of one kernel. Damaged pickles can raise any error at all."""

    def save(self, key: object, data: object) -> None:
        with suppress(OSError):  # On a full disk, the kernel still runs from memory.
            super().save(key, data)

    def _load_index(self) -> Any:
        with suppress(Exception):
            if _is_intact(self._index_path):
                return super()._load_index()
        return {}

    def _load_data(self, name: str) -> Any:
        with suppress(Exception):
            if _is_intact(self._data_path(name)):
                return super()._load_data(name)
        return None

    @contextmanager
    def _open_for_write(self, path: str) -> Iterator[io.BytesIO]:
        buffer = io.BytesIO()
        yield buffer
        contents = buffer.getvalue()
        with super()._open_for_write(path) as file:
            file.write(contents + _MARK + hashlib.sha256(contents).digest())


def _is_intact(path: str) -> bool:
    """A file that has lost its checksum is cut short, and so counts as damaged."""
    contents, mark, checksum = Path(path).read_bytes().rpartition(_MARK)
    return bool(mark) and hashlib.sha256(contents).digest() == checksum


def _cache_file(cache_path: str, *arguments: object, **keywords: object) -> object:
    kind = _Checked if _FOLDER.fullmatch(Path(cache_path).parent.name) else _Unchecked
    return kind(cache_path, *arguments, **keywords)


_numba.IndexDataCacheFile = _cache_file
