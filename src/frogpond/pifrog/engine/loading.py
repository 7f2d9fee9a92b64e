"""Compiling the kernels once, and loading them. Importing this loads neither Numba nor NumPy."""

import atexit
import functools
import hashlib
import importlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

_CACHE_VARIABLE = "FROGPOND_CACHE_DIR"
_ENGINE = Path(__file__).parent
# Importing this module compiles or loads every kernel that a search calls.
_SEARCHER = "frogpond.pifrog.engine.searcher"
_COMPILE_TIMEOUT = 900  # Seconds. Only a hung compiler takes this long.

_lock = threading.Lock()
_ready = threading.Event()


def is_ready() -> bool:
    """Whether a search can start with no wait for the kernels."""
    return _ready.is_set()


def prepare() -> None:
    """Load the kernels, compiling them first if they are not cached. Any thread may call this, often."""
    if _ready.is_set():
        return
    with _lock:
        if not _ready.is_set():
            if _SEARCHER not in sys.modules:
                _fill_cache()
            importlib.import_module(_SEARCHER).warm_up()
            _ready.set()


def fingerprint(engine: Path = _ENGINE) -> str:
    """A digest of all the source that ends up in compiled code. The weights do not: they are arguments."""
    digest = hashlib.sha256()
    for source in (engine.parent / "board.py", *sorted((engine / "kernels").glob("*.py"))):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


@functools.cache
def cache_folder() -> Path:
    """Where the kernels are cached.

    Numba notices only a change in a kernel's own file, so each version of the source gets its own folder.
    """
    import platformdirs

    root = Path(os.environ.get(_CACHE_VARIABLE) or platformdirs.user_cache_dir("frogpond", appauthor=False))
    name = f"kernels-{fingerprint()}"
    try:
        (root / name).mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root / name).close()
    except OSError:
        root = Path(tempfile.mkdtemp(prefix="frogpond-"))
        atexit.register(shutil.rmtree, root, ignore_errors=True)
        (root / name).mkdir()
    return (root / name).absolute()


def _fill_cache() -> None:
    """Compile in another process, since the compiler holds the GIL and would stall this one's threads."""
    from importlib.metadata import version

    import filelock

    folder = cache_folder()
    # Numba keeps separate code for each of these, so each needs its own first run.
    target = (sys.version, version("numba"), platform.node(), str(_ENGINE))
    done = folder / f"{hashlib.sha256(repr(target).encode()).hexdigest()[:16]}.done"
    if done.exists():
        return
    environment = os.environ | {_CACHE_VARIABLE: str(folder.parent), "PYTHONPATH": os.pathsep.join(sys.path)}
    try:
        with filelock.FileLock(folder / "compiling.lock", timeout=_COMPILE_TIMEOUT):
            if not done.exists():
                subprocess.run(
                    [sys.executable, "-P", "-c", f"import {_SEARCHER}"],
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    timeout=_COMPILE_TIMEOUT,
                    check=True,
                )
                done.touch()
    except (OSError, subprocess.SubprocessError):
        # The import that follows compiles in this process instead, and raises any real error.
        return
