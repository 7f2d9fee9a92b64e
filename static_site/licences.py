"""The licences of all that the site bundles, as one text.

Pyodide's package carries none, so those of its parts are kept in licence_texts/, as their authors wrote them.
"""

import json
from importlib import metadata
from pathlib import Path

from static_site.python import PYODIDE

_HERE = Path(__file__).parent
_RULE = "=" * 78
_INSIDE_PYODIDE = {
    "Python\nIts standard library is cut down here, and part of it is compiled to bytecode.": "python",
    "Software incorporated in Python": "python_parts",
    "Emscripten, with its parts of Node.js; HACL*; mimalloc": "mit",
    "musl": "musl",
    "LLVM's run-time libraries": "llvm",
    "bzip2": "bzip2",
    "Expat": "expat",
    "libffi": "libffi",
    "liblzma": "liblzma",
    "libmpdec": "libmpdec",
    "zlib": "zlib",
    "Zstandard": "zstd",
}


def text() -> bytes:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    pyodide = (
        f"Pyodide {version}, unchanged but for the names of its files\n"
        "Its source is at https://github.com/pyodide/pyodide, under that version's tag,\n"
        "and that of its library Hiwire is at https://github.com/hoodmane/hiwire.\n"
        "It holds all that follows here, and SQLite, which is in the public domain."
    )
    sections = {
        "Frogpond": (_HERE.parent / "LICENSE").read_text("utf-8"),
        "chardet": _installed("chardet"),
        "Preact": (PYODIDE.parent / "preact" / "LICENSE").read_text("utf-8"),
        "Numba, whose routines are compiled into the engine": _installed("numba"),
        pyodide: _kept("pyodide"),
        **{title: _kept(name) for title, name in _INSIDE_PYODIDE.items()},
    }
    whole = "\n\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{licence}" for title, licence in sections.items())
    # The byte order mark tells a browser the encoding, which a plain host does not.
    return whole.encode("utf-8-sig")


def _kept(name: str) -> str:
    return (_HERE / "licence_texts" / f"{name}.txt").read_text("utf-8")


def _installed(package: str) -> str:
    licence = metadata.distribution(package).read_text("licenses/LICENSE")
    if licence is None:
        raise FileNotFoundError(f"the installed {package} has no licence file")
    return licence
