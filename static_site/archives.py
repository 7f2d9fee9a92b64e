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
    *("urllib/request", "urllib/robotparser", "html/parser", "_markupbase", "ctypes/macholib/"),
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


def package(name: str, without: Collection[str] = ()) -> None:
    """`name` and `without` are modules."""
    folder, *left_out = (PACKAGES.joinpath(*each.split(".")) for each in (name, *without))
    files = {
        file.relative_to(PACKAGES).as_posix(): file.read_bytes()
        for file in folder.rglob("*")
        if file.suffix in (".py", *DATA)
        and ELSEWHERE.isdisjoint(file.parts)
        and not file.name.startswith("gathering")
        and not any(map(file.is_relative_to, left_out))
    }
    write(f"{folder.name}.zip", files, {path for path in files if path.endswith(".py")})


def standard_library() -> None:
    library = next(path for path in sys.path if path.endswith(".zip"))
    started = {
        str(getattr(module, "__file__", "")).removeprefix(f"{library}/") for module in sys.modules.values()
    }
    with zipfile.ZipFile(library) as archive:
        names = [name for name in archive.namelist() if name in started or not name.startswith(UNUSED)]
        write("python_stdlib.zip", {name: archive.read(name) for name in names}, started)


sys.dont_write_bytecode = True
sys.path.append(str(PACKAGES))
later = importlib.import_module("frogpond.browser.worker").FETCHED_LATER
for module in "frogpond.text_files", "importlib.resources.readers":
    importlib.import_module(module)
standard_library()
package("frogpond", without=later)
for module in later:
    package(module)
