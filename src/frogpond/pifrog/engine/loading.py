"""The usual host: it compiles the kernels once, and loads them. Importing it loads no Numba or NumPy."""

import hashlib
import importlib
import os
import platform
import subprocess
import sys
import threading
from pathlib import Path

from frogpond.core.jit import CACHE_VARIABLE
from frogpond.pifrog.engine.kernels import jit
from frogpond.pifrog.engine.searcher import Searcher

_ENGINE = Path(__file__).parent
# Importing this module compiles or loads every kernel that a search calls.
_SEARCHER = "frogpond.pifrog.engine.native"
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


def searcher(seconds: float | None, nodes: int | None) -> Searcher:
    prepare()
    from frogpond.pifrog.engine.native import NativeSearcher

    return NativeSearcher(seconds, nodes)


def _fill_cache() -> None:
    """Compile in another process, since the compiler holds the GIL and would stall this one's threads."""
    from importlib.metadata import version

    import filelock

    folder = jit.folder
    # Numba keeps separate code for each of these, so each needs its own first run.
    target = (sys.version, version("numba"), platform.node(), str(_ENGINE))
    done = folder / f"{hashlib.sha256(repr(target).encode()).hexdigest()[:16]}.done"
    if done.exists():
        return
    environment = os.environ | {CACHE_VARIABLE: str(folder.parent), "PYTHONPATH": os.pathsep.join(sys.path)}
    try:
        with filelock.FileLock(folder / "compiling.lock", timeout=_COMPILE_TIMEOUT):
            if not done.exists():
                subprocess.run(
                    [sys.executable, "-P", "-m", "frogpond.pifrog.engine.compiling", str(os.getpid())],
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
