"""Runs inside Pyodide, and writes the zip files that the worker imports from.

Compiling source is most of Pyodide's start, so every module that the worker starts with goes as bytecode.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Collection
from pathlib import Path

PACKAGES = Path("/packages")
# The parts of Frogpond that a browser never imports.
ELSEWHERE = {
    "cli",
    "server",
    "lab",
    "external_bots",
    "adapters",
    "gatherings",
    "kernels",
    "__pycache__",
}
DATA = (".json", ".bin")
USUAL_ENCODINGS = ("utf_", "ascii", "latin_1", "cp437", "unicode_escape")
# Large parts of the standard library that nothing in the worker can reach. The rest stays, as source.
UNUSED = (
    *(
        "_pydecimal",
        "_pydatetime",
        "_pyio",
        "_pyrepl/",
        "argparse",
        "configparser",
        "dbm/",
        "doctest",
        "email/",
    ),
    *("ftplib", "http/", "imaplib", "mailbox", "multiprocessing/", "optparse", "pdb", "pickletools", "pydoc"),
    *("smtplib", "sqlite3/", "statistics", "tarfile", "tomllib/", "unittest/", "wsgiref/", "xml/", "xmlrpc/"),
    # Developers' tools, and what needs a network, a terminal or another system.
    *("bdb", "cmd.py", "compileall", "cProfile", "filecmp", "fileinput", "modulefinder", "profile", "pstats"),
    *("pyclbr", "rlcompleter", "tabnanny", "timeit", "trace.py", "zipapp", "getpass", "netrc", "plistlib"),
    *("poplib", "shelve", "socketserver", "wave", "mimetypes", "logging/config", "logging/handlers"),
    *("urllib/request", "urllib/robotparser", "html/parser", "_markupbase", "ctypes/"),
    *(
        "asyncio/windows_",
        "asyncio/proactor",
        "asyncio/tools",
        "asyncio/__main__",
        "concurrent/interpreters/",
    ),
    *("concurrent/futures/process", "concurrent/futures/interpreter", "platform", "sysconfig/", "pty", "tty"),
    *(
        "_sysconfigdata",
        "uuid",
        "runpy",
        "symtable",
        "py_compile",
        "getopt",
        "shlex",
        "nturl2path",
        "pkgutil",
    ),
    # Formats and calendars that Frogpond does not use.
    *("pickle", "_compat_pickle", "gzip", "csv", "gettext", "quopri", "_strptime", "calendar", "zoneinfo/"),
)


def write(name: str, files: dict[str, bytes], compiled: set[str]) -> None:
    with zipfile.ZipFile(f"/out/{name}", "w") as archive:
        for path, data in sorted(files.items()):
            if path in compiled:
                # Other people's code loses its docstrings and asserts, which saves a third of a megabyte.
                optimize = 0 if path.startswith("frogpond/") else 2
                code = marshal.dumps(compile(data, path, "exec", dont_inherit=True, optimize=optimize))
                # The header of bytecode that is never checked against its source.
                path, data = f"{path}c", importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + code
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, 9)


def package(name: str, without: Collection[str] = (), also: dict[str, bytes] | None = None) -> None:
    """`name` and `without` are modules. `also` is more files, which stay as they are."""
    folder, *left_out = (PACKAGES.joinpath(*each.split(".")) for each in (name, *without))
    files = {
        file.relative_to(PACKAGES).as_posix(): file.read_bytes()
        for file in folder.rglob("*")
        if file.suffix in (".py", *DATA)
        and ELSEWHERE.isdisjoint(file.parts)
        and not file.name.startswith("gathering")
        and not any(map(file.is_relative_to, left_out))
    }
    write(f"{folder.name}.zip", files | (also or {}), {path for path in files if path.endswith(".py")})


def standard_library() -> dict[str, bytes]:
    """Returns the encodings that it leaves out, which only chardet can ask for."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    started = {
        str(getattr(module, "__file__", "")).removeprefix(f"{library}/") for module in sys.modules.values()
    }
    with zipfile.ZipFile(library) as archive:
        names = [name for name in archive.namelist() if name in started or not name.startswith(UNUSED)]
        files = {name: archive.read(name) for name in names}
    rare = [name for name in files if name.startswith("encodings/") and name not in started]
    left_out = {name: files.pop(name) for name in rare if not any(each in name for each in USUAL_ENCODINGS)}
    write("python_stdlib.zip", files, started)
    return left_out


sys.dont_write_bytecode = True
sys.path.append(str(PACKAGES))
later = importlib.import_module("frogpond.browser.worker").FETCHED_LATER
for module in "frogpond.text_files", "importlib.resources.readers":
    importlib.import_module(module)
encodings = standard_library()
package("frogpond", without=later)
for module in later:
    package(module, also=encodings if module == "chardet" else None)
