"""Putting the site's files together, and writing them.

All but a few files are in one folder, the edition, which is named after their contents. A page names only
its own edition's files, so no cache or host can mix two versions.
"""

import errno
import hashlib
import json
import shutil
import tempfile
from importlib import resources
from pathlib import Path

from frogpond.ui import assets
from static_site import engine, licences, pages, python
from static_site.pages import EDITION

Files = dict[str, bytes]
_FRAME = "index.html"
_SERVICE_WORKER = "service_worker.js"
_BLANK = b'"FILLED IN BY THE BUILD"'
_EDITIONS = "v-" + "[0-9a-f]" * 12


def edition_files(server: str | None = None) -> Files:
    """By their paths within the edition. Pages hold EDITION where its folder's name belongs."""
    runtime = python.files()
    scripts = resources.files("frogpond.browser").joinpath("js").iterdir()
    return {
        **assets.files(),
        **{f"worker/{file.name}": file.read_bytes() for file in scripts if file.name.endswith(".js")},
        **{f"python/{name}": data for name, data in runtime.items()},
        **{f"engine/{name}": data for name, data in _engine().items()},
        "licences.txt": licences.text(),
        **pages.files(sum(len(runtime[name]) for name in python.NEEDED_TO_START), server),
    }


def assemble(files: Files) -> Files:
    """The whole site, by paths from its root."""
    digest = hashlib.sha256()
    for path, data in sorted(files.items()):
        digest.update(path.encode() + hashlib.sha256(data).digest())
    edition = f"v-{digest.hexdigest()[:12]}"

    inside = {
        path: data.replace(EDITION.encode(), edition.encode()) if path.startswith("pages/") else data
        for path, data in files.items()
    }
    service_worker = inside.pop(f"worker/{_SERVICE_WORKER}")
    build = {"edition": edition, "hashes": {path: pages.web_hash(inside[path]) for path in sorted(inside)}}
    # In the order of writing: a folder that is being served names no file before it has it.
    return {f"{edition}/{path}": data for path, data in inside.items()} | {
        "manifest.webmanifest": inside[pages.MANIFEST],
        _FRAME: inside[pages.FRAME],
        _SERVICE_WORKER: service_worker.replace(_BLANK, json.dumps(json.dumps(build)).encode()),
    }


def check(folder: Path) -> None:
    """Refuse a folder that will not do, before the slow work."""
    if folder.is_file():
        raise OSError(errno.ENOTDIR, "it is a file")
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / _FRAME).exists() and not any(folder.glob(_EDITIONS)):
        raise OSError(errno.EEXIST, f"it holds another site's {_FRAME}")


def write(site: Files, folder: Path) -> None:
    """An earlier site is replaced, and any other file is left alone."""
    earlier = set(folder.glob(_EDITIONS)) - {folder / path.partition("/")[0] for path in site}
    for path, data in site.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    for edition in earlier:
        shutil.rmtree(edition)


def _engine() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        engine.build(Path(folder))
        files = [file for file in Path(folder).rglob("*") if file.is_file()]
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
